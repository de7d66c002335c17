#include "client/link/link.h"

#include <errno.h>
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/bufferevent_ssl.h>
#include <netinet/tcp.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <stdarg.h>

#include "client/link/private.h"
#include "common/base/log.h"
#include "common/base/ticks.h"
#include "common/wire/arena.h"
#include "common/wire/frame.h"
#include "proto/limits.h"

enum { PROBLEM_SIZE = 768, SILENT_BEATS = 2, LEAST_SECONDS_TO_CONNECT = 5 };

struct link {
	struct event_base *base;
	const struct address *address;
	struct link_events events;
	SSL_CTX *tls;
	struct arena *arena;
	struct event *pulse;
	struct buffer hello;
	struct evutil_addrinfo *candidates, *next_candidate;
	struct bufferevent *wire; /* NULL while closed */
	bool has_heard;
	int beat_seconds, silent_beats;
};

static void
drop_wire(struct link *link)
{
	if (link->wire && link->tls && link->has_heard)
		SSL_shutdown(bufferevent_openssl_get_ssl(link->wire));
	if (link->wire)
		bufferevent_free(link->wire);
	link->wire = NULL;
}

void
link_close(struct link *link)
{
	drop_wire(link);
	event_del(link->pulse);
	buffer_clear(&link->hello);
	if (link->candidates)
		evutil_freeaddrinfo(link->candidates);
	link->candidates = link->next_candidate = NULL;
}

static void __attribute__((format(printf, 3, 4)))
lose(struct link *link, bool final, const char *format, ...)
{
	char problem[PROBLEM_SIZE];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(problem, sizeof problem, format, arguments);
	va_end(arguments);
	link_close(link);
	link->events.lost(link->events.context, problem, final);
}

static void
on_read(struct bufferevent *wire, void *context)
{
	struct link *link = context;
	struct evbuffer *input = bufferevent_get_input(wire);

	while (link->wire == wire) {
		struct frame frame;
		const enum frame_status status =
			frame_find(evbuffer_pullup(input, -1), evbuffer_get_length(input),
		                   LIMIT_REPLY, &frame);

		if (status == FRAME_INCOMPLETE)
			return;

		const ServerMessage *message =
			status == FRAME_WHOLE
				? arena_unpack(link->arena, &server_message__descriptor, frame.body,
		                               frame.body_size)
				: NULL;

		if (!message) {
			lose(link, true,
			     "%s port %s does not speak the Noughts protocol; check the port",
			     link->address->host, link->address->port);
			return;
		}
		evbuffer_drain(input, frame.size);
		link->has_heard = true;
		link->silent_beats = 0;
		link->events.heard(link->events.context, message);
	}
}

static void try_next(struct link *link, const char *reason);

/* Returns whether TLS was the trouble. */
static bool
blame_tls(struct link *link)
{
	const struct address *address = link->address;
	const long verdict = SSL_get_verify_result(bufferevent_openssl_get_ssl(link->wire));
	const unsigned long error = bufferevent_get_openssl_error(link->wire);

	if (verdict != X509_V_OK)
		lose(link, true,
		     "cannot trust the certificate of %s: %s; check the name, or give a private "
		     "authority with --ca",
		     address->host, X509_verify_cert_error_string(verdict));
	else if (ERR_GET_LIB(error) == ERR_LIB_SSL &&
	         ERR_GET_REASON(error) != SSL_R_UNEXPECTED_EOF_WHILE_READING)
		lose(link, false, "no TLS with %s port %s: %s; check the port", address->host,
		     address->port, ERR_reason_error_string(error));
	return !link->wire;
}

static void
on_event(struct bufferevent *wire, short events, void *context)
{
	struct link *link = context;
	const int error = errno;

	if (events & BEV_EVENT_CONNECTED)
		setsockopt(bufferevent_getfd(wire), IPPROTO_TCP, TCP_NODELAY, &(int){ 1 },
		           sizeof(int));
	else if (link->has_heard || !*link->address->host)
		lose(link, false, "the connection was lost");
	else if (!link->tls || !blame_tls(link))
		try_next(link, events & BEV_EVENT_ERROR && error ? strerror(error)
		                                                 : "it closed the connection");
}

static void
on_pulse(evutil_socket_t unused, short events, void *context)
{
	struct link *link = context;
	ClientMessage ping = CLIENT_MESSAGE__INIT;
	Empty empty = EMPTY__INIT;

	(void)unused;
	(void)events;
	ping.kind_case = CLIENT_MESSAGE__KIND_PING;
	ping.ping = &empty;
	link->silent_beats++;
	if (!link->has_heard && *link->address->host) {
		if (link->silent_beats * link->beat_seconds >= LEAST_SECONDS_TO_CONNECT)
			try_next(link, "it did not answer");
	} else if (link->silent_beats > SILENT_BEATS) {
		lose(link, false, "the server has stopped answering");
	} else {
		link_send(link, &ping);
	}
}

