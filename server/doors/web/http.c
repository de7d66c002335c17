#include "server/doors/web/http.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/bufferevent_ssl.h>
#include <event2/http_struct.h>
#include <event2/keyvalq_struct.h>
#include <fcntl.h>
#include <openssl/err.h>
#include <unistd.h>

#include "common/base/ticks.h"
#include "server/doors/core/tls.h"

struct http_server {
	struct listener *listener;
	struct evhttp *evhttp;
	http_handler *handle;
};

static void
free_link(struct http_link *link)
{
	if (link->tls)
		tls_say_goodbye(link->tls);
	SSL_free(link->tls);
	if (link->alarm)
		event_free(link->alarm);
	task_cancel(&link->doors->tasks, &link->handshake);
	free(link);
}

static void
on_closed(struct evhttp_connection *connection, void *context)
{
	struct http_link *link = context;

	(void)connection;
	if (link->request && link->on_gone)
		link->on_gone(link->context);
	/* evhttp lets go of a request that was never answered, and leaves it to us. */
	if (link->request && !evhttp_request_get_connection(link->request))
		evhttp_request_free(link->request);
	bufferevent_disable(link->wire,
	                    EV_READ | EV_WRITE); /* it may outlive its TLS by a moment */
	HASH_DEL(link->doors->http_links, link);
	if (link->admission.address)
		admission_end(link->doors, &link->admission);
	free_link(link);
}

static void
dispatch(evutil_socket_t unused, short events, void *context)
{
	struct http_link *link = context;
	const int64_t wait =
		admission_pace(link->doors, &link->admission, &link->messages, ticks_now());
	const struct timeval span = ticks_span(wait);

	(void)unused;
	(void)events;
	if (link->admission.refusal) {
		http_add_header(link, "Connection", "close");
		http_reply_text(link, STATUS_TOO_MANY, link->admission.refusal);
	} else if (wait) {
		if (!link->alarm)
			link->alarm = must(evtimer_new(link->doors->base, dispatch, link));
		evtimer_add(link->alarm, &span);
	} else {
		link->server->handle(link);
	}
}

static void
on_request(struct evhttp_request *request, void *context)
{
	const struct http_server *server = context;
	const struct evhttp_connection *connection = evhttp_request_get_connection(request);
	struct http_link *link = NULL;

	HASH_FIND_PTR(server->listener->doors->http_links, &connection, link);
	if (!link) {
		evhttp_send_error(request, HTTP_SERVUNAVAIL, NULL);
		return;
	}
	link->request = request;
	link->deadline = NEVER;
	dispatch(-1, 0, link);
}

/* evhttp's own limits miss endless chunk sizes, and whatever is sent while a reply is due. */
static void
on_input(struct evbuffer *input, const struct evbuffer_cb_info *change, void *wire)
{
	if (change->n_added && evbuffer_get_length(input) > LIMIT_UNHEEDED) {
		shutdown(bufferevent_getfd(wire), SHUT_RDWR);
		evbuffer_drain(input, evbuffer_get_length(input));
	}
}

/* Only the answer to the client's first message is slow. The bufferevent does the rest. */
static void
shake_hands(void *context)
{
	struct http_link *link = context;

	SSL_do_handshake(link->tls);
	ERR_clear_error();
	bufferevent_enable(link->wire, EV_READ);
}

static void
on_client_hello(evutil_socket_t socket, short events, void *context)
{
	struct http_link *link = context;

	(void)socket;
	(void)events;
	event_free(link->alarm);
	link->alarm = NULL;
	task_add(&link->doors->tasks, &link->handshake, shake_hands, link);
}

static void
put_off_handshake(struct http_link *link)
{
	bufferevent_disable(link->wire, EV_READ | EV_WRITE);
	link->alarm = must(event_new(link->doors->base, bufferevent_getfd(link->wire), EV_READ,
	                             on_client_hello, link));
	event_add(link->alarm, NULL);
}

