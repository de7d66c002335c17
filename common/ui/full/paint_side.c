/* What stands beside a page, or above it: a QR code, or a tournament's games in play. */
#include "common/ui/full/painting.h"

#include <string.h>

enum {
	QR_MARGIN = 4,
	LEAST_QR_MARGIN = 2,
	SIDE_WIDTH = 36,
	GAME_WIDTH = SIDE_WIDTH / 2,
	NARROWEST_ROUND = 22
};

static bool
is_light(const Link *link, size_t x, size_t y)
{
	return y >= link->n_qr || x >= strnlen(link->qr[y], link->n_qr) || link->qr[y][x] != '#';
}

/* The standard asks for four, and most cameras manage with two. */
static size_t
find_margin(const Link *link, struct area area)
{
	const int room = area.width < 2 * area.height ? area.width : 2 * area.height;
	const int margin = (room - (int)link->n_qr) / 2;

	return margin > QR_MARGIN         ? QR_MARGIN
	       : margin > LEAST_QR_MARGIN ? (size_t)margin
	                                  : LEAST_QR_MARGIN;
}

/* Two modules to a cell, and the light ones are drawn, which suits a dark terminal too. */
int
paint_qr(struct canvas *canvas, const Link *link, struct area area)
{
	static const char *const blocks[] = { " ", "▀", "▄", "█" };
	const size_t margin = find_margin(link, area);
	const size_t side = link->n_qr + 2 * margin;

	if (canvas->ascii || side > (size_t)area.width)
		return 0;
	for (size_t y = 0; y < side; y += 2)
		for (size_t x = 0; x < side; x++)
			canvas_fill(canvas,
			            (struct area){ area.x + (area.width - (int)side) / 2 + (int)x,
			                           area.y + (int)y / 2, 1, 1 },
			            STYLE_QR,
			            blocks[is_light(link, x - margin, y - margin) +
			                   2 * is_light(link, x - margin, y + 1 - margin)]);
	return (int)(side + 1) / 2;
}

static void
paint_mark(struct canvas *canvas, int x, int y, int width, const Board *board, size_t index)
{
	static const enum style tiles[][2] = { { STYLE_TILE_FREE, STYLE_TILE_FREE },
		                               { STYLE_TILE_X, STYLE_TILE_X_WON },
		                               { STYLE_TILE_O, STYLE_TILE_O_WON } };
	const Mark mark =
		(size_t)board->cells[index] < COUNT_OF(tiles) ? board->cells[index] : MARK_NONE;
	const Mark owner = board->n_parts
	                           ? board->parts[index / (board->n_cells / board->n_parts)]->winner
	                           : MARK_NONE;
	const enum style style = tiles[owner == MARK_X || owner == MARK_O ? owner : mark]
				      [board_is_winning(board, index)];

	canvas_fill(canvas, (struct area){ x, y, width, 1 }, style, " ");
	canvas_centre(canvas, x, y, width, style,
	              mark == MARK_X   ? "X"
	              : mark == MARK_O ? "O"
	                               : canvas_symbol(canvas, "·", "."));
}

static int
game_height(const Board *board)
{
	return 2 + (int)(board->parts_across * (board->cells_across + 1));
}

static void
paint_game(struct canvas *canvas, int x, int y, const Table *table)
{
	const Board *board = table->board;
	const unsigned across = board->parts_across * board->cells_across;
	const int width = board->n_parts ? 1 : 3;

	canvas_text(canvas, x, y, GAME_WIDTH - 1, STYLE_X, table->seats[0]->display);
	canvas_text(canvas, x, y + 1, GAME_WIDTH - 1, STYLE_O, table->seats[1]->display);
	for (unsigned row = 0; row < across; row++)
		for (unsigned column = 0; column < across; column++)
			paint_mark(canvas,
			           x + (int)column * width + (int)(column / board->cells_across),
			           y + 2 + (int)(row + row / board->cells_across), width, board,
			           board_index(board, row, column));
}

int
paint_side_width(const struct painting *painting)
{
	const View *view = painting->view;

	if (!painting->roomy || view->screen != SCREEN_PROJECTOR || !view->tournament)
		return 0;

	const bool has_qr = view->link && !painting->canvas->ascii && !view->tournament->n_tables;
	const int for_qr = has_qr ? (int)view->link->n_qr + 2 * QR_MARGIN + 1 : 0;
	int room = painting->canvas->columns;

	for (size_t pairs = view->tournament->n_bracket; pairs; pairs /= 2)
		room -= NARROWEST_ROUND;
	if (room < SIDE_WIDTH || (!view->tournament->n_tables && !has_qr))
		return 0;
	return for_qr > SIDE_WIDTH && room - for_qr >= MENU_WIDTH ? for_qr : SIDE_WIDTH;
}

void
paint_side(const struct painting *painting, struct area area)
{
	const Tournament *tournament = painting->view->tournament;

	if (!tournament->n_tables && painting->view->link)
		paint_qr(painting->canvas, painting->view->link, area);
	for (size_t i = 0; i < tournament->n_tables; i++) {
		const int height = game_height(tournament->tables[i]->board);
		const int y = (int)i / 2 * height;

		if (y + height - 1 <= area.height)
			paint_game(painting->canvas, area.x + 1 + (int)i % 2 * GAME_WIDTH,
			           area.y + y, tournament->tables[i]);
	}
}
