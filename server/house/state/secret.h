/* Keys and invite codes, in Crockford's base 32; and tags, the public numbers of players. */
#ifndef STATE_SECRET_H
#define STATE_SECRET_H

#include "server/house/state/ports.h"
#include "server/store/store.h"

enum { KEY_LENGTH = 16, CODE_LENGTH = 6 }; /* 80 and 30 bits */

/* Both write `length` characters and a NUL. */
void secret_make(const struct house_ports *ports, char *secret, size_t length);

/* Forgives letter case, spaces, hyphens, O for 0, and I or L for 1. False if that is not enough. */
bool secret_read(const char *typed, char *secret, size_t length);

void secret_hash(const char *key, uint8_t hash[STORE_HASH_SIZE]);

/* No two players share a tag. The first 9,000 have four digits, the next 90,000 five, and so on. */
uint64_t tag_of_player(int64_t id);

/* 0 if no id has that tag. */
int64_t tag_to_player(uint64_t tag);

#endif
