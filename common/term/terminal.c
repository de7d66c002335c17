/* From the canvas to the terminal: only the cells that have changed. */
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/term/canvas.h"

enum { LARGEST_WINDOW = 999, MOST_BYTES_FOR_A_CELL = 64 };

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
	const int room = window < LARGEST_WINDOW ? (int)window : LARGEST_WINDOW;

	*size = room < most ? room : most;
	*margin = (room - *size) / 2;
}

void
terminal_reset(struct terminal *terminal, unsigned columns, unsigned rows, struct buffer *out)
{
	fit(columns ? columns : ROOMY_COLUMNS, CANVAS_COLUMNS, &terminal->columns, &terminal->left);
	fit(rows ? rows : ROOMY_ROWS, CANVAS_ROWS, &terminal->rows, &terminal->top);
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

static uint8_t *
put_place(uint8_t *at, int place, char ending)
{
	if (place >= 100)
		*at++ = (uint8_t)('0' + place / 100);
	if (place >= 10)
		*at++ = (uint8_t)('0' + place / 10 % 10);
	*at++ = (uint8_t)('0' + place % 10);
	*at = (uint8_t)ending;
	return at + 1;
}

static uint8_t *
put_text(uint8_t *at, const char *text)
{
	return (uint8_t *)stpcpy((char *)at, text);
}

static void
update_row(struct terminal *terminal, const struct canvas *canvas, int y, enum style *pen,
           struct buffer *out)
{
	uint32_t *shown = &terminal->shown[(size_t)y * (size_t)terminal->columns];
	int cursor = -1;

	if (memcmp(shown, canvas->cells[y], (size_t)terminal->columns * sizeof *shown) == 0)
		return;

	uint8_t *at = buffer_room(out, (size_t)terminal->columns * MOST_BYTES_FOR_A_CELL);

	for (int x = 0; x < terminal->columns; x++) {
		const uint32_t cell = canvas->cells[y][x];
		const uint32_t point = cell & CELL_POINT;

		if (shown[x] == cell)
			continue;
		shown[x] = cell;
		if (point == CELL_RIGHT_HALF)
			continue;
		if (cursor != x)
			at = put_place(put_place(put_text(at, "\033["), terminal->top + y + 1, ';'),
			               terminal->left + x + 1, 'H');
		if (*pen != cell >> CELL_STYLE_SHIFT) {
			*pen = cell >> CELL_STYLE_SHIFT;
			at = put_text(at, "\033[0");
			at = put_text(put_text(at, canvas->colour ? styles[*pen].colour
			                                          : styles[*pen].plain),
			              "m");
		}
		if (point <= '~')
			*at++ = point ? (uint8_t)point : ' ';
		else if (point & CELL_ACCENTED)
			at = put_text(at, canvas->accented[y][x]);
		else
			at += text_encode((int32_t)point, (char *)at);
		cursor = has_sure_width(point) ? x + 1 : -1;
	}
	buffer_fill_to(out, at);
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
