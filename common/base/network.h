/* IP addresses, and ranges of them. IPv4 is held in its IPv6 form, so one rule serves both. */
#ifndef BASE_NETWORK_H
#define BASE_NETWORK_H

#include <netinet/in.h>
#include <stdbool.h>
#include <stddef.h>

enum { MOST_NETWORKS = 32, NETWORK_HOST_SIZE = 256 };

struct network {
	struct in6_addr base;
	unsigned bits;
};

struct networks {
	size_t count;
	struct network list[MOST_NETWORKS];
};

/* All of these return false for text, or a socket address, that is not IP. */
bool network_read_address(const char *text, struct in6_addr *address);
bool network_read_socket(const struct sockaddr *socket, struct in6_addr *address);

/* As proxies write one: perhaps in quotes or brackets, and with a port. */
bool network_read_hop(const char *text, struct in6_addr *address);

/* "10.0.0.0/8", "2001:db8::/32", or one address. */
bool network_read(const char *text, struct network *network);

bool network_holds(const struct network *network, const struct in6_addr *address);
bool networks_hold(const struct networks *networks, const struct in6_addr *address);

/* What counts as one visitor's address: all of IPv4, or the /64 of IPv6. */
struct in6_addr network_household(struct in6_addr address);

/* Returns `host`, with an IPv6 address in brackets. */
const char *network_text(const struct in6_addr *address, char host[NETWORK_HOST_SIZE]);

/* Returns `text`, in the one form that network_read() reads as this range. */
const char *network_range_text(const struct network *network, char text[NETWORK_HOST_SIZE]);

#endif
