/* A listening socket, which takes only so many connections in a pass. */
#ifndef CORE_LISTENER_H
#define CORE_LISTENER_H

#include <event2/listener.h>

#include "server/doors/core/state.h"

struct listener {
	struct doors *doors;
	enum door_kind kind;
	struct evconnlistener *socket;
	struct http_server *http; /* which then owns the socket */
	unsigned accepted;
	struct task resume;
	LIST_ENTRY(listener) among_all;
};

/* Call for each connection that it accepts. */
void listener_count(struct listener *listener);

#endif
