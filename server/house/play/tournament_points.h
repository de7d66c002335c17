/* Counting a tournament's games. */
#ifndef PLAY_TOURNAMENT_POINTS_H
#define PLAY_TOURNAMENT_POINTS_H

#include "server/house/state/tournament.h"

/* Call this once for each game of a tournament, in the pass that ends it. */
void points_for_table(struct house *house, const struct table *table);

/* Sets `entrants` to those who play X and O in the next game of the match. */
void points_sides(const struct match *match, unsigned entrants[2]);

/* Counts a game that is not played. `forfeits` has a bit for each side that is absent. */
void points_for_forfeit(struct house *house, struct tournament *tournament, unsigned match,
                        unsigned forfeits);

/* Returns what comes next in the match, such as another game or its end. */
enum step points_step(const struct tournament *tournament, const struct match *match);

/* Whether that arena entrant's last game was a draw that earned nothing. */
bool points_were_withheld(const struct tournament *tournament, const struct entrant_row *entrant);

#endif
