/* The board, as tiles: one for each cell, or on a board of many parts, one for each part. */
#include <stdio.h>
#include <string.h>

#include "common/ui/full/paint.h"
#include "common/ui/full/painting.h"

enum { SHAPE_COLUMNS = 7, SHAPE_ROWS = 3 };

/* clang-format off */
static const char *const x_pixels[] = {
	"##   ##",
	" ## ## ",
	"  ###  ",
	"  ###  ",
	" ## ## ",
	"##   ##",
	NULL,
};

static const char *const o_pixels[] = {
	" ##### ",
	"##   ##",
	"##   ##",
	"##   ##",
	"##   ##",
	" ##### ",
	NULL,
};
/* clang-format on */

static const char *const x_ascii[SHAPE_ROWS] = { " \\\\ // ", "  >X<  ", " // \\\\ " };
static const char *const o_ascii[SHAPE_ROWS] = { " .---. ", "(  O  )", " '---' " };

/* The offer that plays the cell, from 1, or 0. */
static size_t
target_of(const struct painting *painting, uint32_t number)
{
	for (size_t i = 0; i < painting->view->n_offers; i++)
		if (offer_cell(painting->view->offers[i]) == number)
			return i + 1;
	return 0;
}

/* Once there is a line, the marks outside it pale. */
static enum style
mark_style(const Board *board, Mark mark, bool winning)
{
	if (winning)
		return mark == MARK_X ? STYLE_TILE_X_WON : STYLE_TILE_O_WON;
	if (board->n_winning)
		return mark == MARK_X ? STYLE_TILE_X_PALE : STYLE_TILE_O_PALE;
	return mark == MARK_X ? STYLE_TILE_X : STYLE_TILE_O;
}

static void
paint_mark(struct canvas *canvas, const Board *board, struct area tile, Mark mark, bool winning)
{
	const enum style style = mark_style(board, mark, winning);
	const int scale = !canvas->ascii && tile.height >= 2 * SHAPE_ROWS + 2 ? 2 : 1;
	const int x = tile.x + (tile.width - scale * SHAPE_COLUMNS) / 2;
	const int y = tile.y + (tile.height - scale * SHAPE_ROWS) / 2;
	const int middle = tile.y + tile.height / 2;

	canvas_fill(canvas, tile, style, " ");
	if (tile.width < SHAPE_COLUMNS + 2 || tile.height < SHAPE_ROWS) {
		canvas_centre(canvas, tile.x, middle, tile.width, style,
		              mark == MARK_X ? "X" : "O");
	} else if (canvas->ascii) {
		for (int row = 0; row < SHAPE_ROWS; row++)
			canvas_text(canvas, x, y + row, SHAPE_COLUMNS, style,
			            (mark == MARK_X ? x_ascii : o_ascii)[row]);
	} else {
		canvas_pixels(canvas, x, y, scale, style, mark == MARK_X ? x_pixels : o_pixels);
	}
	if (winning && tile.width >= 3) {
		canvas_text(canvas, tile.x, middle, 1, style, "[");
		canvas_text(canvas, tile.x + tile.width - 1, middle, 1, style, "]");
	}
}

static void
paint_last_move(struct canvas *canvas, struct area tile, enum style style)
{
	canvas_text(canvas, tile.x + tile.width - 1 - (tile.width > SHAPE_COLUMNS), tile.y, 1,
	            style, canvas_symbol(canvas, "•", "*"));
}

/* It goes under the square's number, or where there is no room, in its place. */
static void
paint_prospect(struct canvas *canvas, struct area tile, enum style style, const char *label,
               const Prospect *prospect)
{
	enum { EVEN = 50 };
	const int middle = tile.y + (tile.height - 1) / 2;
	char figure[16];

	snprintf(figure, sizeof figure, "%u%s", prospect->chances, tile.width > 3 ? "%" : "");
	if (tile.height > 1)
		canvas_centre(canvas, tile.x, middle, tile.width, style, label);
	canvas_centre(canvas, tile.x, middle + (tile.height > 1), tile.width, style,
	              !prospect->proved           ? figure
	              : prospect->chances > EVEN  ? "W"
	              : prospect->chances == EVEN ? "D"
	                                          : "L");
}

/* `label` is what the cell shows while it is free, in the style `free`. */
static void
paint_cell(const struct painting *painting, const Board *board, size_t index, struct area tile,
           enum style free, const char *label)
{
	struct canvas *canvas = painting->canvas;
	const uint32_t number = board->numbers[index];
	const size_t target = target_of(painting, number);
	const enum style style =
		target && target - 1 == painting->full->cursor ? STYLE_CURSOR : free;

	canvas_target(canvas, tile, target ? target : TARGET_CELLS + index);
	if (board->cells[index] != MARK_NONE) {
		const bool winning = board_is_winning(board, index);

		paint_mark(canvas, board, tile, board->cells[index], winning);
		if (number == board->last)
			paint_last_move(canvas, tile,
			                mark_style(board, board->cells[index], winning));
		return;
	}
	canvas_fill(canvas, tile, style, " ");
	if (target && painting->view->offers[target - 1]->prospect && tile.width >= 3) {
		paint_prospect(canvas, tile, style, label,
		               painting->view->offers[target - 1]->prospect);
		return;
	}
	canvas_centre(canvas, tile.x, tile.y + tile.height / 2, tile.width, style, label);
	if (number == board->hint && tile.height > 1)
		canvas_centre(canvas, tile.x, tile.y + tile.height / 2 + 1, tile.width, style,
		              "best");
	else if (number == board->hint)
		canvas_text(canvas, tile.x + tile.width - 1, tile.y, 1, style, "!");
}

