/* A session on the web door, on a connection that it keeps. Each kind's own struct begins with
 * this. */
#ifndef WEB_BROWSER_H
#define WEB_BROWSER_H

#include "server/doors/core/connection.h"
#include "server/doors/web/device.h"

struct browser {
	struct connection connection;
	struct device device;
	struct buffer headers; /* until browser_answer() */
	char *address;         /* This and the rest are for Hello, from the query. */
	uint64_t tab;
	bool yields, resumes, shares;
	Sight sight;
};

/* Takes the request's connection over. On failure, answers it and returns false. Either way the
 * link may be gone. */
bool browser_open(struct browser *browser, const struct door *door, struct http_link *link);

/* The same, for a body that goes down as it is made. */
bool browser_open_stream(struct browser *browser, const struct door *door, struct http_link *link);

/* Sends `status` and the headers, before anything else. */
void browser_answer(struct browser *browser, const char *status);

/* Only from `take`, for its first turn. */
void browser_say_hello(struct browser *browser);

/* Adds `message`, keeping from the page's scripts any key that its cookie has, or is to get. */
void browser_add_json(struct browser *browser, struct buffer *out, const ServerMessage *message,
                      bool deals_by_cookie);

/* For `struct door`. */
void browser_free(struct visitor *visitor);

#endif
