/* One of a benchmark player's connections, plain or TLS. Any failure is fatal. */
#ifndef LOAD_LINE_H
#define LOAD_LINE_H

#include <openssl/ssl.h>
#include <stdbool.h>

#include "common/base/buffer.h"

/* All zeros is a closed one. */
struct line {
	int socket, port, poller;
	void *owner;
	SSL *tls;
	struct buffer input, output;
};

/* Connects to `port`, and has `poller` give back the line itself. */
void line_open(struct line *line, bool tls);
void line_close(struct line *line);

/* Sends the output, as soon as any handshake is over. */
void line_flush(struct line *line);

/* Adds what has come to the input. */
void line_read(struct line *line);

#endif
