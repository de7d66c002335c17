/* The course of a game: its rules, start, moves and end. */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include "server/house/state/state.h"

/* The caller of each of these seven has already marked the table active. */
void play_begin(struct house *house, struct table *table, enum side starter);
/* `cell` must be legal. */
void play_move(struct house *house, struct table *table, unsigned cell);
/*
 * Ends the game against `loser` with no move, as by resignation. A game that does not yet count is
 * void, though in a tournament the point is still lost.
 */
void play_forfeit(struct house *house, struct table *table, enum side loser, Ending ending);
void play_void(struct house *house, struct table *table, Ending ending);
/* Begins a game from one that is open and has moves already. It is marked as helped. */
void play_from(struct house *house, struct table *table, const struct game *game);

/* Goes back to when that many moves had been made, at a table with one player. Likewise. */
void play_rewind(struct house *house, struct table *table, unsigned moves);

/* Opens a table for a puzzle or for exploring, and closes the player's idlest if they have too
 * many. */
struct table *play_open_fleeting(struct house *house, const struct player *player, Mode mode,
                                 struct rules_row rules);

/* Clears the table for another game. In some modes that starts at once. */
void play_afresh(struct house *house, struct table *table);

/* Closes the table, with `notice`, a literal, for the windows that are at it. */
void play_close(struct house *house, struct table *table, const char *notice);

/* Takes the player from the table. A game between two people is thereby resigned. */
void play_withdraw(struct house *house, struct table *table, struct player *player);

/* Takes the player from the table by their own choice, in the way that its mode has. */
void play_leave(struct house *house, struct table *table, struct player *player);

#endif
