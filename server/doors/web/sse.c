#include "server/doors/web/sse.h"

#include <event2/buffer.h>
#include <inttypes.h>
#include <openssl/rand.h>

#include "server/doors/core/visitor.h"
#include "server/doors/web/json.h"

#define COOKIE "noughts_key="

enum { ID_LENGTH = 32, KEY_SIZE = 32, COOKIE_SECONDS = 400 * (DAY / SECOND) };

struct stream {
	struct visitor visitor;
	char id[ID_LENGTH + 1]; /* secret: whoever has it plays as this session */
	char key[KEY_SIZE];     /* from the cookie, for Hello */
	bool bot;
	bool key_is_dead; /* the next reply clears the cookie, so that it is not tried for ever */
	struct http_link *down; /* NULL once it has gone */
	struct http_link *up;   /* the POST that awaits its reply, or NULL */
	bool submitted;         /* that POST's request has gone to the house */
	UT_hash_handle hh;
};

static void
reply_message(struct http_link *link, int status, const ServerMessage *message)
{
	char *json = json_from_message(&message->base);
	char *line = must_format("%s\n", json);

	http_reply(link, status, "application/json", line, strlen(line));
	free(line);
	free(json);
}

void
sse_refuse_request(struct http_link *link, int status, Cause cause, const char *reason)
{
	ServerMessage message = SERVER_MESSAGE__INIT;
	Refusal refusal = REFUSAL__INIT;

	refusal.cause = cause;
	refusal.text = must_format("Sorry: %s.", reason);
	message.kind_case = SERVER_MESSAGE__KIND_REFUSAL;
	message.refusal = &refusal;
	reply_message(link, status, &message);
	free(refusal.text);
}

/* An empty key clears the cookie. */
static void
set_cookie(struct http_link *link, const char *key)
{
	const char *scheme = link->from_proxy ? http_header(link, "X-Forwarded-Proto") : NULL;
	const bool secure = link->secure || (scheme && strcmp(scheme, "https") == 0);
	char *cookie = must_format(COOKIE "%s; Max-Age=%d; HttpOnly; SameSite=Strict%s", key,
	                           *key ? COOKIE_SECONDS : 0, secure ? "; Secure" : "");

	http_add_header(link, "Set-Cookie", cookie);
	free(cookie);
}

static void
read_cookie(const struct http_link *link, char key[KEY_SIZE])
{
	static const char key_characters[] =
		"-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

	for (const char *at = http_header(link, "Cookie"); at && *at; at += strcspn(at, ";")) {
		at += strspn(at, "; ");
		if (strncmp(at, COOKIE, strlen(COOKIE)) != 0)
			continue;
		at += strlen(COOKIE);
		snprintf(key, KEY_SIZE, "%.*s", (int)strspn(at, key_characters), at);
		return;
	}
}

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
	return reply->refusal->cause == CAUSE_LIMIT ? HTTP_TOO_MANY : HTTP_CONFLICT;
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

	if (!post && message->kind_case == SERVER_MESSAGE__KIND_REFUSAL)
		stream->key_is_dead = message->refusal->cause == CAUSE_BAD_KEY;
	/* The key goes in the cookie, where the page's scripts cannot read it. */
	if (is_view && message->view->identity) {
		if (post)
			set_cookie(post, message->view->identity->key);
		view = *message->view;
		view.identity = NULL;
		sent.view = &view;
	} else if (post && stream->key_is_dead) {
		set_cookie(post, "");
	}
	stream->key_is_dead &= !post;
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
		Hello hello = HELLO__INIT;

		hello.key = stream->key;
		hello.saves_key = true;
		hello.bot = stream->bot;
		visitor->deadline = NEVER;
		visitor_submit_hello(visitor, hello);
		if (stream->up)
			visitor_wake(visitor);
		return;
	}
	if (!stream->up)
		return;

	struct evbuffer *body = evhttp_request_get_input_buffer(stream->up->request);
	char problem[JSON_PROBLEM_SIZE];
	const ClientMessage *request = json_to_message(
		visitor->doors->arena, &client_message__descriptor,
		(const char *)evbuffer_pullup(body, -1), evbuffer_get_length(body), problem);

	stream->submitted = request && request->kind_case != CLIENT_MESSAGE__KIND_HELLO;
	if (stream->submitted)
		visitor_submit(visitor, request);
	else
		sse_refuse_request(release_post(stream), HTTP_BADREQUEST, CAUSE_MALFORMED,
		                   request ? "to open the stream was the Hello" : problem);
}

static void
stream_free(struct visitor *visitor)
{
	struct stream *stream = (struct stream *)visitor;

	if (stream->up)
		sse_refuse_request(release_post(stream), HTTP_GONE, CAUSE_STALE,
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
		http_reply_text(link, HTTP_TOO_MANY, admission.refusal);
		return;
	}

	struct stream *stream = must_alloc(sizeof *stream);
	char *bot = http_parameter(link, "bot");

	stream->bot = strcmp(bot, "true") == 0;
	free(bot);
	read_cookie(link, stream->key);
	if (*stream->key)
		set_cookie(link, stream->key); /* so that it lasts while it is used */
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
		sse_refuse_request(link, HTTP_GONE, CAUSE_STALE,
		                   "that names no open stream; GET /events opens one");
	} else if (stream->up) {
		sse_refuse_request(link, HTTP_TOO_MANY, CAUSE_LIMIT,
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
