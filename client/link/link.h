/* One attempt at a connection to the server, plain, TLS or private, and the messages on it. */
#ifndef LINK_LINK_H
#define LINK_LINK_H

#include <event2/event.h>

#include "client/link/address.h"
#include "noughts.pb-c.h"

enum { LINK_PING_SECONDS = 10 };

struct link;

struct link_events {
	void *context;
	/* Only lends `message`. */
	void (*heard)(void *context, const ServerMessage *message);
	/* The link is closed. `problem` is a clause for people; `final` if a retry is no use. */
	void (*lost)(void *context, const char *problem, bool final);
};

/* Borrows `address`. With no `ca_file`, TLS trusts the system's. On failure logs why, and returns
 * NULL. */
struct link *link_new(struct event_base *base, const struct address *address, const char *ca_file,
                      struct link_events events);
void link_free(struct link *link);

/* Has later connections ping every second, so that a silent loss is noticed within three. */
void link_watch_closely(struct link *link);

/* Connects, and sends `hello` first, with this version. May call `lost` before it returns. */
void link_open(struct link *link, Hello hello);

/* Both are safe at any time, inside the events too. What is sent on a closed link is dropped. */
void link_send(struct link *link, const ClientMessage *message);
void link_close(struct link *link);

#endif
