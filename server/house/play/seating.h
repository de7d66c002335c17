/* Bringing two players to one table from wherever they are, and back again. */
#ifndef PLAY_SEATING_H
#define PLAY_SEATING_H

#include "server/house/state/state.h"

/*
 * Opens a table for the two, X first, who need not be connected, and neither of whom is in a game
 * with someone else. A game of their own is set aside. `alert` is a literal.
 */
struct table *seating_pair(struct house *house, struct player *const players[2], Mode mode,
                           struct rules_row rules, const char *alert);

/* Takes a player, who is not in a game with someone else, from any table that they have. */
void seating_make_way(struct house *house, struct player *player);

/* Takes a player who has no table back to any that was set aside for them. */
void seating_restore(struct house *house, struct player *player);

#endif
