#include "server/doors/web/sse.h"

#include <inttypes.h>
#include <openssl/rand.h>

#include "server/doors/web/browser.h"
#include "server/doors/web/reply.h"

enum { ID_LENGTH = 32 };

struct stream {
	struct browser browser;
	char id[ID_LENGTH + 1]; /* secret: whoever has it plays as this session */
	struct http_link *up;   /* the POST that awaits its reply, or NULL */
	bool submitted;         /* that POST's request has gone to the house */
	bool cookie_is_due; /* a dealt key is set by each reply, until a request brings it back */
	UT_hash_handle hh;
};

static int
status_of(const ServerMessage *reply)
{
	if (reply->kind_case != SERVER_MESSAGE__KIND_REFUSAL)
		return HTTP_OK;
	if (reply->refusal->cause == CAUSE_STORE_FAILED || reply->refusal->cause == CAUSE_STOPPING)
		return HTTP_SERVUNAVAIL;
	return reply->refusal->cause == CAUSE_LIMIT ? STATUS_TOO_MANY : STATUS_CONFLICT;
}

static struct http_link *
release_post(struct stream *stream)
{
	struct http_link *link = stream->up;

	stream->up = NULL;
	stream->submitted = false;
	return link;
}

static void
set_dealt_cookie(struct stream *stream, struct http_link *post)
{
	const char *key = stream->browser.device.key;
	char brought[KEY_TEXT_SIZE];

	cookie_read(post, COOKIE_DEALT, brought);
	cookie_set(post, COOKIE_DEALT, key);
	stream->cookie_is_due = *key && strcmp(brought, key) != 0;
}

static void
stream_tell(struct visitor *visitor, const ServerMessage *message)
{
	struct stream *stream = (struct stream *)visitor;
	struct buffer *json = &visitor->doors->json;
	const bool is_dealt = !stream->browser.device.has_own_key;
	const bool is_view = message->kind_case == SERVER_MESSAGE__KIND_VIEW;
	const bool is_last =
		message->kind_case == SERVER_MESSAGE__KIND_REFUSAL && message->refusal->closing;
	struct http_link *post = stream->submitted && !(is_view && message->view->pushed)
	                                 ? release_post(stream)
	                                 : NULL;

	json->length = 0;
	browser_add_json(&stream->browser, json, message, is_dealt);
	buffer_add_text(json, "\n");
	if (is_view || is_last || !post) {
		struct buffer *out = connection_begin_send(&stream->browser.connection);

		buffer_add_text(out, "data: ");
		buffer_add(out, json->bytes, json->length);
		buffer_add_text(out, "\n");
		connection_end_send(&stream->browser.connection);
	}
	stream->cookie_is_due |= is_dealt && is_view && message->view->identity;
	if (post && stream->cookie_is_due)
		set_dealt_cookie(stream, post);
	if (post)
		http_reply(post, status_of(message), REPLY_TYPE, json->bytes, json->length);
}

static void
stream_take(struct visitor *visitor)
{
	struct stream *stream = (struct stream *)visitor;

	if (stream->browser.connection.input.length) { /* a stream only goes down */
		visitor_drop(visitor);
		return;
	}
	if (!visitor->session) {
		visitor->deadline = NEVER;
		browser_say_hello(&stream->browser);
		if (stream->up)
			visitor_wake(visitor);
		return;
	}
	if (!stream->up)
		return;

	struct http_link *post = release_post(stream);
	const ClientMessage *request = reply_read_body(post, &client_message__descriptor);

	if (request && request->kind_case == CLIENT_MESSAGE__KIND_HELLO) {
		reply_refusal(post, HTTP_BADREQUEST, CAUSE_MALFORMED,
		              "to open the stream was the Hello");
	} else if (request) {
		stream->up = post;
		stream->submitted = true;
		visitor_submit(visitor, request);
	}
}

static void
stream_beat(void *connection)
{
	buffer_add_text(connection_begin_send(connection), "event: beat\ndata: {}\n\n");
	connection_end_send(connection);
}

static void
stream_free(struct visitor *visitor)
{
	struct stream *stream = (struct stream *)visitor;

	if (stream->up)
		reply_refusal(release_post(stream), STATUS_GONE, CAUSE_STALE,
		              "that stream has closed");
	HASH_DEL(visitor->doors->streams, stream);
	browser_free(visitor);
}

static void
on_gone(void *stream)
{
	release_post(stream);
}

static void
make_id(struct stream *stream)
{
	uint64_t random[2];

	if (RAND_bytes((unsigned char *)random, sizeof random) != 1)
		abort();
	snprintf(stream->id, sizeof stream->id, "%016" PRIx64 "%016" PRIx64, random[0], random[1]);
}

void
sse_open(struct http_link *link)
{
	static const struct door door = {
		.name = "browser",
		.take = stream_take,
		.tell = stream_tell,
		.close = connection_close,
		.beat = stream_beat,
		.free = stream_free,
		.ends_with_input = true,
	};
	struct stream *stream = must_alloc(sizeof *stream);
	struct connection *connection = &stream->browser.connection;

	http_add_header(link, "Content-Type", "text/event-stream");
	if (!browser_open_stream(&stream->browser, &door, link)) {
		free(stream);
		return;
	}
	browser_answer(&stream->browser, "200 OK");
	make_id(stream);
	HASH_ADD(hh, connection->visitor.doors->streams, id, ID_LENGTH, stream);
	buffer_printf(connection_begin_send(connection), "event: stream\ndata: %s\n\n", stream->id);
	connection_end_send(connection);
}

void
sse_post(struct http_link *link)
{
	char *id = http_parameter(link, "stream");
	struct stream *stream = NULL;

	HASH_FIND(hh, link->doors->streams, id, strlen(id), stream);
	free(id);
	if (!stream || stream->browser.connection.visitor.closing) {
		reply_refusal(link, STATUS_GONE, CAUSE_STALE,
		              "that names no open stream; GET /events opens one");
	} else if (stream->up) {
		reply_refusal(link, STATUS_TOO_MANY, CAUSE_LIMIT,
		              "a stream takes one request at a time");
	} else {
		stream->up = link;
		link->on_gone = on_gone;
		link->context = stream;
		visitor_wake(&stream->browser.connection.visitor);
	}
}
