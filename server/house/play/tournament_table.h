/* The end of a tournament's tables. Those who leave one are shown the tournament. */
#ifndef PLAY_TOURNAMENT_TABLE_H
#define PLAY_TOURNAMENT_TABLE_H

#include "server/house/state/tournament.h"

/* Takes the player from their tournament's table, whose game is over. */
void tournament_release(struct house *house, struct table *table, struct player *player);

/* Closes it. The second does so only if its pause or its tournament is over, and says if it did. */
void tournament_close_table(struct house *house, struct table *table);
bool tournament_clear_table(struct house *house, struct table *table);

/* After the commit: if anyone has left a tournament's table, looks for their next game. */
void tournament_settle_table(struct house *house, const struct table *table);

#endif
