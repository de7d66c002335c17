/* Where a server is. */
#ifndef LINK_ADDRESS_H
#define LINK_ADDRESS_H

#include <stdbool.h>

struct address {
	char host[256]; /* in lower case; "" is this user's private server */
	char port[8];
	bool tls;
	const char *socket; /* with no host: that of some other private server, or NULL */
};

/* Reads "[tls://]HOST[:PORT]". On failure logs why. */
bool address_read(const char *given, struct address *address);

#endif
