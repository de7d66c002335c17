/* TLS for the doors that have it. */
#ifndef CORE_TLS_H
#define CORE_TLS_H

#include "server/doors/core/state.h"
#include "server/doors/core/transport.h"

/* On failure logs why, and keeps the certificate that it had. */
bool tls_load_certificate(struct doors *doors, const char *chain_file, const char *key_file);

/* Returns the Unix time at which the certificate, which must be loaded, expires. */
int64_t tls_expiry(const struct doors *doors);

/* The server's end of a new connection, for the caller to free. */
SSL *tls_new(struct doors *doors);

/* Takes over both. The handshake may or may not have been made. */
struct channel tls_channel(SSL *tls, int socket);

/* Sends close_notify, once, without waiting for an answer. */
void tls_say_goodbye(SSL *tls);

#endif
