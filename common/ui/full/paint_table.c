/* The layout of screens with a board: seats, clock, offers and the message box around it. */
#include <stdio.h>

#include "common/base/text.h"
#include "common/ui/full/painting.h"

enum {
	HURRY_SECONDS = 10,
	COMPACT_OFFER_ROWS = 4,
	MOVE_ROWS = 9,
	PANEL_WIDTH = 35,
	GRAPH_ROWS = 5,
	COLUMNS_FOR_MOVES = 96,
};

/* Only a table that is played again and again has a running score. */
static bool
has_score(const struct painting *painting)
{
	return painting->view->screen != SCREEN_REPLAY && !painting->view->tournament &&
	       painting->view->screen != SCREEN_REVIEW && painting->view->screen != SCREEN_PUZZLE &&
	       painting->view->screen != SCREEN_EXPLORE;
}

static void
paint_seat(const struct painting *painting, Mark mark, struct area line)
{
	struct canvas *canvas = painting->canvas;
	const Table *table = painting->view->table;
	const Seat *seat = table->seats[mark == MARK_O];
	const bool to_move = table->turn == mark;
	const enum style lit = mark == MARK_X ? STYLE_TILE_X : STYLE_TILE_O;
	const enum style style = to_move ? lit : STYLE_PLAIN;
	const int name_x = line.x + 3 + 2 * painting->roomy;
	const char *absence = seat->left ? " left" : seat->away ? " away" : "";
	char figures[48];

	if (seat->rating && painting->roomy)
		snprintf(figures, sizeof figures, "%s (%u%s) %u ", absence, seat->rating,
		         seat->provisional ? "?" : "", seat->wins);
	else
		snprintf(figures, sizeof figures, "%s %u ", absence, seat->wins);

	const int figures_x = line.x + line.width - (has_score(painting) ? text_width(figures) : 0);

	canvas_fill(canvas, line, style, " ");
	canvas_text(canvas, line.x, line.y, 1, style,
	            to_move ? canvas_symbol(canvas, "▸", ">") : " ");
	canvas_text(canvas, line.x + 1 + painting->roomy, line.y, 1,
	            to_move          ? lit
	            : mark == MARK_X ? STYLE_X
	                             : STYLE_O,
	            mark == MARK_X ? "X" : "O");
	canvas_text(canvas, name_x, line.y, figures_x - name_x, style, seat->display);
	if (has_score(painting))
		canvas_text(canvas, figures_x, line.y, line.width, to_move ? lit : STYLE_STRONG,
		            figures);
}

/* Ends at column `right`. */
static void
paint_clock(const struct painting *painting, int right, int y)
{
	const uint32_t given = painting->view->table->clock_ms;
	char text[32];

	if (!given || painting->ui->offline || painting->view->table->slow)
		return;

	const int seconds = paint_seconds_left(painting, given);

	snprintf(text, sizeof text, "Clock %d:%02d", seconds / 60, seconds % 60);
	canvas_text(painting->canvas, right - text_width(text), y, CANVAS_COLUMNS,
	            seconds <= HURRY_SECONDS ? STYLE_ALERT : STYLE_STRONG, text);
}

static void
paint_draws(const struct painting *painting, struct area line)
{
	const Table *table = painting->view->table;
	char text[64];

	if (table->both_lost)
		snprintf(text, sizeof text, "Both lost %u  Draws %u", table->both_lost,
		         table->draws);
	else
		snprintf(text, sizeof text, "Draws %u", table->draws);
	canvas_text(painting->canvas, line.x + line.width - 1 - text_width(text), line.y,
	            line.width, STYLE_FAINT, text);
}

