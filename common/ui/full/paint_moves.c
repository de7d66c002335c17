/* The moves so far, which a wide window has room for. */
#include <stdio.h>

#include "common/ui/full/painting.h"

static bool
is_mistake(const Review *review, size_t number)
{
	for (size_t i = 0; review && i < review->n_mistakes; i++)
		if (review->mistakes[i] == number)
			return true;
	return false;
}

static void
paint_move(const struct painting *painting, size_t number, int x, int y)
{
	const Table *table = painting->view->table;
	const bool is_x = (number % 2 == 1) == (table->starter == MARK_X);
	const bool is_shown = number + 1 == table->move;
	char text[MOVES_WIDTH * 3];

	snprintf(text, sizeof text, "%s%2zu",
	         is_shown ? canvas_symbol(painting->canvas, "▸", ">") : " ", number);
	x += canvas_text(painting->canvas, x, y, MOVES_WIDTH, is_shown ? STYLE_ACCENT : STYLE_FAINT,
	                 text);
	snprintf(text, sizeof text, "  %c %u%s", is_x ? 'X' : 'O', table->moves[number - 1],
	         is_mistake(painting->view->review, number) ? "?" : "");
	canvas_text(painting->canvas, x, y, MOVES_WIDTH - 3, is_x ? STYLE_X : STYLE_O, text);
}

/* Of a long game, it shows those around the move that is on the board. */
void
paint_moves(const struct painting *painting, struct area area)
{
	const Table *table = painting->view->table;
	const size_t room = (size_t)area.height - 1;
	const size_t wanted_last = table->move + room / 2 > room ? table->move + room / 2 : room;
	const size_t last = wanted_last < table->n_moves ? wanted_last : table->n_moves;
	const size_t skipped = last > room ? last - room : 0;

	canvas_text(painting->canvas, area.x + 1, area.y, area.width, STYLE_FAINT, "Moves");
	for (size_t number = skipped + 1; number <= last; number++)
		paint_move(painting, number, area.x, area.y + (int)(number - skipped));
}
