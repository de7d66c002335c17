/* Waiting for a quick match. The wait is the player's, and goes on whatever their windows show. */
#ifndef PLAY_QUICK_MATCH_H
#define PLAY_QUICK_MATCH_H

#include "server/house/state/state.h"

/* For a player with no live table. If they wait on that board already, they keep their place. */
void quick_match_join(struct house *house, struct player *player, unsigned board);
void quick_match_leave(struct house *house, struct player *player);

/* Pairs whom it can, before the commit. */
void quick_match_run(struct house *house);

/* Sets `waiting`, after it. */
void quick_match_count(struct house *house);

#endif
