/* A visitor on a socket of its own. A door's own struct begins with this. */
#ifndef CORE_CONNECTION_H
#define CORE_CONNECTION_H

#include "server/doors/core/transport.h"
#include "server/doors/core/visitor.h"

struct connection {
	struct visitor visitor;
	struct channel channel;
	struct buffer input;  /* read, and not yet taken */
	struct buffer output; /* what the socket would not take */
	struct event *readable;
	struct event *writable; /* made when first needed */
	bool input_ended, paused;
};

/* Takes over `channel`. */
void connection_open(struct connection *connection, const struct door *door, struct doors *doors,
                     struct admission admission, struct channel channel);

/*
 * The one way out. Add bytes to the buffer that the first returns, and then call the second, with
 * no other call here between. They leave, with those for other connections, at the next flush.
 */
struct buffer *connection_begin_send(struct connection *connection);
void connection_end_send(struct connection *connection);
void connection_flush(struct doors *doors);

/* While it is, take nothing from it. It will be woken once its client has read its replies. */
bool connection_is_backed_up(const struct connection *connection);

/* Drops `size` bytes of input, and reads on if there was too much. */
void connection_consume(struct connection *connection, size_t size);

/* For `struct door`. */
void connection_close(struct visitor *visitor);
void connection_free(struct visitor *visitor);

#endif