static void
adopt(struct http_link *link)
{
	struct doors *doors = link->doors;

	network_read_socket(evhttp_connection_get_addr(link->connection), &link->peer);
	link->from_proxy = networks_hold(&doors->settings->proxies, &link->peer);
	if (!admission_ask(doors, link->server->listener->kind,
	                   link->from_proxy ? NULL : &link->peer, &link->admission)) {
		evhttp_connection_free(link->connection);
		free_link(link);
		return;
	}
	link->deadline = ticks_now() + (link->admission.refusal ? LIMIT_LINGER : LIMIT_HELLO);
	HASH_ADD_PTR(doors->http_links, connection, link);
	evhttp_connection_set_closecb(link->connection, on_closed, link);
	if (link->tls)
		put_off_handshake(link);
}

/* libevent 2.1 has no hook for a new connection, but by now it is its bufferevent's argument. */
static void
on_connected(evutil_socket_t unused, short events, void *context)
{
	struct http_link *link = context;
	struct bufferevent *wire = link->wire;
	void *connection = NULL;

	(void)unused;
	(void)events;
	bufferevent_getcb(wire, NULL, NULL, NULL, &connection);
	link->connection = connection;
	if (connection)
		adopt(link);
	else
		free_link(link);
	bufferevent_decref(wire);
}

static struct bufferevent *
make_wire(struct event_base *base, void *context)
{
	struct http_server *server = context;
	struct http_link *link = must_alloc(sizeof *link);

	listener_count(server->listener);
	link->doors = server->listener->doors;
	link->server = server;
	link->tls = server->listener->kind == DOOR_HTTPS ? tls_new(link->doors) : NULL;
	/* Never NULL, or evhttp would serve plain text. evhttp closes the socket, and we free the
	 * TLS. */
	link->wire = must(link->tls ? bufferevent_openssl_socket_new(base, -1, link->tls,
	                                                             BUFFEREVENT_SSL_ACCEPTING, 0)
	                            : bufferevent_socket_new(base, -1, 0));
	evbuffer_add_cb(bufferevent_get_input(link->wire), on_input, link->wire);
	bufferevent_incref(link->wire);
	event_base_once(base, -1, EV_TIMEOUT, on_connected, link, NULL);
	return link->wire;
}

struct http_server *
http_open(struct listener *listener, http_handler *handle)
{
	struct http_server *server = must_alloc(sizeof *server);

	*server = (struct http_server){ .listener = listener,
		                        .evhttp = must(evhttp_new(listener->doors->base)),
		                        .handle = handle };
	evhttp_set_max_headers_size(server->evhttp, LIMIT_HTTP_HEADERS);
	evhttp_set_max_body_size(server->evhttp, LIMIT_REQUEST);
	evhttp_set_bevcb(server->evhttp, make_wire, server);
	evhttp_set_gencb(server->evhttp, on_request, server);
	must(evhttp_bind_listener(server->evhttp, listener->socket));
	return server;
}

void
http_close(struct http_server *server)
{
	evhttp_free(server->evhttp);
	free(server);
}

const char *
http_header(const struct http_link *link, const char *name)
{
	return evhttp_find_header(evhttp_request_get_input_headers(link->request), name);
}

void
http_add_header(struct http_link *link, const char *name, const char *value)
{
	evhttp_add_header(evhttp_request_get_output_headers(link->request), name, value);
}

const char *
http_path(const struct http_link *link)
{
	const char *path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(link->request));

	return path ? path : "";
}

char *
http_parameter(const struct http_link *link, const char *name)
{
	const char *query = evhttp_uri_get_query(evhttp_request_get_evhttp_uri(link->request));
	struct evkeyvalq parameters;

	evhttp_parse_query_str(query ? query : "", &parameters);

	const char *found = evhttp_find_header(&parameters, name);
	char *value = must(strdup(found ? found : ""));

	evhttp_clear_headers(&parameters);
	return value;
}

bool
http_takes_chunks(const struct http_link *link)
{
	return link->request->major > 1 || (link->request->major == 1 && link->request->minor);
}

/* Each proxy adds the address that it heard from, so the list is believed from its end. */
struct in6_addr
http_client(const struct http_link *link)
{
	const struct networks *proxies = &link->doors->settings->proxies;
	struct in6_addr client = link->peer;
	const struct evkeyval *header;

	TAILQ_FOREACH(header, evhttp_request_get_input_headers(link->request), next) {
		if (!link->from_proxy ||
		    evutil_ascii_strcasecmp(header->key, "X-Forwarded-For") != 0)
			continue;

		char *list = must(strdup(header->value));
		char *rest = NULL;

		for (char *hop = strtok_r(list, ", \t", &rest); hop;
		     hop = strtok_r(NULL, ", \t", &rest)) {
			struct in6_addr address;

			if (!network_read_hop(hop, &address))
				client = link->peer;
			else if (!networks_hold(proxies, &address))
				client = address;
		}
		free(list);
	}
	return client;
}

