/* A grid of cells to draw on, and the bytes that make a terminal match it. */
#ifndef TERM_CANVAS_H
#define TERM_CANVAS_H

#include <stdbool.h>

#include "common/base/buffer.h"

/* However large the window, the picture is no larger than this, and is centred in it. */
enum { CANVAS_COLUMNS = 120, CANVAS_ROWS = 42 };

/* The least that has room for the full layout, and the size of a window that gives none. */
enum { ROOMY_COLUMNS = 80, ROOMY_ROWS = 24 };

enum style {
	STYLE_PLAIN,
	STYLE_STRONG,
	STYLE_FAINT,
	STYLE_X,
	STYLE_O,
	STYLE_ACCENT,
	STYLE_ALERT,
	STYLE_CURSOR,
	STYLE_TILE_FREE,
	STYLE_TILE_SHUT,
	STYLE_TILE_X,
	STYLE_TILE_O,
	STYLE_TILE_X_WON,
	STYLE_TILE_O_WON,
	STYLE_TILE_X_PALE,
	STYLE_TILE_O_PALE,
	STYLE_QR,
	STYLE_COUNT,
};

/*
 * A cell is its style and its code point, in one word, so that rows are cleared and compared at a
 * stroke. A blank one is 0. A character with accents has a hash, and its text is kept beside.
 */
enum {
	CELL_STYLE_SHIFT = 24,
	CELL_POINT = (1 << CELL_STYLE_SHIFT) - 1,
	CELL_ACCENTED = 1 << 23,
	CELL_RIGHT_HALF = 1,
	CELL_TEXT_SIZE = 16
};

struct canvas {
	int columns, rows;
	bool ascii, colour;
	int clip_top, clip_bottom; /* drawing is kept to the rows from one up to the other */
	uint32_t cells[CANVAS_ROWS][CANVAS_COLUMNS];
	uint16_t targets[CANVAS_ROWS]
			[CANVAS_COLUMNS]; /* what a click picks, from 1; 0 is nothing */
	char accented[CANVAS_ROWS][CANVAS_COLUMNS][CELL_TEXT_SIZE];
};

struct area {
	int x, y, width, height;
};

/* What a terminal shows. All zeros is a fresh one. */
struct terminal {
	int columns, rows; /* of the picture */
	int left, top;     /* its place in the window */
	uint32_t *shown;   /* its cells, row by row; the owner frees them */
};

void canvas_clear(struct canvas *canvas, const struct terminal *terminal, bool ascii, bool colour);

/* Draws `text` (untrusted), cut short with an ellipsis to `width`. Returns the columns used. */
int canvas_text(struct canvas *canvas, int x, int y, int width, enum style style, const char *text);
void canvas_centre(struct canvas *canvas, int x, int y, int width, enum style style,
                   const char *text);
void canvas_fill(struct canvas *canvas, struct area area, enum style style, const char *glyph);
void canvas_box(struct canvas *canvas, struct area area, enum style style);
void canvas_target(struct canvas *canvas, struct area area, size_t target);

/* Draws rows of '#' and ' ', ending in NULL, as pixels: at a scale of 1, two to a cell. */
void canvas_pixels(struct canvas *canvas, int x, int y, int scale, enum style style,
                   const char *const *rows);

/* Where flowing text has got to within an area. `y` goes on counting past the bottom. */
struct flow {
	struct area area;
	int x, y;
};

/* Draws `text` (untrusted) from there on, after a space, wrapping between words. */
void canvas_flow(struct canvas *canvas, struct flow *flow, enum style style, const char *text);

/* `fancy`, or `plain` in ASCII. */
const char *canvas_symbol(const struct canvas *canvas, const char *fancy, const char *plain);

/* Clears the terminal, and centres the picture in a window of any size; 0 is unknown. */
void terminal_reset(struct terminal *terminal, unsigned columns, unsigned rows, struct buffer *out);

static inline bool
terminal_is_roomy(const struct terminal *terminal)
{
	return terminal->columns >= ROOMY_COLUMNS && terminal->rows >= ROOMY_ROWS;
}

/* Sends the cells that differ. */
void terminal_update(struct terminal *terminal, const struct canvas *canvas, struct buffer *out);

/* Take the terminal over, and give it back as it was. */
#define TERMINAL_ENTER "\033[?1049h\033[?25l\033[?7l\033[?1000h\033[?1006h\033[?2004h"
#define TERMINAL_LEAVE                                                                             \
	"\033[m\033[2J\033[H\033[?2004l\033[?1006l\033[?1000l\033[?7h\033[?25h\033[?1049l"

#endif
