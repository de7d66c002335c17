#include "server/doors/proto.h"

#include "common/wire/frame.h"
#include "server/doors/core/connection.h"

struct proto {
	struct connection connection;
	uint32_t ping_seconds; /* as promised in Hello */
};

static const ClientMessage *
read_request(struct connection *connection, enum frame_status status, const struct frame *frame)
{
	struct visitor *visitor = &connection->visitor;
	const ClientMessage *request = NULL;

	if (status == FRAME_TOO_LARGE) {
		visitor->doors->limits_hit[LIMIT_HIT_SIZE]++;
		visitor_refuse(
			visitor, CAUSE_TOO_LARGE,
			"Sorry: that message is over 4096 bytes, or this is not a Noughts client.");
		return NULL;
	}
	if (status == FRAME_WHOLE)
		request = arena_unpack_typed(visitor->doors->arena, &client_message__descriptor,
		                             frame->body, frame->body_size);
	if (!request)
		visitor_refuse(visitor, CAUSE_MALFORMED,
		               "Sorry: that is not a message of the Noughts protocol.");
	return request;
}

static void
proto_take(struct visitor *visitor)
{
	struct proto *proto = (struct proto *)visitor;
	struct connection *connection = &proto->connection;
	struct frame frame = { 0 };
	const enum frame_status status = frame_find(
		connection->input.bytes, connection->input.length, LIMIT_REQUEST, &frame);

	if (connection_is_backed_up(connection))
		return;
	if (status == FRAME_INCOMPLETE) {
		if (connection->input_ended)
			visitor_close(visitor);
		return;
	}

	const ClientMessage *request = read_request(connection, status, &frame);

	if (!request)
		return;
	if (request->kind_case == CLIENT_MESSAGE__KIND_HELLO)
		proto->ping_seconds = request->hello->ping_seconds;
	visitor->deadline = proto->ping_seconds
	                            ? visitor->doors->ticks + (int64_t)proto->ping_seconds *
	                                                              LIMIT_MISSED_PINGS * SECOND
	                            : NEVER;
	visitor_submit(visitor, request);
	connection_consume(connection, frame.size);
	if (connection->input.length || connection->input_ended)
		visitor_wake(visitor);
}

static void
proto_tell(struct visitor *visitor, const ServerMessage *message)
{
	struct connection *connection = (struct connection *)visitor;

	frame_add(connection_begin_send(connection), &message->base);
	connection_end_send(connection);
}

void
proto_accept(struct doors *doors, struct admission admission, struct channel channel)
{
	static const struct door door = {
		.name = "client",
		.take = proto_take,
		.tell = proto_tell,
		.close = connection_close,
		.free = connection_free,
		.ends_with_input = true,
	};
	struct proto *proto = must_alloc(sizeof *proto);

	connection_open(&proto->connection, &door, doors, admission, channel);
}
