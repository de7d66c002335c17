/* Waiting for a quick match. The wait is the player's, and goes on whatever their windows show. */
#ifndef PLAY_QUICK_MATCH_H
#define PLAY_QUICK_MATCH_H

#include "server/house/state/state.h"

/* The player has no live table. If they wait on that board already, they keep their place. */
void quick_match_join(struct house *house, struct player *player, unsigned board);
void quick_match_leave(struct house *house, struct player *player);

/* Pairs the waiting players who suit each other, before the commit. */
void quick_match_run(struct house *house);

/* Counts those who wait on each board, after the commit. */
void quick_match_count(struct house *house);

#endif
