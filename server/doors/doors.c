/* Listening, and the life of the doors as a whole. */
#include "server/doors/doors.h"

#include <errno.h>
#include <event2/listener.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "common/base/log.h"
#include "common/base/ticks.h"
#include "common/ui/ui.h"
#include "server/doors/core/connection.h"
#include "server/doors/core/listener.h"
#include "server/doors/core/tls.h"
#include "server/doors/core/visitor.h"
#include "server/doors/proto.h"
#include "server/doors/sockets.h"
#include "server/doors/terminal/ssh.h"
#include "server/doors/terminal/telnet.h"
#include "server/doors/web/metrics.h"
#include "server/doors/web/web.h"

enum { SECONDS_BETWEEN_ADDRESS_SWEEPS = 10 };

static void
on_accept(struct evconnlistener *socket, evutil_socket_t client, struct sockaddr *peer,
          int peer_size, void *context)
{
	struct listener *listener = context;
	struct in6_addr address;
	struct admission admission;

	(void)socket;
	(void)peer_size;
	listener_count(listener);
	if (!admission_ask(listener->doors, listener->kind,
	                   network_read_socket(peer, &address) ? &address : NULL, &admission))
		close(client);
	else if (listener->kind == DOOR_TELNET)
		telnet_accept(listener->doors, admission, transport_plain(client));
	else if (listener->kind == DOOR_SSH)
		ssh_door_accept(listener->doors, admission, client);
	else
		proto_accept(listener->doors, admission,
		             listener->kind == DOOR_TLS
		                     ? tls_channel(tls_new(listener->doors), client)
		                     : transport_plain(client));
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
	evconnlistener_set_error_cb(listener->socket, sockets_pause);
	if (kind >= DOOR_HTTP)
		listener->http =
			http_open(listener, kind == DOOR_METRICS ? metrics_handle : web_handle);
	LIST_INSERT_HEAD(&doors->listeners, listener, among_all);
}

static bool
complain(enum door_kind kind, const char *host, int port)
{
	const char *advice =
		errno == EADDRINUSE ? "stop what is using it, or pick another port with"
		: errno == EACCES   ? "ports below 1024 need privileges; pick another with"
				    : "check --listen and";

	return log_failure("cannot listen on %s:%d: %s; %s --%s%sport", host, port, strerror(errno),
	                   advice, kind == DOOR_PROTO ? "" : door_names[kind],
	                   kind == DOOR_PROTO ? "" : "-");
}

static bool
open_door(struct doors *doors, enum door_kind kind, struct buffer *report)
{
	const struct networks *given =
		kind == DOOR_METRICS ? &doors->settings->metrics_listen : &doors->settings->listen;
	struct networks loopback = { .count = 2, .list[1].base = in6addr_loopback };
	const struct networks *addresses = given->count ? given : &loopback;
	int *port = &doors->settings->ports[kind];

	network_read_address("127.0.0.1", &loopback.list[0].base);
	for (size_t i = 0; i < addresses->count; i++) {
		char host[NETWORK_HOST_SIZE];

		network_text(&addresses->list[i].base, host);

		const int listener = sockets_listen(&addresses->list[i].base, port);

		/* Not every machine has IPv6, and no one asked for it. */
		if (listener < 0 && !given->count && i)
			break;
		if (listener < 0)
			return complain(kind, host, *port);
		doors_listen(doors, kind, listener);
		buffer_printf(report, "listening %s %s:%d\n", door_names[kind], host, *port);
	}
	return true;
}

bool
doors_listen_publicly(struct doors *doors, struct buffer *report)
{
	for (enum door_kind kind = 0; kind < DOOR_COUNT; kind++)
		if (doors->settings->ports[kind] != PORT_OFF && !open_door(doors, kind, report))
			return false;
	return true;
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
	if (++doors->sweeps % SECONDS_BETWEEN_ADDRESS_SWEEPS == 0)
		admission_sweep(doors, ticks);
}

struct doors *
doors_open(struct event_base *base, struct house *house, struct doors_settings *settings)
{
	struct doors *doors = must_alloc(sizeof *doors);
	const struct timeval second = ticks_span(SECOND);

	doors->base = base;
	doors->house = house;
	doors->settings = settings;
	doors->most_descriptors = sysconf(_SC_OPEN_MAX);
	doors->exempt.origin.trusted = true;
	doors->arena = arena_new(ARENA_REQUEST_BUDGET);
	doors->ui_scratch = ui_scratch_new();
	doors->sweeper = must(event_new(base, -1, EV_PERSIST, on_sweep, doors));
	event_add(doors->sweeper, &second);
	TAILQ_INIT(&doors->ready);
	TAILQ_INIT(&doors->tasks);
	doors->nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
	return doors;
}

bool
doors_load_certificate(struct doors *doors, const char *chain_file, const char *key_file)
{
	return tls_load_certificate(doors, chain_file, key_file);
}

bool
doors_load_ssh_key(struct doors *doors, const char *path, bool may_make, struct buffer *report)
{
	return doors->settings->ports[DOOR_SSH] == PORT_OFF ||
	       ssh_door_load_key(doors, path, may_make, report);
}

void
doors_add_status(const struct doors *doors, struct columns *line)
{
	columns_add_count(line, "connections", doors->connections);
	for (size_t i = 0; i < LIMIT_HIT_COUNT; i++) {
		char name[32];

		snprintf(name, sizeof name, "limit_reached_%s", limit_names[i]);
		columns_add_count(line, name, doors->limits_hit[i]);
	}
}

void
doors_note_backup(struct doors *doors, int64_t unix_time)
{
	doors->backed_up_at = unix_time;
}

size_t
doors_take(struct doors *doors, int64_t ticks)
{
	return visitor_take_turns(doors, ticks);
}

void
doors_tell(void *owner, const ServerMessage *message)
{
	visitor_tell(owner, message);
}

void
doors_log_turned_away(void *owner, const char *what)
{
	admission_report(((const struct visitor *)owner)->admission.address, what);
}

void
doors_flush(struct doors *doors)
{
	connection_flush(doors);
}

bool
doors_do_task(struct doors *doors)
{
	return task_do_next(&doors->tasks);
}

bool
doors_are_busy(const struct doors *doors)
{
	return !TAILQ_EMPTY(&doors->ready) || !TAILQ_EMPTY(&doors->tasks);
}

unsigned
doors_connections(const struct doors *doors)
{
	return doors->connections;
}

void
doors_stop(struct doors *doors)
{
	struct listener *listener;
	struct visitor *visitor;

	LIST_FOREACH(listener, &doors->listeners, among_all) {
		task_cancel(&doors->tasks, &listener->resume);
		evconnlistener_disable(listener->socket);
	}
	http_sweep(doors, NEVER - 1); /* the idle ones */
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
		task_cancel(&doors->tasks, &listener->resume);
		if (listener->http)
			http_close(listener->http);
		else
			evconnlistener_free(listener->socket);
		free(listener);
	}
	admission_sweep(doors, INT64_MAX);
	event_free(doors->sweeper);
	SSL_CTX_free(doors->tls);
	ssh_door_forget_key(doors);
	arena_free(doors->arena);
	ui_scratch_free(doors->ui_scratch);
	buffer_clear(&doors->outgoing);
	buffer_clear(&doors->json);
	close(doors->nothing);
	free(doors);
}
