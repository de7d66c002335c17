#include "server/sockets.h"

#include <arpa/inet.h>
#include <errno.h>
#include <event2/http.h>
#include <fcntl.h>
#include <libgen.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/un.h>
#include <unistd.h>

#include "common/log.h"
#include "proto/limits.h"

enum {
	BACKLOG = 65535, /* the kernel lowers this to its own limit */
	KEEP_ALIVE_PROBES = 3,
	HOST_SIZE = 256,
	SEND_BUFFER = 32 * 1024,
};

union endpoint {
	struct sockaddr any;
	struct sockaddr_in ipv4;
	struct sockaddr_in6 ipv6;
};

/* With an IPv6 address in brackets. */
static const char *
host_text(const struct in6_addr *address, char host[HOST_SIZE])
{
	char text[INET6_ADDRSTRLEN];

	if (IN6_IS_ADDR_V4MAPPED(address))
		return inet_ntop(AF_INET, &address->s6_addr[12], host, HOST_SIZE);
	snprintf(host, HOST_SIZE, "[%s]", inet_ntop(AF_INET6, address, text, sizeof text));
	return host;
}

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

static int
listen_at(const struct in6_addr *address, int *port)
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

static bool
complain(enum door_kind kind, const char *host, int port)
{
	const char *advice =
		errno == EADDRINUSE ? "stop what is using it, or pick another port with"
		: errno == EACCES   ? "ports below 1024 need privileges; pick another with"
				    : "check --listen and";

	return log_failure("cannot listen on %s:%d: %s; %s --%s%sport", host, port, strerror(errno),
	                   advice, kind == DOOR_PROTO ? "" : door_names[kind],
	                   kind == DOOR_PROTO ? "" : "-");
}

static bool
open_door(struct options *options, enum door_kind kind, struct doors *doors, struct buffer *report)
{
	const struct networks *given =
		kind == DOOR_METRICS ? &options->metrics_listen : &options->listen;
	struct networks loopback = { .count = 2, .list[1].base = in6addr_loopback };
	const struct networks *addresses = given->count ? given : &loopback;
	int *port = &options->ports[kind];

	network_read_address("127.0.0.1", &loopback.list[0].base);
	for (size_t i = 0; i < addresses->count; i++) {
		char host[HOST_SIZE];

		host_text(&addresses->list[i].base, host);

		const int listener = listen_at(&addresses->list[i].base, port);

		/* Not every machine has IPv6, and no one asked for it. */
		if (listener < 0 && !given->count && i)
			break;
		if (listener < 0)
			return complain(kind, host, *port);
		doors_listen(doors, kind, listener);
		buffer_printf(report, "listening %s %s:%d\n", door_names[kind], host, *port);
	}
	return true;
}

bool
sockets_open(struct options *options, struct doors *doors, struct buffer *report)
{
	for (enum door_kind kind = 0; kind < DOOR_COUNT; kind++)
		if (options->ports[kind] != PORT_OFF && !open_door(options, kind, doors, report))
			return false;
	return true;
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
find_host(const struct options *options, char host[HOST_SIZE])
{
	const struct in6_addr *first = &options->listen.list[0].base;

	if (options->public_url) {
		struct evhttp_uri *uri = must(evhttp_uri_parse(options->public_url));

		snprintf(host, HOST_SIZE, "%s", evhttp_uri_get_host(uri));
		evhttp_uri_free(uri);
	} else if (!options->listen.count) {
		snprintf(host, HOST_SIZE, "localhost");
	} else if (strcmp(host_text(first, host), "0.0.0.0") == 0 ||
	           IN6_IS_ADDR_UNSPECIFIED(first)) {
		gethostname(host, HOST_SIZE);
	}
}

static char *
address_text(const char *scheme, const char *host, int port, int usual_port, const char *end)
{
	if (port == PORT_OFF)
		return NULL;
	return port == usual_port ? must_format("%s%s%s", scheme, host, end)
	                          : must_format("%s%s:%d%s", scheme, host, port, end);
}

struct invitation
sockets_invitation(const struct options *options)
{
	const int *ports = options->ports;
	struct invitation invitation = { 0 };
	char host[HOST_SIZE];

	find_host(options, host);
	invitation.client_address =
		address_text("tls://", host, ports[DOOR_TLS], DEFAULT_TLS_PORT, "");
	if (!invitation.client_address)
		invitation.client_address =
			address_text("", host, ports[DOOR_PROTO], DEFAULT_PORT, "");

	invitation.page_url = options->public_url
	                              ? must(strdup(options->public_url))
	                              : address_text("https://", host, ports[DOOR_HTTPS], 443, "/");
	if (!invitation.page_url)
		invitation.page_url = address_text("http://", host, ports[DOOR_HTTP], 80, "/");

	const int bracket = *host == '[';

	if (ports[DOOR_TELNET] != PORT_OFF)
		invitation.telnet_address = must_format("%.*s %d", (int)strlen(host) - 2 * bracket,
		                                        host + bracket, ports[DOOR_TELNET]);
	return invitation;
}
