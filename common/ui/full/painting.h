/* One drawing of a view: its layouts, and the parts that they share. */
#ifndef FULL_PAINTING_H
#define FULL_PAINTING_H

#include "common/ui/core/state.h"

enum { MENU_WIDTH = 38, MOVES_WIDTH = 10 };

struct painting {
	struct canvas *canvas;
	const struct ui *ui;
	struct full_screen *full;
	const View *view;
	int64_t now;
	bool roomy; /* at least 80x24, as against the compact layout */
};

/* The two layouts: with a board, and without. */
void paint_table(const struct painting *painting);
void paint_page(const struct painting *painting);

void paint_board(const struct painting *painting, const Board *board, struct area area);

/* The chances in a review, with a caption in the last row, and its key moves above. */
void paint_graph(const struct painting *painting, struct area area);
void paint_messages(const struct painting *painting, struct flow flow);

void paint_moves(const struct painting *painting, struct area area);

/*
 * Returns the rows that it took, and sets `cursor_y` if the cursor is in it. On a page that is
 * cramped, a long menu has two columns.
 */
int paint_menu(const struct painting *painting, struct area area, bool is_cramped, int *cursor_y);

/* Returns the rows that it took, which may be none, or more than the area has. */
int paint_qr(struct canvas *canvas, const Link *link, struct area area);

/* The columns that are wanted at the side of a page, which may be none; and what goes there. */
int paint_side_width(const struct painting *painting);
void paint_side(const struct painting *painting, struct area area);

/* One line of the list, which a click picks. */
void paint_offer(const struct painting *painting, size_t index, int x, int y, int width);

/* The seconds that remain of a time given in the view. It asks for a drawing when they change. */
int paint_seconds_left(const struct painting *painting, uint32_t given_ms);

/* The note's text as it stands now, which may be written in `room`. */
const char *paint_note_text(const struct painting *painting, const Note *note,
                            char room[UI_TEXT_SIZE]);

/* The offer that the cursor is on, or NULL. */
const Offer *paint_current(const struct painting *painting);

enum style paint_tone(Tone tone);

/* The new player's key, while it should be on screen and the view lacks it; or NULL. */
const char *paint_key_note(const struct painting *painting);

/* Returns how many rows it takes. */
int paint_bracket(struct canvas *canvas, const Tournament *tournament, struct area area);

#endif
