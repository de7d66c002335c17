/* Counting a tournament's games. */
#ifndef PLAY_TOURNAMENT_POINTS_H
#define PLAY_TOURNAMENT_POINTS_H

#include "server/house/state/tournament.h"

/* Once for each game of a tournament, in the pass that ends it. */
void points_for_table(struct house *house, const struct table *table);

/* The entrant who is X in the next game of the match, and then the one who is O. */
void points_sides(const struct match *match, unsigned entrants[2]);

/* For a game of that match which is not played, as the sides in `forfeits`, one bit each, are not
 * there. */
void points_for_forfeit(struct house *house, struct tournament *tournament, unsigned match,
                        unsigned forfeits);

/* What comes next in the match. */
enum step points_step(const struct tournament *tournament, const struct match *match);

/* Whether that arena entrant's last game was a draw that earned nothing. */
bool points_were_withheld(const struct tournament *tournament, const struct entrant_row *entrant);

#endif
