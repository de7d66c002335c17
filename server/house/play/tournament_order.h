/* The order in which a tournament's matches are played. */
#ifndef PLAY_TOURNAMENT_ORDER_H
#define PLAY_TOURNAMENT_ORDER_H

#include "server/house/state/tournament.h"

/* Whether that entrant has games to come, and is not known to be absent. */
bool order_is_ready(const struct tournament *tournament, unsigned entrant);

/* Whether the match is open, and neither of its players is absent. */
bool order_is_playable(const struct tournament *tournament, const struct match *match);

/*
 * Returns the match that the entrant plays next: the one that they are in the middle of, or else
 * their earliest, with those of absentees last. Returns NULL if they have none.
 */
const struct match *order_next(const struct tournament *tournament, unsigned entrant);

/* Whether nothing that could be played comes before this open match, for either of its sides. */
bool order_is_due(const struct tournament *tournament, const struct match *match);

/* The earliest round that is still being played. A match that has been put off does not count. */
unsigned order_round(const struct tournament *tournament);

/* Returns the table of an open match, whose game may just have ended; or NULL. */
const struct table *order_table_of(const struct house *house, const struct tournament *tournament,
                                   const struct match *match);

#endif
