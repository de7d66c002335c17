/* Renaming and deleting players, and taking them out of play. */
#ifndef PLAY_ACCOUNT_H
#define PLAY_ACCOUNT_H

#include "server/house/state/state.h"

/* Leaves no one waiting for a player who cannot come back. A live game is thereby resigned. */
void account_withdraw(struct house *house, struct player *player);

/* Does that too, and closes their own tables and their sessions. */
void account_erase(struct house *house, struct player *player);

/* A private server runs too little for guests and scripts to expire, so they go as they leave. */
void account_erase_throwaways(struct house *house);

/* Deletes some newcomers whose time is up. Returns whether there may be more. */
bool account_erase_expired(struct house *house);

/* `name` is a good one. */
void account_rename(struct house *house, struct player *player, const char *name);

#endif
