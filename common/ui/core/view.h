/* Reading a View. What is returned belongs to the view. */
#ifndef CORE_VIEW_H
#define CORE_VIEW_H

#include <stdbool.h>

#include "noughts.pb-c.h"

enum {
	VIEW_MOST_OFFERS = 250,
	VIEW_MOST_DIMMED = 32,
	VIEW_MOST_COLUMNS = 40,
	VIEW_MOST_ACROSS = 4
};

/* Drops the parts of an untrusted view that are incomplete, so that the rest can be relied on. */
void view_mend(View *view);

/* The first offer of that kind, or NULL. */
Offer *view_offer(const View *view, Action__KindCase kind);

/* The field that a form is asking for now, or NULL on any other screen. */
Field *view_field(const View *view);

bool view_is_thinking(const View *view);

/* Whether moves are made on this kind of screen. */
bool screen_takes_moves(Screen screen);

/* Whether it has a code or a link that is meant for showing to others. */
bool view_is_for_showing(const View *view);

/* The view's board, or NULL. */
Board *view_board(const View *view);

/* The number of the cell that the offer plays, or 0. */
uint32_t offer_cell(const Offer *offer);

/* How many of the offers are moves. They come first. */
size_t view_count_moves(const View *view);

/* The index of the cell in that row and column of the whole board. */
size_t board_index(const Board *board, unsigned row, unsigned column);

/* The number, from 1, of the part in which the next move must go; or 0 if there is a choice. */
size_t board_only_part_in_play(const Board *board);

bool board_is_winning(const Board *board, size_t index);

/* The columns that each of the sheet's cells needs. */
void sheet_measure(const Sheet *sheet, int widths[VIEW_MOST_COLUMNS]);

#endif