static void
use_wire(struct link *link, struct bufferevent *wire)
{
	const struct timeval gap = ticks_span((int64_t)link->beat_seconds * SECOND);

	link->wire = must(wire);
	link->has_heard = false;
	link->silent_beats = 0;
	bufferevent_setcb(wire, on_read, NULL, on_event, link);
	bufferevent_write(wire, link->hello.bytes, link->hello.length);
	bufferevent_enable(wire, EV_READ);
	event_add(link->pulse, &gap);
}

static struct bufferevent *
new_wire(const struct link *link)
{
	const int flags = BEV_OPT_CLOSE_ON_FREE | BEV_OPT_DEFER_CALLBACKS;
	char *host = lend(link->address->host);

	if (!link->tls)
		return bufferevent_socket_new(link->base, -1, flags);

	SSL *tls = must(SSL_new(link->tls));

	if (!X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(tls), host)) {
		if (!SSL_set1_host(tls, host))
			abort();
		SSL_set_tlsext_host_name(tls, host);
	}
	ERR_clear_error();
	return bufferevent_openssl_socket_new(link->base, -1, tls, BUFFEREVENT_SSL_CONNECTING,
	                                      flags);
}

/* A name may have several addresses. `reason` is why the last one failed. */
static void
try_next(struct link *link, const char *reason)
{
	while (link->next_candidate) {
		const struct evutil_addrinfo *candidate = link->next_candidate;

		link->next_candidate = candidate->ai_next;
		drop_wire(link);
		use_wire(link, new_wire(link));
		if (bufferevent_socket_connect(link->wire, candidate->ai_addr,
		                               (int)candidate->ai_addrlen) == 0)
			return;
		reason = strerror(errno);
	}
	lose(link, false,
	     "no server at %s port %s: %s; check the address, and that noughtsd is running there",
	     link->address->host, link->address->port, reason);
}

static void
open_private(struct link *link)
{
	char problem[PROBLEM_SIZE] = "the private server has gone";
	const int socket = link->address->socket ? private_dial(link->address->socket)
	                                         : private_connect(problem, sizeof problem);

	if (socket < 0) {
		lose(link, true, "%s", problem);
		return;
	}
	evutil_make_socket_nonblocking(socket);
	use_wire(link, bufferevent_socket_new(link->base, socket, BEV_OPT_CLOSE_ON_FREE));
}

void
link_open(struct link *link, Hello hello)
{
	const struct evutil_addrinfo hints = { .ai_socktype = SOCK_STREAM };
	ClientMessage message = CLIENT_MESSAGE__INIT;

	hello.version = PROTOCOL_VERSION;
	message.kind_case = CLIENT_MESSAGE__KIND_HELLO;
	message.hello = &hello;
	link_close(link);
	frame_add(&link->hello, &message.base);
	if (!*link->address->host) {
		open_private(link);
		return;
	}

	const int error = evutil_getaddrinfo(link->address->host, link->address->port, &hints,
	                                     &link->candidates);

	link->next_candidate = link->candidates;
	if (error)
		lose(link, false, "cannot find %s: %s; check the address", link->address->host,
		     evutil_gai_strerror(error));
	else
		try_next(link, "it has no address");
}

void
link_send(struct link *link, const ClientMessage *message)
{
	struct buffer frame = { 0 };

	frame_add(&frame, &message->base);
	if (link->wire)
		bufferevent_write(link->wire, frame.bytes, frame.length);
	buffer_clear(&frame);
}

static bool
prepare_tls(struct link *link, const char *ca_file)
{
	link->tls = must(SSL_CTX_new(TLS_client_method()));
	SSL_CTX_set_min_proto_version(link->tls, TLS1_2_VERSION);
	SSL_CTX_set_verify(link->tls, SSL_VERIFY_PEER, NULL);
	if (!ca_file)
		return SSL_CTX_set_default_verify_paths(link->tls) == 1 ||
		       log_failure("cannot read the system's certificates; give --ca");
	return SSL_CTX_load_verify_locations(link->tls, ca_file, NULL) == 1 ||
	       log_failure("cannot read certificates from %s; it must be a PEM file", ca_file);
}

struct link *
link_new(struct event_base *base, const struct address *address, const char *ca_file,
         struct link_events events)
{
	struct link *link = must_alloc(sizeof *link);

	link->base = base;
	link->address = address;
	link->events = events;
	link->beat_seconds = LINK_PING_SECONDS;
	link->arena = arena_new(ARENA_REPLY_BUDGET);
	link->pulse = must(event_new(base, -1, EV_PERSIST, on_pulse, link));
	if (!address->tls || prepare_tls(link, ca_file))
		return link;
	link_free(link);
	return NULL;
}

void
link_watch_closely(struct link *link)
{
	link->beat_seconds = 1;
}

void
link_free(struct link *link)
{
	if (!link)
		return;
	link_close(link);
	event_free(link->pulse);
	arena_free(link->arena);
	SSL_CTX_free(link->tls);
	free(link);
}
