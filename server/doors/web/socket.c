#include "server/doors/web/socket.h"

#include "common/base/text.h"
#include "common/wire/json.h"
#include "server/doors/web/browser.h"
#include "server/doors/web/socket_codec.h"

enum {
	CLOSE_NORMAL = 1000,
	CLOSE_GOING_AWAY = 1001,
	CLOSE_BAD_FRAME = 1002,
	CLOSE_NOT_TEXT = 1003,
	CLOSE_BAD_TEXT = 1007,
	CLOSE_BROKEN_RULE = 1008,
	CLOSE_TOO_LARGE = 1009
};

struct socket {
	struct browser browser;
	struct buffer message; /* the fragments so far */
	bool is_fragmented;
	bool wants_beats; /* as messages, since a page's scripts cannot see pings */
	uint16_t close_code;
	uint32_t unheeded; /* bytes read since the last request or heartbeat */
};

static void
send_control(struct connection *connection, enum socket_opcode opcode, const uint8_t *body,
             size_t size)
{
	struct buffer *out = connection_begin_send(connection);
	const size_t start = socket_begin_frame(out);

	buffer_add(out, body, size);
	socket_end_frame(out, start, opcode);
	connection_end_send(connection);
}

static void
socket_tell(struct visitor *visitor, const ServerMessage *message)
{
	struct socket *socket = (struct socket *)visitor;
	struct buffer *out = connection_begin_send(&socket->browser.connection);
	const size_t start = socket_begin_frame(out);

	browser_add_json(&socket->browser, out, message, false);
	socket_end_frame(out, start, SOCKET_TEXT);
	connection_end_send(&socket->browser.connection);
	if (message->kind_case == SERVER_MESSAGE__KIND_REFUSAL && message->refusal->closing &&
	    !socket->close_code)
		socket->close_code = message->refusal->cause == CAUSE_MALFORMED ? CLOSE_BROKEN_RULE
		                                                                : CLOSE_GOING_AWAY;
}

static void
socket_close(struct visitor *visitor)
{
	struct socket *socket = (struct socket *)visitor;
	const unsigned code = socket->close_code ? socket->close_code : CLOSE_NORMAL;

	send_control(&socket->browser.connection, SOCKET_CLOSE,
	             (uint8_t[]){ (uint8_t)(code >> 8), (uint8_t)code }, 2);
	connection_close(visitor);
}

static void
refuse(struct socket *socket, uint16_t close_code, Cause cause, const char *text)
{
	struct visitor *visitor = &socket->browser.connection.visitor;

	visitor->doors->limits_hit[LIMIT_HIT_SIZE] += cause == CAUSE_TOO_LARGE;
	socket->close_code = close_code;
	visitor_refuse(visitor, cause, text);
}

static void
refuse_size(struct socket *socket)
{
	refuse(socket, CLOSE_TOO_LARGE, CAUSE_TOO_LARGE, "Sorry: that message is over 4096 bytes.");
}

/* Refuses, and returns false, unless it is. */
static bool
check_utf8(struct socket *socket, const uint8_t *text, size_t size)
{
	if (text_is_utf8(text, size))
		return true;
	refuse(socket, CLOSE_BAD_TEXT, CAUSE_MALFORMED, "Sorry: that text is not valid UTF-8.");
	return false;
}

static void
submit(struct socket *socket, const uint8_t *text, size_t size)
{
	if (!check_utf8(socket, text, size))
		return;

	struct visitor *visitor = &socket->browser.connection.visitor;
	char problem[JSON_PROBLEM_SIZE];
	const ClientMessage *request =
		json_to_message(visitor->doors->arena, &client_message__descriptor,
	                        (const char *)text, size, problem);

	socket->unheeded = 0;
	if (request) {
		visitor_submit(visitor, request);
		return;
	}

	char *sentence = must_format("Sorry: %s.", problem);

	refuse(socket, CLOSE_BAD_TEXT, CAUSE_MALFORMED, sentence);
	free(sentence);
}

static void
take_data(struct socket *socket, const struct socket_frame *frame)
{
	if (socket->is_fragmented != (frame->opcode == SOCKET_MORE)) {
		refuse(socket, CLOSE_BAD_FRAME, CAUSE_MALFORMED,
		       "Sorry: that fragment is out of place.");
	} else if (frame->opcode == SOCKET_BINARY) {
		refuse(socket, CLOSE_NOT_TEXT, CAUSE_MALFORMED,
		       "Sorry: each message must be text, in JSON.");
	} else if (socket->message.length + frame->body_size > LIMIT_REQUEST) {
		refuse_size(socket);
	} else if (frame->is_last && !socket->is_fragmented) {
		submit(socket, frame->body, frame->body_size);
	} else {
		buffer_add(&socket->message, frame->body, frame->body_size);
		socket->is_fragmented = !frame->is_last;
		if (frame->is_last) {
			submit(socket, socket->message.bytes, socket->message.length);
			buffer_clear(&socket->message);
		}
	}
}