static bool
part_holds(const Board *board, size_t first, size_t count, uint32_t number)
{
	for (size_t i = first; i < first + count; i++)
		if (board->numbers[i] == number)
			return true;
	return false;
}

static void
paint_caption(struct canvas *canvas, struct area tile, const char *digit, bool lit,
              const char *remark)
{
	const int width = (int)strlen(remark);

	canvas_text(canvas, tile.x, tile.y, 1, lit ? STYLE_CURSOR : STYLE_TILE_SHUT, digit);
	canvas_text(canvas, tile.x + tile.width - width, tile.y, width, STYLE_CURSOR, remark);
}

static void
paint_part(const struct painting *painting, const Board *board, size_t index, struct area tile)
{
	struct canvas *canvas = painting->canvas;
	const Part *part = board->parts[index];
	const int across = (int)board->cells_across;
	const size_t count = board->n_cells / board->n_parts;
	const char digit[] = { (char)('1' + index), '\0' };
	const size_t pending = (size_t)(*painting->full->pending - '1');
	const bool narrowed = pending < board->n_parts && board->parts[pending]->in_play;
	const bool lit = narrowed ? index == pending : part->in_play;
	const enum style style = lit ? STYLE_TILE_FREE : STYLE_TILE_SHUT;
	const int width = tile.width / across;
	const int height = tile.height > across ? (tile.height - 1) / across : 1;
	const bool has_last = part_holds(board, index * count, count, board->last);
	const bool is_next =
		paint_current(painting) && paint_current(painting)->sends_to >> index & 1;
	const char *dot = is_next && tile.height <= across ? "+" : canvas_symbol(canvas, "·", ".");

	/* A part that has just been won still shows its squares, and so the move that won it. */
	if (part->winner != MARK_NONE && (part->winning || !has_last)) {
		paint_mark(canvas, board, tile, part->winner, part->winning);
		canvas_target(canvas, tile, TARGET_CELLS + index * count);
		if (has_last)
			paint_last_move(canvas, tile, mark_style(board, part->winner, true));
		return;
	}
	canvas_fill(canvas, tile, part->winner ? mark_style(board, part->winner, false) : style,
	            " ");
	if (tile.height > across)
		paint_caption(canvas, tile, digit, lit, is_next ? "next" : "");
	for (int i = 0; i < (int)count; i++) {
		const struct area cell = {
			tile.x + (tile.width - width * across + 1) / 2 + i % across * width,
			tile.y + (tile.height - height * across + 1) / 2 + i / across * height,
			width, height
		};
		const char number[] = { *digit, (char)('1' + i), '\0' };
		const bool is_set_off =
			lit && width < 3 && i % 2; /* where there is no room for a space */

		paint_cell(painting, board, index * count + (size_t)i, cell,
		           is_set_off ? STYLE_TILE_SHUT : style,
		           lit || board->numbers[index * count + (size_t)i] == board->hint ? number
		                                                                           : dot);
	}
}

/* Without colour the tiles have no edges, so lines run between them. */
static void
paint_lines(struct canvas *canvas, struct area area, int step_x, int step_y)
{
	for (int y = step_y - 1; y < area.height; y += step_y)
		canvas_fill(canvas, (struct area){ area.x, area.y + y, area.width, 1 }, STYLE_PLAIN,
		            canvas_symbol(canvas, "─", "-"));
	for (int x = step_x - 1; x < area.width; x += step_x)
		for (int y = 0; y < area.height; y++)
			canvas_text(canvas, area.x + x, area.y + y, 1, STYLE_PLAIN,
			            y % step_y == step_y - 1 ? canvas_symbol(canvas, "┼", "+")
			                                     : canvas_symbol(canvas, "│", "|"));
}

void
paint_board(const struct painting *painting, const Board *board, struct area area)
{
	const int across = (int)(board->n_parts ? board->parts_across : board->cells_across);
	const int gap = painting->roomy && painting->canvas->colour ? 2 : 1;
	const int step_x = (area.width + gap) / across;
	const int step_y = (area.height + 1) / across;

	if (!painting->canvas->colour)
		paint_lines(
			painting->canvas,
			(struct area){ area.x, area.y, step_x * across - 1, step_y * across - 1 },
			step_x, step_y);
	for (int i = 0; i < across * across; i++) {
		const struct area tile = { area.x + i % across * step_x,
			                   area.y + i / across * step_y, step_x - gap, step_y - 1 };
		char number[16];

		snprintf(number, sizeof number, "%u", board->numbers[i]);
		if (board->n_parts)
			paint_part(painting, board, (size_t)i, tile);
		else
			paint_cell(painting, board, (size_t)i, tile,
			           board->n_winning ? STYLE_TILE_SHUT : STYLE_TILE_FREE, number);
	}
}
