/* From the canvas to the terminal: only the cells that have changed. */
#include <string.h>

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

static uint32_t
hash_of(const struct cell *cell)
{
	uint32_t hash = 0x811c9dc5U ^ cell->style; /* FNV-1a */

	for (const char *byte = cell->text; *byte; byte++)
		hash = (hash * 0x01000193U) ^ (uint8_t)*byte;
	return hash * 0x01000193U;
}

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
	const uint32_t blank = hash_of(&(struct cell){ .text = " " });

	fit(columns, CANVAS_COLUMNS, &terminal->columns, &terminal->left);
	fit(rows, CANVAS_ROWS, &terminal->rows, &terminal->top);
	for (int y = 0; y < CANVAS_ROWS; y++)
		for (int x = 0; x < CANVAS_COLUMNS; x++)
			terminal->shown[y][x] = blank;
	buffer_add_text(out, "\033[m\033[2J");
}

/* Terminals disagree on the widths of many characters, but not of ASCII, lines and blocks. */
static bool
has_sure_width(const char *text)
{
	return !text[1] ||
	       (strlen(text) == 3 && text[0] == '\xe2' && text[1] >= '\x94' && text[1] <= '\x96');
}

void
terminal_update(struct terminal *terminal, const struct canvas *canvas, struct buffer *out)
{
	enum style pen = STYLE_PLAIN;

	for (int y = 0; y < terminal->rows; y++) {
		int cursor = -1;

		for (int x = 0; x < terminal->columns; x++) {
			const struct cell *cell = &canvas->cells[y][x];
			const uint32_t hash = hash_of(cell);
			const bool changed = terminal->shown[y][x] != hash;

			terminal->shown[y][x] = hash;
			if (!changed || !*cell->text)
				continue;
			if (cursor != x)
				buffer_printf(out, "\033[%d;%dH", terminal->top + y + 1,
				              terminal->left + x + 1);
			if (pen != cell->style)
				buffer_printf(out, "\033[0%sm",
				              canvas->colour ? styles[cell->style].colour
				                             : styles[cell->style].plain);
			buffer_add_text(out, cell->text);
			pen = cell->style;
			cursor = has_sure_width(cell->text) ? x + 1 : -1;
		}
	}
	if (pen != STYLE_PLAIN)
		buffer_add_text(out, "\033[m");
}
