/* Bringing two people to one table. Each has one such live table at most. */
#ifndef PLAY_SEATING_H
#define PLAY_SEATING_H

#include "server/house/state/state.h"

/*
 * Opens a table for the two, X first, who need not be connected, and neither of whom is in a live
 * game. Each leaves any other live table, and keeps their own. `alert` is a literal.
 */
struct table *seating_pair(struct house *house, struct player *const players[2], Mode mode,
                           struct rules_row rules, const char *alert);

/* Seats the guest at an open invite, and takes both players there in the same way. */
void seating_join(struct house *house, struct table *invite, struct player *guest);

#endif