bool
http_is_secure(const struct http_link *link)
{
	const char *schemes = link->from_proxy ? http_header(link, "X-Forwarded-Proto") : NULL;

	return schemes ? evutil_ascii_strncasecmp(schemes, "https", strlen("https")) == 0
	               : link->tls != NULL;
}

static struct evhttp_request *
release_request(struct http_link *link)
{
	struct evhttp_request *request = link->request;

	link->request = NULL;
	link->on_gone = NULL;
	link->deadline = ticks_now() + LIMIT_DEAD_LINK;
	return request;
}

static void
add_usual_headers(struct http_link *link, const char *type)
{
	http_add_header(link, "Content-Type", type);
	http_add_header(link, "X-Content-Type-Options", "nosniff");
	if (!evhttp_find_header(evhttp_request_get_output_headers(link->request), "Cache-Control"))
		http_add_header(link, "Cache-Control", "no-store");
}

void
http_reply(struct http_link *link, int status, const char *type, const void *body, size_t size)
{
	add_usual_headers(link, type);
	if (evhttp_request_get_command(link->request) != EVHTTP_REQ_HEAD)
		evbuffer_add(evhttp_request_get_output_buffer(link->request), body, size);
	evhttp_send_reply(release_request(link), status,
	                  status == STATUS_TOO_MANY ? "Too Many Requests" : NULL, NULL);
}

void
http_reply_text(struct http_link *link, int status, const char *text)
{
	char *line = must_format("%s\n", text);

	http_reply(link, status, "text/plain; charset=utf-8", line, strlen(line));
	free(line);
}

/* Behind a proxy, this is the first that the limits hear of the client. */
static bool
move_admission(struct http_link *link, struct admission *admission)
{
	const struct in6_addr client = http_client(link);

	*admission = link->admission;
	link->admission.address = NULL;
	if (!link->from_proxy)
		return true;
	admission_end(link->doors, admission);
	return admission_ask(link->doors, admission->door, &client, admission);
}

/* evhttp 2.1 shuts down the socket of a connection that it frees, so it is left another descriptor.
 */
bool
http_take_over(struct http_link *link, struct http_takeover *taken)
{
	struct evbuffer *input = bufferevent_get_input(link->wire);
	const int theirs = bufferevent_getfd(link->wire);
	const int ours = fcntl(theirs, F_DUPFD_CLOEXEC, 0);
	const struct evkeyval *header;

	*taken = (struct http_takeover){ 0 };
	if (ours < 0 || !move_admission(link, &taken->admission)) {
		if (ours >= 0)
			close(ours);
		evhttp_clear_headers(evhttp_request_get_output_headers(link->request));
		http_add_header(link, "Connection", "close");
		http_reply_text(link, STATUS_TOO_MANY,
		                "Sorry: this server is full. Try again later.");
		return false;
	}
	buffer_add(&taken->input, evbuffer_pullup(input, -1), evbuffer_get_length(input));
	TAILQ_FOREACH(header, evhttp_request_get_output_headers(link->request), next)
		buffer_printf(&taken->headers, "%s: %s\r\n", header->key, header->value);

	bufferevent_disable(link->wire, EV_READ | EV_WRITE);
	dup3(link->doors->nothing, theirs, O_CLOEXEC);
	taken->channel = link->tls ? tls_channel(link->tls, ours) : transport_plain(ours);
	link->tls = NULL;
	evhttp_connection_free(link->connection);
	return true;
}

void
http_sweep(struct doors *doors, int64_t ticks)
{
	for (struct http_link *link = doors->http_links, *next; link; link = next) {
		next = link->hh.next;
		if (link->deadline <= ticks)
			evhttp_connection_free(link->connection);
	}
}

bool
http_flag(const struct http_link *link, const char *name)
{
	char *value = http_parameter(link, name);
	const bool is_set = strcmp(value, "true") == 0;

	free(value);
	return is_set;
}
