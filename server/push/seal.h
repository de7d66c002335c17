/* The cryptography of Web Push: RFC 8291 hides a message, and RFC 8292 says who sent it. */
#ifndef PUSH_SEAL_H
#define PUSH_SEAL_H

#include <openssl/evp.h>
#include <stdbool.h>

#include "common/base/buffer.h"

enum { SEAL_SALT_SIZE = 16, SEAL_AUTH_SIZE = 16, SEAL_POINT_SIZE = 65 };

/* A device's half of the keys. */
struct seal_receiver {
	uint8_t point[SEAL_POINT_SIZE], auth[SEAL_AUTH_SIZE];
};

/* Returns base64url with no padding, which the caller frees. */
char *seal_encode(const void *bytes, size_t size);

/* Returns false unless `text` (untrusted) is the base64url of exactly `size` bytes. */
bool seal_decode(const char *text, uint8_t *bytes, size_t size);

/* Returns false unless the two (untrusted) are a point on the curve and a secret. */
bool seal_read_receiver(const char *p256dh, const char *auth, struct seal_receiver *receiver);

/* The caller frees what these two return. The second is the key's public half, in base64url. */
EVP_PKEY *seal_new_key(void);
char *seal_public_key(const EVP_PKEY *key);

/* Adds `text`, encrypted, to `out`. The key and the salt must never be used for another message. */
void seal_encrypt(const struct seal_receiver *receiver, EVP_PKEY *key,
                  const uint8_t salt[SEAL_SALT_SIZE], const char *text, struct buffer *out);

/* Returns the Authorization header's value for that push service, which the caller frees. */
char *seal_authorize(EVP_PKEY *signer, const char *origin, const char *contact, int64_t expires_at);

#endif
