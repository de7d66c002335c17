/* From the canvas to the terminal: only the cells that have changed. */
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/term/canvas.h"

enum { LARGEST_WINDOW = 1000 };

/*
 * The parameters that select each style, with colour and without. Text colours are mid-tones, and
 * whatever has a background sets its foreground too, so they read on dark and light alike.
 */
static const struct {
	const char *colour, *plain;
} styles[STYLE_COUNT] = {
	[STYLE_PLAIN] = { "", "" },
	[STYLE_STRONG] = { ";1", ";1" },
	[STYLE_FAINT] = { ";38;5;244", "" },
	[STYLE_X] = { ";1;38;5;35", ";1" },
	[STYLE_O] = { ";1;38;5;33", ";1" },
	[STYLE_ACCENT] = { ";1;38;5;172", ";1" },
	[STYLE_ALERT] = { ";1;38;5;167", ";1" },
	[STYLE_CURSOR] = { ";1;38;5;16;48;5;220", ";1;7" },
	[STYLE_TILE_FREE] = { ";38;5;255;48;5;241", "" },
	[STYLE_TILE_SHUT] = { ";38;5;245;48;5;236", "" },
	[STYLE_TILE_X] = { ";1;38;5;231;48;5;28", ";1" },
	[STYLE_TILE_O] = { ";1;38;5;231;48;5;26", ";1" },
	[STYLE_TILE_X_WON] = { ";1;38;5;16;48;5;83", ";1;7" },
	[STYLE_TILE_O_WON] = { ";1;38;5;16;48;5;81", ";1;7" },
	[STYLE_TILE_X_PALE] = { ";38;5;108;48;5;22", "" },
	[STYLE_TILE_O_PALE] = { ";38;5;110;48;5;24", "" },
	[STYLE_QR] = { ";38;5;231;48;5;16", "" },
};

static void
fit(unsigned window, int most, int *size, int *margin)
{
	const int room = !window ? most : window < LARGEST_WINDOW ? (int)window : LARGEST_WINDOW;

	*size = room < most ? room : most;
	*margin = (room - *size) / 2;
}

void
terminal_reset(struct terminal *terminal, unsigned columns, unsigned rows, struct buffer *out)
{
	fit(columns, CANVAS_COLUMNS, &terminal->columns, &terminal->left);
	fit(rows, CANVAS_ROWS, &terminal->rows, &terminal->top);
	free(terminal->shown);
	terminal->shown = must_alloc((size_t)terminal->columns * (size_t)terminal->rows *
	                             sizeof *terminal->shown);
	buffer_add_text(out, "\033[m\033[2J");
}

/* Terminals disagree on the widths of many characters, but not of ASCII, lines and blocks. */
static bool
has_sure_width(uint32_t point)
{
	return point <= '~' || (point >= U'─' && point <= U'▟');
}

static void
move_to(struct buffer *out, int row, int column)
{
	buffer_add_text(out, "\033[");
	buffer_add_number(out, (uint64_t)row + 1);
	buffer_add_text(out, ";");
	buffer_add_number(out, (uint64_t)column + 1);
	buffer_add_text(out, "H");
}

static void
change_pen(struct buffer *out, enum style style, bool colour)
{
	buffer_add_text(out, "\033[0");
	buffer_add_text(out, colour ? styles[style].colour : styles[style].plain);
	buffer_add_text(out, "m");
}

static void
update_row(struct terminal *terminal, const struct canvas *canvas, int y, enum style *pen,
           struct buffer *out)
{
	uint32_t *shown = &terminal->shown[(size_t)y * (size_t)terminal->columns];
	int cursor = -1;

	if (memcmp(shown, canvas->cells[y], (size_t)terminal->columns * sizeof *shown) == 0)
		return;
	for (int x = 0; x < terminal->columns; x++) {
		const uint32_t cell = canvas->cells[y][x];
		const uint32_t point = cell & CELL_POINT;

		if (shown[x] == cell)
			continue;
		shown[x] = cell;
		if (point == CELL_RIGHT_HALF)
			continue;
		if (cursor != x)
			move_to(out, terminal->top + y, terminal->left + x);
		if (*pen != cell >> CELL_STYLE_SHIFT)
			change_pen(out, *pen = cell >> CELL_STYLE_SHIFT, canvas->colour);
		if (point & CELL_ACCENTED)
			buffer_add_text(out, canvas->accented[y][x]);
		else
			text_add_point(out, point ? (int32_t)point : ' ');
		cursor = has_sure_width(point) ? x + 1 : -1;
	}
}

void
terminal_update(struct terminal *terminal, const struct canvas *canvas, struct buffer *out)
{
	enum style pen = STYLE_PLAIN;

	for (int y = 0; y < terminal->rows; y++)
		update_row(terminal, canvas, y, &pen, out);
	if (pen != STYLE_PLAIN)
		buffer_add_text(out, "\033[m");
}
