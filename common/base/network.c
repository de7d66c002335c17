#include "common/base/network.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ALL_BITS = 128, IPV4_BITS = 32, HOUSEHOLD_BYTES = 8 };

static struct in6_addr
from_ipv4(struct in_addr ipv4)
{
	struct in6_addr address = { .s6_addr = { [10] = 0xff, [11] = 0xff } };

	memcpy(&address.s6_addr[12], &ipv4, sizeof ipv4);
	return address;
}

bool
network_read_address(const char *text, struct in6_addr *address)
{
	struct in_addr ipv4;

	if (inet_pton(AF_INET, text, &ipv4) != 1)
		return inet_pton(AF_INET6, text, address) == 1;
	*address = from_ipv4(ipv4);
	return true;
}

bool
network_read_socket(const struct sockaddr *socket, struct in6_addr *address)
{
	if (socket->sa_family == AF_INET)
		*address = from_ipv4(((const struct sockaddr_in *)(const void *)socket)->sin_addr);
	else if (socket->sa_family == AF_INET6)
		*address = ((const struct sockaddr_in6 *)(const void *)socket)->sin6_addr;
	return socket->sa_family == AF_INET || socket->sa_family == AF_INET6;
}

bool
network_read(const char *text, struct network *network)
{
	const size_t length = strcspn(text, "/");
	const unsigned width = strchr(text, ':') ? ALL_BITS : IPV4_BITS;
	char address[INET6_ADDRSTRLEN + 1];
	unsigned long bits = width;

	snprintf(address, sizeof address, "%.*s", (int)length, text);
	if (text[length]) {
		const char *digits = text + length + 1;

		if (!*digits || digits[strspn(digits, "0123456789")])
			return false;
		bits = strtoul(digits, NULL, 10);
	}
	network->bits = (unsigned)bits + ALL_BITS - width;
	return bits <= width && network_read_address(address, &network->base);
}

bool
network_holds(const struct network *network, const struct in6_addr *address)
{
	const unsigned bytes = network->bits / 8;
	const unsigned rest = network->bits % 8;

	return memcmp(&network->base, address, bytes) == 0 &&
	       (!rest || !((network->base.s6_addr[bytes] ^ address->s6_addr[bytes]) >> (8 - rest)));
}

bool
networks_hold(const struct networks *networks, const struct in6_addr *address)
{
	for (size_t i = 0; i < networks->count; i++)
		if (network_holds(&networks->list[i], address))
			return true;
	return false;
}

struct in6_addr
network_household(struct in6_addr address)
{
	if (!IN6_IS_ADDR_V4MAPPED(&address))
		memset(&address.s6_addr[HOUSEHOLD_BYTES], 0, sizeof address - HOUSEHOLD_BYTES);
	return address;
}

const char *
network_text(const struct in6_addr *address, char host[NETWORK_HOST_SIZE])
{
	char text[INET6_ADDRSTRLEN];

	if (IN6_IS_ADDR_V4MAPPED(address))
		return inet_ntop(AF_INET, &address->s6_addr[12], host, NETWORK_HOST_SIZE);
	snprintf(host, NETWORK_HOST_SIZE, "[%s]", inet_ntop(AF_INET6, address, text, sizeof text));
	return host;
}

const char *
network_range_text(const struct network *network, char text[NETWORK_HOST_SIZE])
{
	struct in6_addr base = network->base;

	for (unsigned bit = network->bits; bit < ALL_BITS; bit++)
		base.s6_addr[bit / 8] &= (uint8_t) ~(0x80U >> bit % 8);

	const bool is_ipv4 = IN6_IS_ADDR_V4MAPPED(&base);

	inet_ntop(is_ipv4 ? AF_INET : AF_INET6, &base.s6_addr[is_ipv4 ? 12 : 0], text,
	          INET6_ADDRSTRLEN);
	if (network->bits < ALL_BITS)
		snprintf(text + strlen(text), sizeof "/4294967295", "/%u",
		         is_ipv4 ? network->bits - (ALL_BITS - IPV4_BITS) : network->bits);
	return text;
}

bool
network_read_hop(const char *text, struct in6_addr *address)
{
	char bare[INET6_ADDRSTRLEN + 1];
	const bool has_port = strchr(text, ':') == strrchr(text, ':');

	text += strspn(text, "\"[");
	snprintf(bare, sizeof bare, "%.*s", (int)strcspn(text, has_port ? ":\"" : "]%\""), text);
	return network_read_address(bare, address);
}
