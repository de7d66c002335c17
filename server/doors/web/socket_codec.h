/* WebSocket frames (RFC 6455), at the server's end. Bytes in, bytes out, and no state of its own.
 */
#ifndef WEB_SOCKET_CODEC_H
#define WEB_SOCKET_CODEC_H

#include <stdbool.h>

#include "common/base/buffer.h"

enum socket_opcode {
	SOCKET_MORE = 0,
	SOCKET_TEXT = 1,
	SOCKET_BINARY = 2,
	SOCKET_CLOSE = 8,
	SOCKET_PING = 9,
	SOCKET_PONG = 10
};
enum socket_status { SOCKET_WHOLE, SOCKET_INCOMPLETE, SOCKET_TOO_LARGE, SOCKET_MALFORMED };
enum { SOCKET_ACCEPT_SIZE = 29 };

struct socket_frame {
	enum socket_opcode opcode;
	bool is_last;        /* of its message */
	const uint8_t *body; /* within the bytes given */
	size_t body_size;
	size_t size; /* with its header */
};

/*
 * Finds a client's first frame in `bytes` (untrusted), and unmasks it in place if it is whole. One
 * whose body is over `most` bytes is refused on its length alone.
 */
enum socket_status socket_find(uint8_t *bytes, size_t size, size_t most,
                               struct socket_frame *frame);

/* Add a frame's body between these two, and give the second what the first returned. */
size_t socket_begin_frame(struct buffer *out);
void socket_end_frame(struct buffer *out, size_t start, enum socket_opcode opcode);

/* The answer to a Sec-WebSocket-Key (untrusted). False if it is not one. */
bool socket_accept(const char *key, char accept[SOCKET_ACCEPT_SIZE]);

#endif
