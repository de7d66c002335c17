/* This device's key for one server: in a file for a saved player, and otherwise in memory. */
#ifndef LINK_KEYRING_H
#define LINK_KEYRING_H

#include "client/link/address.h"
#include "noughts.pb-c.h"

struct keyring;

/* `profile` is NULL for the user's usual player. Unless `saves`, no file is read or written. */
struct keyring *keyring_open(const struct address *address, const char *profile, bool saves);

/* A bot's saved player is apart from any person's of that name. With no `name`, nothing is saved.
 */
struct keyring *keyring_open_bot(const struct address *address, const char *name);

/* Whether it has a key that has, or may have, a player. */
bool keyring_has_player(const struct keyring *keyring);
void keyring_close(struct keyring *keyring);

/* Fills in the keys of a Hello, as they are saved now. They last until the next call here. */
void keyring_greet(struct keyring *keyring, Hello *hello);

/* Whether the key that a Hello was refused for was only a guess, so that another Hello is due. */
bool keyring_guessed(struct keyring *keyring);

/* Keeps what the server has said. `asked` if the player did. False if it could not be saved. */
bool keyring_follow(struct keyring *keyring, const Identity *identity, bool asked);

#endif
