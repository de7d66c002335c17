#include "tests/bench/load/line.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "proto/limits.h"
#include "tests/bench/stopwatch.h"

void
line_open(struct line *line, bool tls)
{
	static SSL_CTX *context;

	line_close(line);
	line->socket = connect_loopback(line->port, line->poller, line);
	if (!tls)
		return;
	if (!context) {
		context = must(SSL_CTX_new(TLS_client_method()));
		SSL_CTX_set_mode(context, SSL_MODE_RELEASE_BUFFERS);
		SSL_CTX_set_read_ahead(context, true);
	}
	line->tls = must(SSL_new(context));
	fcntl(line->socket, F_SETFL, O_NONBLOCK);
	SSL_set_fd(line->tls, line->socket);
	SSL_connect(line->tls);
}

void
line_close(struct line *line)
{
	if (line->socket)
		close(line->socket);
	SSL_free(line->tls);
	line->tls = NULL;
	line->socket = 0;
	buffer_clear(&line->input);
	buffer_clear(&line->output);
}

void
line_flush(struct line *line)
{
	const int size = (int)line->output.length;

	if (!size || (line->tls && !SSL_is_init_finished(line->tls)))
		return;
	require((line->tls ? SSL_write(line->tls, line->output.bytes, size)
	                   : send(line->socket, line->output.bytes, (size_t)size, MSG_NOSIGNAL)) ==
	                size,
	        "send");
	line->output.length = 0;
}

void
line_read(struct line *line)
{
	uint8_t bytes[LIMIT_REPLY];
	ssize_t size = 0;

	if (!line->tls) {
		size = recv(line->socket, bytes, sizeof bytes, 0);
		require(size > 0, "the server closed a connection");
		buffer_add(&line->input, bytes, (size_t)size);
		return;
	}
	while ((size = SSL_read(line->tls, bytes, sizeof bytes)) > 0) {
		buffer_add(&line->input, bytes, (size_t)size);
		if (!SSL_has_pending(line->tls))
			return;
	}
	require(SSL_get_error(line->tls, (int)size) == SSL_ERROR_WANT_READ,
	        "the server closed a connection");
	line_flush(line);
}
