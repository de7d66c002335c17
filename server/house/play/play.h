/* The course of a game: its rules, start, moves and end. */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include "server/house/state/state.h"

/* These are for a table that the caller has already marked active. */
void play_begin(struct house *house, struct table *table, enum side starter);
/* `cell` must be legal. */
void play_move(struct house *house, struct table *table, unsigned cell);
/* Ends the game off the board, against `loser`; or as void, if it does not yet count, which in a
 * tournament is still to lose the point. */
void play_forfeit(struct house *house, struct table *table, enum side loser, Ending ending);
void play_void(struct house *house, struct table *table);
/* In a solo game in which the player has moved: goes back to before they last did. */
void play_take_back(struct house *house, struct table *table);
/* Goes back to Who starts; a quick match starts at once. */
void play_afresh(struct house *house, struct table *table);

/* Takes the player from the table. A game between two people is thereby resigned. */
void play_withdraw(struct house *house, struct table *table, struct player *player);

/* The same, when it is the player's own choice. */
void play_leave(struct house *house, struct table *table, struct player *player);

#endif
