/* A table with its game, as every screen that has the board shows it. */
#ifndef VIEW_GAME_VIEW_H
#define VIEW_GAME_VIEW_H

#include "server/house/view/draft.h"

/* Adds the table, its board, the notes on what has just happened, and the status. */
void game_view_describe(struct draft *draft, const struct session *viewer,
                        const struct table *table);

/* Adds only the table, its board, and notes of the last move and of where the next must go. */
Board *game_view_describe_board(struct draft *draft, const struct session *viewer,
                                const struct table *table);

/* Returns the cell that the view shows as a hint, or NO_CELL. */
unsigned game_view_hint(const struct table *table);

/* Offers every legal move, in order. */
void game_view_offer_moves(struct draft *draft, const struct game *game);

void game_view_offer_phrase(struct draft *draft, const char *hotkey, unsigned phrase, Slot slot);

#endif