/* Its body is nothing, or else a code of two bytes and a reason. */
static void
take_close(struct socket *socket, const struct socket_frame *frame)
{
	if (frame->body_size == 1)
		refuse(socket, CLOSE_BAD_FRAME, CAUSE_MALFORMED,
		       "Sorry: that is not a closing frame.");
	else if (!frame->body_size || check_utf8(socket, frame->body + 2, frame->body_size - 2))
		visitor_close(&socket->browser.connection.visitor);
}

/* Only a quiet client is pinged. Behind a proxy, its pong is all that shows it to be there. */
static void
note_life(struct visitor *visitor)
{
	visitor->beat_due = visitor->doors->ticks + LIMIT_QUIET;
	visitor->deadline = visitor->beat_due + (int64_t)LIMIT_MISSED_PINGS * LIMIT_QUIET;
}

static void
take_frame(struct socket *socket)
{
	struct connection *connection = &socket->browser.connection;
	struct visitor *visitor = &connection->visitor;
	struct socket_frame frame;
	const enum socket_status status = socket_find(
		connection->input.bytes, connection->input.length, LIMIT_REQUEST, &frame);

	if (status == SOCKET_TOO_LARGE)
		refuse_size(socket);
	else if (socket->unheeded > LIMIT_UNHEEDED)
		refuse(socket, CLOSE_BROKEN_RULE, CAUSE_TOO_LARGE,
		       "Sorry: that is over 32 KB of frames with no request in them.");
	else if (status == SOCKET_MALFORMED)
		refuse(socket, CLOSE_BAD_FRAME, CAUSE_MALFORMED,
		       "Sorry: that is not a WebSocket frame.");
	else if (status == SOCKET_INCOMPLETE && connection->input_ended)
		visitor_close(visitor);
	if (visitor->closing || status != SOCKET_WHOLE)
		return;

	note_life(visitor);
	socket->unheeded += (uint32_t)frame.size;
	if (frame.opcode == SOCKET_PING)
		send_control(connection, SOCKET_PONG, frame.body, frame.body_size);
	else if (frame.opcode == SOCKET_CLOSE)
		take_close(socket, &frame);
	else if (frame.opcode != SOCKET_PONG)
		take_data(socket, &frame);
	connection_consume(connection, frame.size);
}

static void
socket_take(struct visitor *visitor)
{
	struct socket *socket = (struct socket *)visitor;
	struct connection *connection = &socket->browser.connection;
	const size_t waiting = connection->input.length;

	if (!visitor->session) {
		note_life(visitor);
		browser_say_hello(&socket->browser);
	} else if (connection_is_backed_up(connection)) {
		return;
	} else {
		take_frame(socket);
		if (connection->input.length == waiting)
			return;
	}
	if (connection->input.length || connection->input_ended)
		visitor_wake(visitor);
}

static void
socket_beat(void *context)
{
	struct socket *socket = context;

	socket->unheeded = 0;
	send_control(&socket->browser.connection, SOCKET_PING, NULL, 0);
	if (socket->wants_beats)
		socket_tell(context, &(ServerMessage)SERVER_MESSAGE__INIT);
}

static void
socket_free(struct visitor *visitor)
{
	buffer_clear(&((struct socket *)visitor)->message);
	browser_free(visitor);
}

static bool
has_header(const struct http_link *link, const char *name, const char *word)
{
	return http_header(link, name) && strcasestr(http_header(link, name), word);
}

void
socket_open(struct http_link *link)
{
	static const struct door door = {
		.name = "browser",
		.take = socket_take,
		.tell = socket_tell,
		.close = socket_close,
		.beat = socket_beat,
		.free = socket_free,
		.ends_with_input = true,
	};
	const char *key = http_header(link, "Sec-WebSocket-Key");
	char accept[SOCKET_ACCEPT_SIZE];

	http_add_header(link, "Upgrade", "websocket");
	if (!has_header(link, "Upgrade", "websocket") ||
	    !has_header(link, "Connection", "upgrade") ||
	    !has_header(link, "Sec-WebSocket-Version", "13") || !key ||
	    !socket_accept(key, accept)) {
		http_add_header(link, "Sec-WebSocket-Version", "13");
		http_reply_text(link, STATUS_UPGRADE_REQUIRED,
		                "Sorry: this route is for WebSockets. Without one, use /events and "
		                "/actions.");
		return;
	}

	struct socket *socket = must_alloc(sizeof *socket);

	socket->wants_beats = http_flag(link, "beats");
	http_add_header(link, "Connection", "Upgrade");
	http_add_header(link, "Sec-WebSocket-Accept", accept);
	if (browser_open(&socket->browser, &door, link))
		browser_answer(&socket->browser, "101 Switching Protocols");
	else
		free(socket);
}
