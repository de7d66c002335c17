/* How bytes cross a socket that never blocks: as they are, under TLS, or in ssh. */
#ifndef CORE_TRANSPORT_H
#define CORE_TRANSPORT_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* What an operation gives in place of a count. Reading gives 0 at the end of the input. */
enum { TRANSPORT_BROKEN = -1, TRANSPORT_LATER = -2 };

struct channel {
	const struct transport *transport;
	void *state; /* the transport's own */
	int socket;
};

struct transport {
	/* Whether reading would go on with a handshake, which is slow; or NULL. */
	bool (*is_greeting)(const struct channel *channel);
	ssize_t (*read)(struct channel *channel, uint8_t *bytes, size_t size);
	/* Whether it holds input that the socket will not announce; or NULL. */
	bool (*has_more)(const struct channel *channel);
	/* After TRANSPORT_LATER, it must next be given the same bytes, and perhaps more. */
	ssize_t (*write)(struct channel *channel, const uint8_t *bytes, size_t size);
	/* Whether to wait for room in the socket, when that is not just whenever there is output;
	 * or NULL. */
	bool (*wants_room)(const struct channel *channel, bool has_output);
	/* Says that nothing more will be written. */
	void (*finish)(struct channel *channel);
	/* Frees `state`, and closes the socket. */
	void (*close)(struct channel *channel);
};

struct channel transport_plain(int socket);

#endif
