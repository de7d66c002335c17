#include "server/doors/core/connection.h"

enum {
	READ_SIZE = 4096,
	INPUT_FULL = LIMIT_REQUEST + 16, /* enough for any frame: reading pauses here */
	OUTGOING_FULL = 128 * 1024,
};

static bool
is_greeting(const struct connection *connection)
{
	const struct channel *channel = &connection->channel;

	return channel->transport->is_greeting && channel->transport->is_greeting(channel);
}

bool
connection_is_backed_up(const struct connection *connection)
{
	return connection->output.length > 0;
}

static void
set_paused(struct connection *connection, bool paused)
{
	if (connection->paused == paused)
		return;
	connection->paused = paused;
	if (paused)
		event_del(connection->readable);
	else
		event_add(connection->readable, NULL);
}

void
connection_consume(struct connection *connection, size_t size)
{
	buffer_drop(&connection->input, size);
	set_paused(connection, connection->input_ended || connection->input.length >= INPUT_FULL);
}

/*
 * Closing a socket with input unread resets it, and can destroy the last words. So once they are
 * out, our half is shut, and the rest waits for the other end, or for the deadline.
 */
static void
continue_closing(struct connection *connection)
{
	if (connection->input_ended && !connection->output.length)
		visitor_drop(&connection->visitor);
	else if (!connection->output.length)
		connection->channel.transport->finish(&connection->channel);
}

/* Returns how many bytes the socket took. */
static size_t
send_some(struct connection *connection, const uint8_t *bytes, size_t size)
{
	const ssize_t sent =
		connection->channel.transport->write(&connection->channel, bytes, size);

	if (sent == TRANSPORT_BROKEN)
		visitor_drop(&connection->visitor);
	return sent < 0 ? 0 : (size_t)sent;
}

static void await_room(struct connection *connection);

static void
on_writable(evutil_socket_t socket, short events, void *context)
{
	struct connection *connection = context;

	(void)socket;
	(void)events;
	buffer_drop(&connection->output,
	            send_some(connection, connection->output.bytes, connection->output.length));
	if (connection->visitor.dropped)
		return;
	if (!connection->output.length && connection->visitor.closing)
		continue_closing(connection);
	else if (!connection->output.length)
		visitor_wake(&connection->visitor);
	await_room(connection);
}

static void
await_room(struct connection *connection)
{
	const struct channel *channel = &connection->channel;
	const bool has_output = connection->output.length && !is_greeting(connection);

	if (channel->transport->wants_room ? !channel->transport->wants_room(channel, has_output)
	                                   : !has_output)
		return;
	if (!connection->writable)
		connection->writable =
			must(event_new(connection->visitor.doors->base, connection->channel.socket,
		                       EV_WRITE, on_writable, connection));
	event_add(connection->writable, NULL);
}

static void
read_in(struct connection *connection)
{
	struct channel *channel = &connection->channel;
	struct visitor *visitor = &connection->visitor;
	uint8_t bytes[READ_SIZE];
	ssize_t size;

	do {
		size = channel->transport->read(channel, bytes, sizeof bytes);
		buffer_add(&connection->input, bytes, size > 0 ? (size_t)size : 0);
	} while (size > 0 && channel->transport->has_more && channel->transport->has_more(channel));
	connection->input_ended = size == 0 || size == TRANSPORT_BROKEN;
	connection_consume(connection, 0);

	if (size == TRANSPORT_BROKEN || (connection->input_ended && is_greeting(connection)))
		visitor_drop(visitor);
	else if (connection->input_ended && visitor->closing)
		continue_closing(connection);
	else if (connection->input_ended && !connection->input.length &&
	         visitor->door->ends_with_input)
		visitor_close(visitor);
	else if (connection->input.length || connection->input_ended)
		visitor_wake(visitor);
	await_room(connection);
}

static void
greet(void *connection)
{
	read_in(connection);
}

static void
on_readable(evutil_socket_t socket, short events, void *context)
{
	struct connection *connection = context;

	(void)socket;
	(void)events;
	if (!is_greeting(connection)) {
		read_in(connection);
		return;
	}
	set_paused(connection, true);
	visitor_put_off(&connection->visitor, greet);
}

/* Directly if the socket will have it; whatever it will not is queued, up to a limit. */
static void
write_out(struct connection *connection, const uint8_t *bytes, size_t size)
{
	struct visitor *visitor = &connection->visitor;

	if (visitor->dropped)
		return;
	if (connection->output.length + size > LIMIT_OUTPUT) {
		visitor->doors->limits_hit[LIMIT_HIT_OUTPUT]++;
		visitor_drop(visitor);
		return;
	}

	const size_t sent = connection->output.length || is_greeting(connection)
	                            ? 0
	                            : send_some(connection, bytes, size);

	buffer_add(&connection->output, bytes + sent, size - sent);
	await_room(connection);
}

/*
 * To write many sockets in a row, and not each between the making of two views, keeps both the
 * kernel's work and ours in the cache, and wakes the readers less often.
 */
void
connection_flush(struct doors *doors)
{
	const uint8_t *bytes = doors->outgoing.bytes;

	for (size_t i = 0; i < doors->parcel_count; i++) {
		const struct parcel *parcel = &doors->parcels[i];

		write_out(parcel->to, bytes + parcel->start, parcel->end - parcel->start);
	}
	doors->outgoing.length = 0;
	doors->parcel_count = 0;
}

struct buffer *
connection_begin_send(struct connection *connection)
{
	struct doors *doors = connection->visitor.doors;

	if (doors->parcel_count == MOST_PARCELS || doors->outgoing.length > OUTGOING_FULL)
		connection_flush(doors);
	doors->parcels[doors->parcel_count] =
		(struct parcel){ .to = connection, .start = doors->outgoing.length };
	return &doors->outgoing;
}

void
connection_end_send(struct connection *connection)
{
	struct doors *doors = connection->visitor.doors;
	struct parcel *parcel = &doors->parcels[doors->parcel_count];

	parcel->end = doors->outgoing.length;
	doors->parcel_count += parcel->end > parcel->start;
}

void
connection_close(struct visitor *visitor)
{
	struct connection *connection = (struct connection *)visitor;

	connection_flush(visitor->doors);
	connection_consume(connection, connection->input.length);
	continue_closing(connection);
	await_room(connection);
}

void
connection_open(struct connection *connection, const struct door *door, struct doors *doors,
                struct admission admission, struct channel channel)
{
	connection->channel = channel;
	connection->readable = must(event_new(doors->base, channel.socket, EV_READ | EV_PERSIST,
	                                      on_readable, connection));
	event_add(connection->readable, NULL);
	visitor_arrive(&connection->visitor, door, doors, admission);
}

void
connection_free(struct visitor *visitor)
{
	struct connection *connection = (struct connection *)visitor;

	connection_flush(visitor->doors);
	if (connection->writable)
		event_free(connection->writable);
	event_free(connection->readable);
	connection->channel.transport->close(&connection->channel);
	buffer_clear(&connection->input);
	buffer_clear(&connection->output);
	free(connection);
}
