/* A session over a WebSocket: each text message is one message of the protocol, in JSON. */
#ifndef WEB_SOCKET_H
#define WEB_SOCKET_H

#include "server/doors/web/http.h"

/* GET /socket. */
void socket_open(struct http_link *link);

#endif
