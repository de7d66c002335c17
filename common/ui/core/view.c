#include "common/ui/core/view.h"

#include "common/base/text.h"

static bool
board_is_whole(const Board *board)
{
	const size_t parts = (size_t)board->parts_across * board->parts_across;

	if (!parts || !board->cells_across || board->parts_across > VIEW_MOST_ACROSS ||
	    board->cells_across > VIEW_MOST_ACROSS)
		return false;
	return board->n_cells == parts * board->cells_across * board->cells_across &&
	       board->n_numbers == board->n_cells && board->n_parts == (parts > 1 ? parts : 0);
}

static bool
sheet_is_whole(const Sheet *sheet)
{
	if (!sheet->heading || sheet->heading->n_cells > VIEW_MOST_COLUMNS)
		return false;
	for (size_t i = 0; i < sheet->n_rows; i++)
		if (sheet->rows[i]->n_cells != sheet->heading->n_cells)
			return false;
	return true;
}

void
view_mend(View *view)
{
	size_t offers = 0;
	size_t sheets = 0;

	for (size_t i = 0; i < view->n_offers && offers < VIEW_MOST_OFFERS; i++)
		if (view->offers[i]->action)
			view->offers[offers++] = view->offers[i];
	view->n_offers = offers;
	if (view->n_dimmed > VIEW_MOST_DIMMED)
		view->n_dimmed = VIEW_MOST_DIMMED;
	for (size_t i = 0; i < view->n_sheets; i++)
		if (sheet_is_whole(view->sheets[i]))
			view->sheets[sheets++] = view->sheets[i];
	view->n_sheets = sheets;

	if (view->table && view->table->n_seats != 2)
		view->table = NULL;
	for (size_t i = 0; view->tournament && i < view->tournament->n_tables; i++) {
		const Table *table = view->tournament->tables[i];

		if (table->n_seats != 2 || !table->board || !board_is_whole(table->board))
			view->tournament->n_tables = i;
	}
	if (view_board(view) && !board_is_whole(view->table->board))
		view->table->board = NULL;
}

Offer *
view_offer(const View *view, Action__KindCase kind)
{
	for (size_t i = 0; i < view->n_offers; i++)
		if (view->offers[i]->action->kind_case == kind)
			return view->offers[i];
	return NULL;
}

Field *
view_field(const View *view)
{
	if (view->screen != SCREEN_FORM || !view->n_offers || !view->offers[0]->n_fields)
		return NULL;
	return view->offers[0]->fields[0];
}

bool
view_is_thinking(const View *view)
{
	return view->table && view->table->thinking;
}

bool
screen_takes_moves(Screen screen)
{
	return screen == SCREEN_GAME || screen == SCREEN_PUZZLE || screen == SCREEN_EXPLORE;
}

bool
view_is_for_showing(const View *view)
{
	return view->invite || (view->tournament && !view->table) || *view->share_url ||
	       view->screen == SCREEN_SHARE;
}

Board *
view_board(const View *view)
{
	return view->table ? view->table->board : NULL;
}

uint32_t
offer_cell(const Offer *offer)
{
	return offer->action->kind_case == ACTION__KIND_PLACE ? offer->action->place->cell : 0;
}

size_t
view_count_moves(const View *view)
{
	size_t count = 0;

	while (count < view->n_offers && offer_cell(view->offers[count]))
		count++;
	return count;
}

size_t
board_index(const Board *board, unsigned row, unsigned column)
{
	const size_t across = board->cells_across;
	const size_t part = row / across * board->parts_across + column / across;

	return (part * across + row % across) * across + column % across;
}

size_t
board_only_part_in_play(const Board *board)
{
	size_t only = 0;

	for (size_t i = 0; i < board->n_parts; i++) {
		if (board->parts[i]->in_play && only)
			return 0;
		only = board->parts[i]->in_play ? i + 1 : only;
	}
	return only;
}

bool
board_is_winning(const Board *board, size_t index)
{
	for (size_t i = 0; i < board->n_winning; i++)
		if (board->winning[i] == board->numbers[index])
			return true;
	return false;
}

void
sheet_measure(const Sheet *sheet, int widths[VIEW_MOST_COLUMNS])
{
	for (size_t column = 0; column < sheet->heading->n_cells; column++) {
		widths[column] = text_width(sheet->heading->cells[column]);
		for (size_t i = 0; i < sheet->n_rows; i++) {
			const int width = text_width(sheet->rows[i]->cells[column]);

			if (width > widths[column])
				widths[column] = width;
		}
	}
}
