/* The server's listening sockets, and the addresses that people are told to use. */
#ifndef SERVER_SOCKETS_H
#define SERVER_SOCKETS_H

#include "common/buffer.h"
#include "server/options.h"

/*
 * Listens at every door that is on, and settles ports that were 0. Adds a "listening" line for
 * each socket to `report`. On failure logs why.
 */
bool sockets_open(struct options *options, struct doors *doors, struct buffer *report);

/* A Unix socket that only this user may connect to, in place of any old one; or -1, with errno. */
int sockets_listen_local(const char *path);
int sockets_connect_local(const char *path);

/* What a friend must type or open. The caller frees each; NULL where there is no such door. */
struct invitation {
	char *client_address, *telnet_address, *page_url;
};

struct invitation sockets_invitation(const struct options *options);

#endif