/* Shows as many of the offers from `first` up to `end` as fit, keeping the cursor among them. */
static void
paint_some_offers(const struct painting *painting, size_t first, size_t end, struct area area)
{
	const size_t cursor = painting->full->cursor;
	const size_t room = (size_t)area.height;
	const size_t from = cursor >= first + room && cursor < end ? cursor + 1 - room : first;

	for (size_t i = from; i < end && i < from + room; i++)
		paint_offer(painting, i, area.x, area.y + (int)(i - from),
		            area.width - (end - first > room));
	if (from > first)
		canvas_text(painting->canvas, area.x + area.width - 1, area.y, 1, STYLE_FAINT,
		            canvas_symbol(painting->canvas, "↑", "^"));
	if (from + room < end)
		canvas_text(painting->canvas, area.x + area.width - 1, area.y + area.height - 1, 1,
		            STYLE_FAINT, canvas_symbol(painting->canvas, "↓", "v"));
}

/* The moves are on the board as well, so it is they that give way when the list is too long. */
static void
paint_offers(const struct painting *painting, struct area area)
{
	const size_t count = painting->view->n_offers;
	const size_t moves = view_count_moves(painting->view);
	const int spare = area.height - (int)(count - moves);
	/* In a game their rows are kept for them, so that the rest stand still. */
	const bool keeps_rows =
		painting->roomy &&
		(painting->view->screen == SCREEN_GAME ||
	         (screen_takes_moves(painting->view->screen) && painting->view->table->turn)) &&
		painting->full->overlay == OVERLAY_NONE;
	const int wanted = keeps_rows ? MOVE_ROWS : (int)moves;
	const int move_rows = wanted <= spare ? wanted : spare > 1 ? spare : moves > 0;

	if (moves)
		paint_some_offers(painting, 0, moves,
		                  (struct area){ area.x, area.y, area.width, move_rows });
	paint_some_offers(
		painting, moves, count,
		(struct area){ area.x, area.y + move_rows, area.width, area.height - move_rows });
}

static enum style
status_style(const struct painting *painting)
{
	const Outcome outcome = painting->view->table->outcome;

	if (painting->full->overlay != OVERLAY_NONE || painting->view->screen == SCREEN_RESIGN)
		return STYLE_ALERT;
	return outcome == OUTCOME_X_WON   ? STYLE_X
	       : outcome == OUTCOME_O_WON ? STYLE_O
	                                  : STYLE_STRONG;
}

/* Returns the width of what stands beside the board. */
static int
side_width(const struct canvas *canvas)
{
	return PANEL_WIDTH + (canvas->columns >= COLUMNS_FOR_MOVES ? 2 + MOVES_WIDTH : 0);
}

/* The largest square board that leaves room for that, and for the box below. */
static struct area
place_board(const struct canvas *canvas)
{
	const int by_rows = (canvas->rows - 6 - (canvas->rows > ROOMY_ROWS + 3)) / 3;
	const int by_columns = (canvas->columns - side_width(canvas) - 7) / 6;
	const int step = by_rows < by_columns ? by_rows : by_columns;
	const int width = 6 * step + 1;

	return (struct area){ (canvas->columns - width - 4 - side_width(canvas)) / 2,
		              1 + (canvas->rows - 3 * step > 7), width, 3 * step - 1 };
}

/* It lies in the foot of the box, where it costs no room. A longer one has to join the notes. */
static void
paint_link(const struct painting *painting, struct area box, struct flow *messages)
{
	struct canvas *canvas = painting->canvas;
	const char *url = painting->view->share_url;
	const int width = text_width(url);
	const int y = box.y + box.height - 1;

	if (!*url || *painting->ui->complaint)
		return;
	if (width > canvas->columns) {
		canvas_flow(canvas, messages, STYLE_ACCENT, url);
		return;
	}

	const int cleared = width + 4 > box.width ? canvas->columns : width + 2;

	canvas_fill(canvas, (struct area){ (canvas->columns - cleared) / 2, y, cleared, 1 },
	            STYLE_PLAIN, " ");
	canvas_text(canvas, (canvas->columns - width) / 2, y, width, STYLE_ACCENT, url);
}

