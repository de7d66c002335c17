/* Listening sockets. Each function that makes one returns -1, with errno, on failure. */
#ifndef DOORS_SOCKETS_H
#define DOORS_SOCKETS_H

#include <event2/listener.h>
#include <netinet/in.h>
#include <stdbool.h>

/* A `port` of 0 is set to the free one that was found. */
int sockets_listen(const struct in6_addr *address, int *port);

/* A Unix socket that only this user may connect to, in place of any old one. */
int sockets_listen_local(const char *path);
int sockets_connect_local(const char *path);

/* The error callback for any listener. The loop must not run again once the listener is freed. */
void sockets_pause(struct evconnlistener *socket, void *unused);

#endif
