/* Listening, and the life of the doors as a whole. */
#include <errno.h>
#include <event2/listener.h>
#include <unistd.h>

#include "common/log.h"
#include "common/ticks.h"
#include "common/ui.h"
#include "server/doors/connection.h"
#include "server/doors/metrics.h"
#include "server/doors/proto.h"
#include "server/doors/stream.h"
#include "server/doors/telnet.h"
#include "server/doors/visitor.h"
#include "server/doors/web.h"

enum {
	ACCEPT_PAUSE = 100,
	SWEEPS_PER_BEAT = 10,
};

const char *const door_names[DOOR_COUNT] = { "proto", "tls", "telnet", "http", "https", "metrics" };

struct listener {
	struct doors *doors;
	enum door_kind kind;
	struct evconnlistener *socket;
	struct http_server *http; /* which then owns the socket */
	LIST_ENTRY(listener) among_all;
};

static void
on_accept(struct evconnlistener *socket, evutil_socket_t client, struct sockaddr *peer,
          int peer_size, void *context)
{
	const struct listener *listener = context;
	struct in6_addr address;
	struct admission admission;

	(void)socket;
	(void)peer_size;
	if (!admission_ask(listener->doors, network_read_socket(peer, &address) ? &address : NULL,
	                   &admission))
		close(client);
	else if (listener->kind == DOOR_TELNET)
		telnet_accept(listener->doors, admission, client);
	else
		proto_accept(listener->doors, admission, client, listener->kind == DOOR_TLS);
}

static void
on_resume(evutil_socket_t unused, short events, void *socket)
{
	(void)unused;
	(void)events;
	evconnlistener_enable(socket);
}

/* The connection that was not accepted is still waiting, so to retry at once would spin. */
void
doors_pause_listener(struct evconnlistener *socket, void *unused)
{
	static int64_t quiet_until; /* descriptors are the process's, and so is this */
	const struct timeval pause = ticks_span(ACCEPT_PAUSE);

	(void)unused;
	if (ticks_now() >= quiet_until) {
		log_line("not accepting connections for now: %s", strerror(errno));
		quiet_until = ticks_now() + MINUTE;
	}
	evconnlistener_disable(socket);
	event_base_once(evconnlistener_get_base(socket), -1, EV_TIMEOUT, on_resume, socket, &pause);
}

void
doors_listen(struct doors *doors, enum door_kind kind, int socket)
{
	struct listener *listener = must_alloc(sizeof *listener);

	listener->doors = doors;
	listener->kind = kind;
	listener->socket =
		must(evconnlistener_new(doors->base, on_accept, listener,
	                                LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC, 0, socket));
	evconnlistener_set_error_cb(listener->socket, doors_pause_listener);
	if (kind >= DOOR_HTTP)
		listener->http = http_open(doors, listener->socket, kind == DOOR_HTTPS,
		                           kind == DOOR_METRICS ? metrics_handle : web_handle);
	LIST_INSERT_HEAD(&doors->listeners, listener, among_all);
}

static void
on_sweep(evutil_socket_t unused, short events, void *context)
{
	struct doors *doors = context;
	const int64_t ticks = ticks_now();

	(void)unused;
	(void)events;
	visitor_sweep(doors, ticks);
	http_sweep(doors, ticks);
	if (++doors->sweeps % SWEEPS_PER_BEAT == 0) {
		stream_beat(doors);
		admission_sweep(doors, ticks);
	}
}

struct doors *
doors_open(struct event_base *base, struct house *house, const struct doors_settings *settings)
{
	struct doors *doors = must_alloc(sizeof *doors);
	const struct timeval second = ticks_span(SECOND);

	doors->base = base;
	doors->house = house;
	doors->settings = settings;
	doors->exempt.origin.trusted = true;
	doors->arena = arena_new(ARENA_REQUEST_BUDGET);
	doors->ui_scratch = ui_scratch_new();
	doors->sweeper = must(event_new(base, -1, EV_PERSIST, on_sweep, doors));
	event_add(doors->sweeper, &second);
	TAILQ_INIT(&doors->ready);
	return doors;
}

void
doors_flush(struct doors *doors)
{
	connection_flush(doors);
}

bool
doors_are_busy(const struct doors *doors)
{
	return !TAILQ_EMPTY(&doors->ready);
}

unsigned
doors_connections(const struct doors *doors)
{
	return doors->connections;
}

void
doors_stop(struct doors *doors)
{
	const struct listener *listener;
	struct visitor *visitor;

	LIST_FOREACH(listener, &doors->listeners, among_all)
		evconnlistener_disable(listener->socket);
	http_sweep(doors, NO_DEADLINE - 1); /* the idle ones */
	LIST_FOREACH(visitor, &doors->visitors, among_all)
		visitor_refuse(
			visitor, CAUSE_STOPPING,
			"Sorry: the server is stopping. Games are kept for when it is back.");
}

void
doors_close(struct doors *doors)
{
	if (!doors)
		return;
	while (!LIST_EMPTY(&doors->visitors))
		visitor_free(LIST_FIRST(&doors->visitors));
	for (struct listener *listener = LIST_FIRST(&doors->listeners), *next; listener;
	     listener = next) {
		next = LIST_NEXT(listener, among_all);
		if (listener->http)
			http_close(listener->http);
		else
			evconnlistener_free(listener->socket);
		free(listener);
	}
	admission_sweep(doors, INT64_MAX);
	event_free(doors->sweeper);
	SSL_CTX_free(doors->tls);
	arena_free(doors->arena);
	ui_scratch_free(doors->ui_scratch);
	buffer_clear(&doors->outgoing);
	free(doors);
}
