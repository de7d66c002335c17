#include "server/doors/web/http.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/keyvalq_struct.h>

#include "common/base/ticks.h"
#include "server/doors/core/tls.h"

struct http_server {
	struct doors *doors;
	struct evhttp *evhttp;
	http_handler *handle;
	bool secure;
};

static void
on_closed(struct evhttp_connection *connection, void *context)
{
	struct http_link *link = context;

	(void)connection;
	if (link->request && link->on_gone)
		link->on_gone(link->context, link);
	/* evhttp lets go of a request that was never answered, and leaves it to us. */
	if (link->request && !evhttp_request_get_connection(link->request))
		evhttp_request_free(link->request);
	if (link->secure)
		tls_say_goodbye(link->wire);
	if (link->alarm)
		event_free(link->alarm);
	HASH_DEL(link->doors->http_links, link);
	admission_end(link->doors, &link->admission);
	free(link);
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

	HASH_FIND_PTR(server->doors->http_links, &connection, link);
	if (!link) {
		evhttp_send_error(request, HTTP_SERVUNAVAIL, NULL);
		return;
	}
	link->request = request;
	link->deadline = NEVER;
	dispatch(-1, 0, link);
}

/* evhttp's own limits miss endless chunk sizes, and whatever is sent during a stream. */
static void
on_input(struct evbuffer *input, const struct evbuffer_cb_info *change, void *wire)
{
	if (change->n_added && evbuffer_get_length(input) > LIMIT_UNHEEDED) {
		shutdown(bufferevent_getfd(wire), SHUT_RDWR);
		evbuffer_drain(input, evbuffer_get_length(input));
	}
}

static void
adopt(struct http_link *link)
{
	struct doors *doors = link->doors;

	network_read_socket(evhttp_connection_get_addr(link->connection), &link->peer);
	link->from_proxy = networks_hold(&doors->settings->proxies, &link->peer);
	if (!admission_ask(doors, link->from_proxy ? NULL : &link->peer, &link->admission)) {
		evhttp_connection_free(link->connection);
		free(link);
		return;
	}
	link->deadline = ticks_now() + (link->admission.refusal ? LIMIT_LINGER : LIMIT_HELLO);
	HASH_ADD_PTR(doors->http_links, connection, link);
	evhttp_connection_set_closecb(link->connection, on_closed, link);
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
		free(link);
	bufferevent_decref(wire);
}

static struct bufferevent *
make_wire(struct event_base *base, void *context)
{
	struct http_server *server = context;
	struct http_link *link = must_alloc(sizeof *link);

	link->doors = server->doors;
	link->server = server;
	link->secure = server->secure;
	link->wire = server->secure ? tls_accept(server->doors, -1)
	                            : must(bufferevent_socket_new(base, -1, BEV_OPT_CLOSE_ON_FREE));
	evbuffer_add_cb(bufferevent_get_input(link->wire), on_input, link->wire);
	bufferevent_incref(link->wire);
	event_base_once(base, -1, EV_TIMEOUT, on_connected, link, NULL);
	return link->wire;
}

struct http_server *
http_open(struct doors *doors, struct evconnlistener *listener, bool secure, http_handler *handle)
{
	struct http_server *server = must_alloc(sizeof *server);

	*server = (struct http_server){ .doors = doors,
		                        .evhttp = must(evhttp_new(doors->base)),
		                        .handle = handle,
		                        .secure = secure };
	evhttp_set_max_headers_size(server->evhttp, LIMIT_HTTP_HEADERS);
	evhttp_set_max_body_size(server->evhttp, LIMIT_REQUEST);
	evhttp_set_bevcb(server->evhttp, make_wire, server);
	evhttp_set_gencb(server->evhttp, on_request, server);
	must(evhttp_bind_listener(server->evhttp, listener));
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
	               : link->secure;
}

static struct evhttp_request *
release_request(struct http_link *link, int64_t patience)
{
	struct evhttp_request *request = link->request;

	link->request = NULL;
	link->on_gone = NULL;
	link->deadline = ticks_now() + patience;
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
	evhttp_send_reply(release_request(link, LIMIT_DEAD_LINK), status,
	                  status == STATUS_TOO_MANY ? "Too Many Requests" : NULL, NULL);
}

void
http_reply_text(struct http_link *link, int status, const char *text)
{
	char *line = must_format("%s\n", text);

	http_reply(link, status, "text/plain; charset=utf-8", line, strlen(line));
	free(line);
}

void
http_begin_stream(struct http_link *link, const char *type)
{
	add_usual_headers(link, type);
	http_add_header(link, "Connection", "close");
	http_add_header(link, "X-Accel-Buffering", "no"); /* for nginx */
	evhttp_send_reply_start(link->request, HTTP_OK, NULL);
}

bool
http_send_chunk(struct http_link *link, const void *bytes, size_t size)
{
	if (evbuffer_get_length(bufferevent_get_output(link->wire)) + size > LIMIT_OUTPUT) {
		link->doors->limits_hit[LIMIT_HIT_OUTPUT]++;
		return false;
	}

	struct evbuffer *chunk = must(evbuffer_new());

	evbuffer_add(chunk, bytes, size);
	evhttp_send_reply_chunk(link->request, chunk);
	evbuffer_free(chunk);
	return true;
}

void
http_end_stream(struct http_link *link)
{
	evhttp_send_reply_end(release_request(link, LIMIT_LINGER));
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
