/* Games against Rival, and the rating that it follows. */
#ifndef PLAY_RIVAL_H
#define PLAY_RIVAL_H

#include "server/house/state/state.h"

/* Fixes Rival's strength as a solo game begins, before the player's habits are stored. */
void rival_set_strength(struct house *house, struct table *table);

/* Moves the player's rating after a game against Rival that counts, and notes it in `result`. */
void rival_rate(struct house *house, struct table *table, struct result_row *result);

/* Whether to end or restart the table's game would be to lose it. */
bool rival_is_under_way(const struct table *table);

#endif
