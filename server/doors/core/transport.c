#include "server/doors/core/transport.h"

#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

static ssize_t
judge(ssize_t count)
{
	if (count >= 0)
		return count;
	return errno == EAGAIN || errno == EINTR ? TRANSPORT_LATER : TRANSPORT_BROKEN;
}

static ssize_t
plain_read(struct channel *channel, uint8_t *bytes, size_t size)
{
	return judge(recv(channel->socket, bytes, size, 0));
}

static ssize_t
plain_write(struct channel *channel, const uint8_t *bytes, size_t size)
{
	return judge(send(channel->socket, bytes, size, MSG_NOSIGNAL));
}

static void
plain_finish(struct channel *channel)
{
	shutdown(channel->socket, SHUT_WR);
}

static void
plain_close(struct channel *channel)
{
	close(channel->socket);
}

struct channel
transport_plain(int socket)
{
	static const struct transport plain = { .read = plain_read,
		                                .write = plain_write,
		                                .finish = plain_finish,
		                                .close = plain_close };

	return (struct channel){ .transport = &plain, .socket = socket };
}
