/* Renaming and deleting players, and taking them out of play. */
#ifndef PLAY_ACCOUNT_H
#define PLAY_ACCOUNT_H

#include "server/house/state/state.h"

/*
 * Takes the player out of everything in which others wait for them. A live game is resigned, and so
 * is a slow one if they are gone for good.
 */
void account_withdraw(struct house *house, struct player *player, bool for_good);

/* Withdraws the player, closes their own tables and sessions, and deletes them. */
void account_erase(struct house *house, struct player *player);

/* A private server runs too little for guests and scripts to expire, so they go as they leave. */
void account_erase_throwaways(struct house *house);

/* Deletes some newcomers whose time is up. Returns whether there may be more. */
bool account_erase_expired(struct house *house);

/* The caller has already checked `name`. */
void account_rename(struct house *house, struct player *player, const char *name);

#endif
