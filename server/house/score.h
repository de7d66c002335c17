/* Counting a finished game: the table's score, the players' records and their ratings. */
#ifndef HOUSE_SCORE_H
#define HOUSE_SCORE_H

#include "server/house/state.h"

/* Once for each game, in the pass that ends it, so that all of it is one transaction. */
void score_game(struct house *house, struct table *table);

#endif
