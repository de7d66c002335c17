#include "server/doors/web/sse.h"

#include <inttypes.h>
#include <openssl/rand.h>

#include "server/doors/core/visitor.h"
#include "server/doors/web/device.h"
#include "server/doors/web/json.h"
#include "server/doors/web/origin.h"
#include "server/doors/web/reply.h"

enum { ID_LENGTH = 32 };

struct stream {
	struct visitor visitor;
	char id[ID_LENGTH + 1]; /* secret: whoever has it plays as this session */
	struct device device;
	bool cookie_is_due; /* a dealt key is set by each reply, until a request brings it back */
	struct http_link *down; /* NULL once it has gone */
	struct http_link *up;   /* the POST that awaits its reply, or NULL */
	bool submitted;         /* that POST's request has gone to the house */
	UT_hash_handle hh;
};

/* `name` is NULL for the usual kind of event, which holds a ServerMessage. */
static void
send_event(struct stream *stream, const char *name, const char *data)
{
	char *event = name ? must_format("event: %s\ndata: %s\n\n", name, data)
	                   : must_format("data: %s\n\n", data);

	if (stream->down && !http_send_chunk(stream->down, event, strlen(event)))
		visitor_drop(&stream->visitor);
	free(event);
}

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
stream_tell(struct visitor *visitor, const ServerMessage *message)
{
	struct stream *stream = (struct stream *)visitor;
	const bool is_view = message->kind_case == SERVER_MESSAGE__KIND_VIEW;
	const bool is_last =
		message->kind_case == SERVER_MESSAGE__KIND_REFUSAL && message->refusal->closing;
	struct http_link *post = stream->submitted && !(is_view && message->view->pushed)
	                                 ? release_post(stream)
	                                 : NULL;
	ServerMessage sent = *message;
	View view;

	/* A dealt key goes in the cookie, where scripts cannot read it. */
	if (is_view && message->view->identity) {
		const bool is_news = device_follow(&stream->device, message->view->identity);

		stream->cookie_is_due = !stream->device.has_own_key;
		view = *message->view;
		view.identity = is_news && stream->device.has_own_key ? view.identity : NULL;
		sent.view = &view;
	}
	if (post && stream->cookie_is_due) {
		char brought[KEY_TEXT_SIZE];

		cookie_read(post, COOKIE_DEALT, brought);
		cookie_set(post, COOKIE_DEALT, stream->device.key);
		stream->cookie_is_due =
			*stream->device.key && strcmp(brought, stream->device.key) != 0;
	}
	if (is_view || is_last || !post) {
		char *json = json_from_message(&sent.base);

		send_event(stream, NULL, json);
		free(json);
	}
	if (post)
		reply_message(post, status_of(message), &sent);
}

static void
stream_take(struct visitor *visitor)
{
	struct stream *stream = (struct stream *)visitor;

	if (!visitor->session) {
		device_say_hello(&stream->device, visitor);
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
stream_free(struct visitor *visitor)
{
	struct stream *stream = (struct stream *)visitor;

	if (stream->up)
		reply_refusal(release_post(stream), STATUS_GONE, CAUSE_STALE,
		              "that stream has closed");
	if (stream->down)
		http_end_stream(stream->down);
	HASH_DEL(visitor->doors->streams, stream);
	free(stream);
}

static void
on_gone(void *context, struct http_link *link)
{
	struct stream *stream = context;

	if (link == stream->up) {
		release_post(stream);
		return;
	}
	stream->down = NULL;
	visitor_drop(&stream->visitor);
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
		.take = stream_take, .tell = stream_tell, .close = visitor_drop, .free = stream_free
	};
	const struct in6_addr client = http_client(link);
	struct admission admission;

	/* Behind a proxy, this is the first that the limits hear of the client. */
	if (!link->from_proxy) {
		admission = admission_share(&link->admission);
	} else if (!admission_ask(link->doors, &client, &admission)) {
		http_reply_text(link, STATUS_TOO_MANY, admission.refusal);
		return;
	}

	struct stream *stream = must_alloc(sizeof *stream);

	stream->device = device_read(link);
	stream->visitor.page_url = origin_page_url(link);
	if (*stream->device.key && !stream->device.has_own_key)
		cookie_set(link, COOKIE_DEALT,
		           stream->device.key); /* so that it lasts while it is used */
	make_id(stream);
	HASH_ADD(hh, link->doors->streams, id, ID_LENGTH, stream);

	stream->down = link;
	link->on_gone = on_gone;
	link->context = stream;
	http_begin_stream(link, "text/event-stream");
	send_event(stream, "stream", stream->id);
	visitor_arrive(&stream->visitor, &door, link->doors, admission);
	visitor_wake(&stream->visitor);
}

void
sse_post(struct http_link *link)
{
	char *id = http_parameter(link, "stream");
	struct stream *stream = NULL;

	HASH_FIND(hh, link->doors->streams, id, strlen(id), stream);
	free(id);
	if (!stream || stream->visitor.closing) {
		reply_refusal(link, STATUS_GONE, CAUSE_STALE,
		              "that names no open stream; GET /events opens one");
	} else if (stream->up) {
		reply_refusal(link, STATUS_TOO_MANY, CAUSE_LIMIT,
		              "a stream takes one request at a time");
	} else {
		stream->up = link;
		link->on_gone = on_gone;
		link->context = stream;
		visitor_wake(&stream->visitor);
	}
}

void
sse_beat(struct doors *doors)
{
	for (struct stream *stream = doors->streams; stream; stream = stream->hh.next)
		send_event(stream, "beat", "{}");
}
