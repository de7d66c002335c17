/* Counting a finished game: the table's score, the players' records and their ratings. */
#ifndef PLAY_SCORE_H
#define PLAY_SCORE_H

#include "server/house/state/state.h"

/* Call this once for each game, in the pass that ends it, so that all is one transaction. */
void score_game(struct house *house, struct table *table);

#endif
