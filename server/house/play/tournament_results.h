/* The results of a tournament's games, and the matches that they decide. */
#ifndef PLAY_TOURNAMENT_RESULTS_H
#define PLAY_TOURNAMENT_RESULTS_H

#include "server/house/state/tournament.h"

/* Call this once for each game of a tournament, in the pass that ends it. */
void results_count_table(struct house *house, struct table *table);

/* Counts the match's next game, unplayed. `absent` has a bit for each of its sides that is. */
void results_forfeit(struct house *house, struct tournament *tournament, struct match *match,
                     unsigned absent);

/* Decides each match that needs no more play, as when one of its players has left. */
void results_settle(struct house *house, struct tournament *tournament);

/* Returns the forfeited games of the match that its host could give back, as bits. */
uint32_t results_to_give_back(const struct tournament *tournament, const struct match *match);

/* Takes one of those out of the scores, so that it is called again. */
void results_give_back(struct house *house, struct tournament *tournament, struct match *match,
                       unsigned game);

/* Returns what comes next in a match whose sides are known, such as another game or its end. */
enum step results_step(const struct tournament *tournament, const struct match *match);

#endif
