#include "server/doors/core/connection.h"

#include <errno.h>
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <unistd.h>

#include "server/doors/core/tls.h"

enum {
	READ_SIZE = 4096,
	INPUT_FULL = LIMIT_REQUEST + 8, /* enough for any frame: reading pauses here */
	TLS_BACKED_UP = 16 * 1024,
	OUTGOING_FULL = 128 * 1024,
};

static size_t
queued(const struct connection *connection)
{
	return connection->tls ? evbuffer_get_length(bufferevent_get_output(connection->tls))
	                       : connection->output.length;
}

bool
connection_is_backed_up(const struct connection *connection)
{
	return queued(connection) > (connection->tls ? TLS_BACKED_UP : 0);
}

static void
set_paused(struct connection *connection, bool paused)
{
	if (connection->paused == paused)
		return;
	connection->paused = paused;
	if (connection->tls)
		(paused ? bufferevent_disable : bufferevent_enable)(connection->tls, EV_READ);
	else if (paused)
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
	if (queued(connection))
		return;
	if (connection->tls)
		tls_say_goodbye(connection->tls);
	if (connection->input_ended)
		visitor_drop(&connection->visitor);
	else
		shutdown(connection->socket, SHUT_WR);
}

static void
note_input(struct connection *connection)
{
	struct visitor *visitor = &connection->visitor;

	connection_consume(connection, 0);
	if (connection->input_ended && visitor->closing)
		continue_closing(connection);
	else if (connection->input_ended && !connection->input.length &&
	         visitor->door->ends_with_input)
		visitor_close(visitor);
	else
		visitor_wake(visitor);
}

static void
note_drained(struct connection *connection)
{
	if (connection->visitor.closing)
		continue_closing(connection);
	else if (connection->input.length || connection->input_ended || !connection->tls)
		visitor_wake(&connection->visitor);
}

static bool
would_block(void)
{
	return errno == EAGAIN || errno == EINTR;
}

static void
on_readable(evutil_socket_t socket, short events, void *context)
{
	struct connection *connection = context;
	uint8_t bytes[READ_SIZE];
	const ssize_t size = recv(socket, bytes, sizeof bytes, 0);

	(void)events;
	if (size < 0) {
		if (!would_block())
			visitor_drop(&connection->visitor);
		return;
	}
	buffer_add(&connection->input, bytes, (size_t)size);
	connection->input_ended = size == 0;
	note_input(connection);
}

/* Returns how many bytes the socket took. */
static size_t
send_some(struct connection *connection, const uint8_t *bytes, size_t size)
{
	const ssize_t sent = send(connection->socket, bytes, size, MSG_NOSIGNAL);

	if (sent < 0 && !would_block())
		visitor_drop(&connection->visitor);
	return sent < 0 ? 0 : (size_t)sent;
}

static void
on_writable(evutil_socket_t socket, short events, void *context)
{
	struct connection *connection = context;

	(void)socket;
	(void)events;
	buffer_drop(&connection->output,
	            send_some(connection, connection->output.bytes, connection->output.length));
	if (connection->output.length)
		event_add(connection->writable, NULL);
	else
		note_drained(connection);
}

/* Directly if the socket will have it; whatever it will not is queued, up to a limit. */
static void
write_out(struct connection *connection, const uint8_t *bytes, size_t size)
{
	struct visitor *visitor = &connection->visitor;

	if (visitor->dropped)
		return;
	if (queued(connection) + size > LIMIT_OUTPUT) {
		visitor->doors->limits_hit[LIMIT_HIT_OUTPUT]++;
		visitor_drop(visitor);
		return;
	}
	if (connection->tls) {
		bufferevent_write(connection->tls, bytes, size);
		return;
	}

	const size_t sent = connection->output.length ? 0 : send_some(connection, bytes, size);

	if (sent == size)
		return;
	buffer_add(&connection->output, bytes + sent, size - sent);
	if (!connection->writable)
		connection->writable = must(event_new(visitor->doors->base, connection->socket,
		                                      EV_WRITE, on_writable, connection));
	event_add(connection->writable, NULL);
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

		/* The next connection is fetched from memory while this one is written. */
		if (i + 1 < doors->parcel_count) {
			__builtin_prefetch(&parcel[1].to->visitor.dropped);
			__builtin_prefetch(&parcel[1].to->tls);
		}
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

static void
on_tls_read(struct bufferevent *tls, void *context)
{
	struct connection *connection = context;
	const size_t size = evbuffer_get_length(bufferevent_get_input(tls));

	bufferevent_read(tls, buffer_extend(&connection->input, size), size);
	note_input(connection);
}

static void
on_tls_written(struct bufferevent *tls, void *connection)
{
	(void)tls;
	note_drained(connection);
}

static void
on_tls_event(struct bufferevent *tls, short events, void *context)
{
	struct connection *connection = context;

	(void)tls;
	if (events & (BEV_EVENT_EOF | BEV_EVENT_ERROR))
		visitor_drop(&connection->visitor);
}

void
connection_open(struct connection *connection, const struct door *door, struct doors *doors,
                struct admission admission, int socket, bool tls)
{
	connection->socket = socket;
	if (tls) {
		connection->tls = tls_accept(doors, socket);
		bufferevent_setcb(connection->tls, on_tls_read, on_tls_written, on_tls_event,
		                  connection);
		bufferevent_enable(connection->tls, EV_READ);
	} else {
		connection->readable = must(event_new(doors->base, socket, EV_READ | EV_PERSIST,
		                                      on_readable, connection));
		event_add(connection->readable, NULL);
	}
	visitor_arrive(&connection->visitor, door, doors, admission);
}

void
connection_close(struct visitor *visitor)
{
	struct connection *connection = (struct connection *)visitor;

	connection_flush(visitor->doors);
	connection_consume(connection, connection->input.length);
	continue_closing(connection);
}

void
connection_free(struct visitor *visitor)
{
	struct connection *connection = (struct connection *)visitor;

	connection_flush(visitor->doors);
	if (connection->writable)
		event_free(connection->writable);
	if (connection->tls) {
		tls_say_goodbye(connection->tls);
		bufferevent_free(connection->tls);
	} else {
		event_free(connection->readable);
		close(connection->socket);
	}
	buffer_clear(&connection->input);
	buffer_clear(&connection->output);
	free(connection);
}