static void
paint_roomy(const struct painting *painting)
{
	struct canvas *canvas = painting->canvas;
	const struct area board = place_board(canvas);
	const struct area panel = { board.x + board.width + 4, board.y + 1, PANEL_WIDTH, 1 };
	const int spare = canvas->rows - board.y - board.height - 2;
	const struct area box = { board.x, board.y + board.height + 1,
		                  panel.x + side_width(canvas) - board.x, spare < 7 ? spare : 7 };
	struct flow messages = { .area = { box.x + 2, box.y + 1, box.width - 4, box.height - 2 } };

	paint_board(painting, view_board(painting->view), board);
	paint_seat(painting, MARK_X, panel);
	paint_seat(painting, MARK_O, (struct area){ panel.x, panel.y + 1, panel.width, 1 });
	paint_clock(painting, panel.x + 12, panel.y + 2);
	if (has_score(painting))
		paint_draws(painting, (struct area){ panel.x, panel.y + 2, panel.width, 1 });
	if (painting->view->review && painting->full->overlay == OVERLAY_NONE) {
		paint_offers(painting, (struct area){ panel.x, panel.y + 3, panel.width,
		                                      board.height - 5 - GRAPH_ROWS });
		paint_graph(painting, (struct area){ panel.x, board.y + board.height - GRAPH_ROWS,
		                                     panel.width, GRAPH_ROWS });
	} else {
		paint_offers(painting,
		             (struct area){ panel.x, panel.y + 4, panel.width, board.height - 5 });
	}
	if (side_width(canvas) > PANEL_WIDTH)
		paint_moves(painting, (struct area){ panel.x + panel.width + 2, panel.y,
		                                     MOVES_WIDTH, board.height - 1 });

	/* The status is the box's title, unless it is too long for that. */
	canvas_box(canvas, box, *painting->ui->complaint ? STYLE_ALERT : STYLE_FAINT);
	if (text_width(painting->view->status) <= box.width - 6) {
		canvas_fill(canvas,
		            (struct area){ box.x + 1, box.y, text_width(painting->view->status) + 2,
		                           1 },
		            STYLE_PLAIN, " ");
		canvas_text(canvas, box.x + 2, box.y, box.width, status_style(painting),
		            painting->view->status);
	} else if (!*painting->ui->complaint) {
		canvas_flow(canvas, &messages, status_style(painting), painting->view->status);
	}
	paint_link(painting, box, &messages);
	paint_messages(painting, messages);
}

static void
paint_compact(const struct painting *painting)
{
	struct canvas *canvas = painting->canvas;
	const Board *board = view_board(painting->view);
	const int x = board->n_parts ? 21 : 18;
	const int width = canvas->columns - x;
	const int room = canvas->rows - 3;
	const int offers = (int)painting->view->n_offers;
	const int most = room - 5 > COMPACT_OFFER_ROWS ? room - 5 : COMPACT_OFFER_ROWS;
	const int offer_rows = offers < most ? offers : most;
	struct flow messages = { .area = { x, 2, width, room - offer_rows } };

	paint_board(painting, board, (struct area){ 0, 0, x - 1, 11 });
	paint_seat(painting, MARK_X, (struct area){ x, 0, width, 1 });
	paint_seat(painting, MARK_O, (struct area){ x, 1, width, 1 });
	paint_clock(painting, canvas->columns, canvas->rows - 1);
	paint_offers(painting,
	             (struct area){ x, canvas->rows - 1 - offer_rows, width, offer_rows });
	if (!*painting->ui->complaint) {
		canvas_flow(canvas, &messages, status_style(painting), painting->view->status);
		messages.x = 0;
		messages.y++;
	}
	paint_messages(painting, messages);
}

void
paint_table(const struct painting *painting)
{
	painting->full->scroll = painting->full->cursor_line = 0;
	painting->full->page_lines = 1;
	if (painting->roomy)
		paint_roomy(painting);
	else
		paint_compact(painting);
}
