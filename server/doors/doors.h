/* The ways in: listeners, connections and their limits. Each door turns its bytes into requests. */
#ifndef DOORS_DOORS_H
#define DOORS_DOORS_H

#include <event2/event.h>
#include <event2/listener.h>

#include "server/doors/network.h"
#include "server/house/house.h"

enum door_kind {
	DOOR_PROTO,
	DOOR_TLS,
	DOOR_TELNET,
	DOOR_HTTP,
	DOOR_HTTPS,
	DOOR_METRICS,
	DOOR_COUNT
};

extern const char *const door_names[DOOR_COUNT];

struct doors;

struct doors_settings {
	struct networks trusted; /* exempt from the limits on each address, and on rates */
	struct networks proxies; /* believed about whom they speak for */
	const char *public_url;  /* or NULL */
	unsigned most_connections, most_per_address;
};

/* Borrows everything. The house's `tell` port must be doors_tell(). */
struct doors *doors_open(struct event_base *base, struct house *house,
                         const struct doors_settings *settings);

/* Closes every listener and connection at once. Comes before house_close(). */
void doors_close(struct doors *doors);

/* Takes over `socket`, which is already listening. */
void doors_listen(struct doors *doors, enum door_kind kind, int socket);

/* The error callback for any listener. The loop must not run again once the listener is freed. */
void doors_pause_listener(struct evconnlistener *socket, void *unused);

/* For new TLS connections. On failure logs why, and keeps the certificate that it had. */
bool doors_load_certificate(struct doors *doors, const char *chain_file, const char *key_file);

/* The doors' part of a pass: takes one request, at most, from each connection that has one. */
void doors_take(struct doors *doors, int64_t ticks);

/* What is told leaves by the next flush, which ends every pass. */
void doors_tell(void *owner, const ServerMessage *message);
void doors_flush(struct doors *doors);

/* Whether a pass is due without waiting for the network. */
bool doors_are_busy(const struct doors *doors);

unsigned doors_connections(const struct doors *doors);

/* Accepts no one else, tells everyone that the server is stopping, and begins to close. */
void doors_stop(struct doors *doors);

#endif
