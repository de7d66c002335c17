/* The key inside a client's certificate, which stays the same when the certificate is renewed. */
#ifndef TERMINAL_SSH_CERTIFICATE_H
#define TERMINAL_SSH_CERTIFICATE_H

#include <libssh/libssh.h>

#include "server/house/house.h"

/* Writes the SHA-256 that the key has without its certificate. False if `key` is no certificate. */
bool ssh_certificate_hash_key(ssh_key key, uint8_t fingerprint[FINGERPRINT_SIZE]);

#endif
