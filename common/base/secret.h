/* Keys and codes, in Crockford's base 32. */
#ifndef BASE_SECRET_H
#define BASE_SECRET_H

#include <stdbool.h>
#include <stddef.h>

enum { KEY_LENGTH = 16, CODE_LENGTH = 6 }; /* 80 and 30 bits */
enum { KEY_TEXT_SIZE = KEY_LENGTH + KEY_LENGTH / 4 };

/* Turns `length` random bytes into as many characters, in place, and adds a NUL. */
void secret_spell(char *secret, size_t length);

/* Forgives letter case, spaces, hyphens, O for 0, and I or L for 1. False if that is not enough. */
bool secret_read(const char *typed, char *secret, size_t length);

/* A key as people see it, in groups of four; "" for "". Returns `text`. */
char *secret_group(const char *key, char text[KEY_TEXT_SIZE]);

/* A new key, in that form. */
void secret_new_key(char text[KEY_TEXT_SIZE]);

#endif
