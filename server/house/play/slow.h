/* Games over days. Such a table is slow: no one need be present at it, and it is never live. */
#ifndef PLAY_SLOW_H
#define PLAY_SLOW_H

#include "server/house/state/state.h"

/* Opens a slow table with only its host, who is X, by the usual rules. */
struct table *slow_open(struct house *house, struct player *host);

/* Opens a slow table for the two, at which the receiver has yet to accept. */
struct table *slow_challenge(struct house *house, struct player *sender, struct player *receiver);

/* Returns the open challenge from the one to the other, or NULL. */
struct table *slow_find_challenge(struct house *house, int64_t sender, int64_t receiver);

/* Begins the first game at a slow table whose second player has just agreed. They move first. */
void slow_begin(struct house *house, struct table *table);

/* Makes a live table slow, with the clock that its rules give if that is long enough. */
void slow_convert(struct house *house, struct table *table);

#endif
