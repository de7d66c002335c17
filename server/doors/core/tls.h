/* TLS for the doors that have it. */
#ifndef CORE_TLS_H
#define CORE_TLS_H

#include "server/doors/core/state.h"

/* On failure logs why, and keeps the certificate that it had. */
bool tls_load_certificate(struct doors *doors, const char *chain_file, const char *key_file);

/* Never NULL, or evhttp would serve plain text. The result owns `socket`, which may be -1. */
struct bufferevent *tls_accept(struct doors *doors, int socket);

/* Sends close_notify, once, without waiting for an answer. */
void tls_say_goodbye(struct bufferevent *wire);

#endif
