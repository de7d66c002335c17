/* TLS for the doors that have it. The certificate is loaded through doors.h. */
#ifndef DOORS_TLS_H
#define DOORS_TLS_H

#include "server/doors/state.h"

/* Never NULL, or evhttp would serve plain text. The result owns `socket`, which may be -1. */
struct bufferevent *tls_accept(struct doors *doors, int socket);

#endif
