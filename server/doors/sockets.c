#include "server/doors/sockets.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/un.h>
#include <unistd.h>

#include "common/base/log.h"
#include "common/base/memory.h"
#include "common/base/ticks.h"
#include "proto/limits.h"

enum {
	BACKLOG = 65535, /* the kernel lowers this to its own limit */
	KEEP_ALIVE_PROBES = 3,
	ACCEPT_PAUSE = 100,
	SEND_BUFFER = 32 * 1024,
};

union endpoint {
	struct sockaddr any;
	struct sockaddr_in ipv4;
	struct sockaddr_in6 ipv6;
};

static void
set_option(int socket, int level, int name, int value)
{
	setsockopt(socket, level, name, &value, sizeof value);
}

/* Accepted connections inherit all of these. */
static void
tune(int socket)
{
	const int probe_gap = LIMIT_DEAD_LINK / SECOND / (2 * KEEP_ALIVE_PROBES);

	set_option(socket, SOL_SOCKET, SO_REUSEADDR, 1);
	/* Or the kernel holds megabytes for a slow reader. */
	set_option(socket, SOL_SOCKET, SO_SNDBUF, SEND_BUFFER);
	set_option(socket, IPPROTO_TCP, TCP_NODELAY, 1);
	set_option(socket, SOL_SOCKET, SO_KEEPALIVE, 1);
	set_option(socket, IPPROTO_TCP, TCP_KEEPIDLE, probe_gap * KEEP_ALIVE_PROBES);
	set_option(socket, IPPROTO_TCP, TCP_KEEPINTVL, probe_gap);
	set_option(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, LIMIT_DEAD_LINK);
}

static int
give_up(int socket)
{
	const int error = errno;

	if (socket >= 0)
		close(socket);
	errno = error;
	return -1;
}

int
sockets_listen(const struct in6_addr *address, int *port)
{
	union endpoint endpoint = { .ipv6 = { .sin6_family = AF_INET6,
		                              .sin6_port = htons((uint16_t)*port),
		                              .sin6_addr = *address } };
	socklen_t size = sizeof endpoint;

	if (IN6_IS_ADDR_V4MAPPED(address)) {
		endpoint.ipv4 = (struct sockaddr_in){ .sin_family = AF_INET,
			                              .sin_port = htons((uint16_t)*port) };
		memcpy(&endpoint.ipv4.sin_addr, &address->s6_addr[12],
		       sizeof endpoint.ipv4.sin_addr);
	}

	const int listener =
		socket(endpoint.any.sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);

	if (listener < 0)
		return -1;
	tune(listener);
	set_option(listener, IPPROTO_IPV6, IPV6_V6ONLY, 1);
	if (bind(listener, &endpoint.any, size) || listen(listener, BACKLOG) ||
	    getsockname(listener, &endpoint.any, &size))
		return give_up(listener);
	*port = ntohs(endpoint.ipv4.sin_port); /* in the same place in both */
	return listener;
}

/* A socket's path must be short, so its folder is reached through a descriptor. */
static int
open_local(const char *path, bool listening)
{
	char *copy = must(strdup(path));
	const char *slash = strrchr(path, '/');
	const int folder = open(dirname(copy), O_PATH | O_CLOEXEC);
	struct sockaddr_un address = { .sun_family = AF_UNIX };
	const struct sockaddr *any = (const struct sockaddr *)&address;
	int local =
		folder < 0
			? -1
			: socket(AF_UNIX,
	                         SOCK_STREAM | SOCK_CLOEXEC | (listening ? SOCK_NONBLOCK : 0), 0);

	free(copy);
	snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/%s", folder,
	         slash ? slash + 1 : path);
	if (local >= 0 && listening) {
		unlink(address.sun_path);
		if (bind(local, any, sizeof address) || listen(local, BACKLOG))
			local = give_up(local);
	} else if (local >= 0 && connect(local, any, sizeof address)) {
		local = give_up(local);
	}
	give_up(folder);
	return local;
}

/* main() has set the umask that keeps others out. */
int
sockets_listen_local(const char *path)
{
	return open_local(path, true);
}

int
sockets_connect_local(const char *path)
{
	return open_local(path, false);
}

static void
on_resume(evutil_socket_t unused, short events, void *socket)
{
	(void)unused;
	(void)events;
	evconnlistener_enable(socket);
}

/* The connection that was not accepted is still waiting, so to retry at once would spin. */
void
sockets_pause(struct evconnlistener *socket, void *unused)
{
	static int64_t quiet_until; /* descriptors are the process's, and so is this */
	const struct timeval pause = ticks_span(ACCEPT_PAUSE);

	(void)unused;
	if (ticks_now() >= quiet_until) {
		log_warning("not accepting connections for now: %s", strerror(errno));
		quiet_until = ticks_now() + MINUTE;
	}
	evconnlistener_disable(socket);
	event_base_once(evconnlistener_get_base(socket), -1, EV_TIMEOUT, on_resume, socket, &pause);
}
