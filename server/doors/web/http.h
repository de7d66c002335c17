/* evhttp, with the guards that it lacks: limits on connections, rates, sizes and slowness. */
#ifndef WEB_HTTP_H
#define WEB_HTTP_H

#include <event2/http.h>

#include "server/doors/core/admission.h"
#include "server/doors/core/listener.h"
#include "server/doors/core/transport.h"

/* Those that libevent 2.1 lacks. Later versions take HTTP_ names for some of them. */
enum {
	STATUS_FORBIDDEN = 403,
	STATUS_CONFLICT = 409,
	STATUS_GONE = 410,
	STATUS_UPGRADE_REQUIRED = 426,
	STATUS_TOO_MANY = 429
};

struct http_server;
struct http_link;

/* Answers `link->request`, now or later. */
typedef void http_handler(struct http_link *link);

/* One client's connection, which carries one request at a time. */
struct http_link {
	struct doors *doors;
	struct http_server *server;
	struct evhttp_connection *connection;
	struct bufferevent *wire;
	struct evhttp_request *request; /* while it awaits its answer */
	struct admission admission;
	struct allowance messages;
	struct in6_addr peer;
	SSL *tls; /* or NULL */
	struct task handshake;
	bool from_proxy;
	int64_t deadline;
	struct event *alarm;

	/* Set by a handler that answers later: called if the client goes first. */
	void (*on_gone)(void *context);
	void *context;
	UT_hash_handle hh;
};

/* Takes over the socket of `listener`. */
struct http_server *http_open(struct listener *listener, http_handler *handle);
void http_close(struct http_server *server);

/* A header of the request, or NULL. */
const char *http_header(const struct http_link *link, const char *name);
void http_add_header(struct http_link *link, const char *name, const char *value);
const char *http_path(const struct http_link *link);

/* A parameter of the query, for the caller to free; "" if there is none. */
char *http_parameter(const struct http_link *link, const char *name);

/* Whether that parameter is "true". */
bool http_flag(const struct http_link *link, const char *name);

/* False for HTTP/1.0, which has none. */
bool http_takes_chunks(const struct http_link *link);

/* The client's address: the peer's own, unless that is a proxy that the operator has named. */
struct in6_addr http_client(const struct http_link *link);

/* Whether the client came by https: to this server, or to such a proxy. */
bool http_is_secure(const struct http_link *link);

/* Answers the request. The link may be freed by the time this returns. */
void http_reply(struct http_link *link, int status, const char *type, const void *body,
                size_t size);
void http_reply_text(struct http_link *link, int status, const char *text);

/* A connection that evhttp has given up, for an answer with no end. All of it is the caller's. */
struct http_takeover {
	struct channel channel;
	struct admission admission; /* the client's own, even behind a proxy */
	struct buffer input;        /* what came after the request */
	struct buffer headers;      /* those that were added for the reply, as lines */
};

/* Frees the link. On failure, answers the request instead. */
bool http_take_over(struct http_link *link, struct http_takeover *taken);

/* Closes the links whose deadlines have passed. */
void http_sweep(struct doors *doors, int64_t ticks);

#endif
