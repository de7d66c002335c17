/* What every screen has: the heading and the key hints. */
#include "common/ui/full/paint.h"

#include <stdio.h>
#include <string.h>

#include "common/base/text.h"
#include "common/ui/full/overlay.h"
#include "common/ui/full/painting.h"

enum { LEAST_COLUMNS = 40, LEAST_ROWS = 12 };

static void
paint_heading(const struct painting *painting)
{
	struct canvas *canvas = painting->canvas;
	const Table *table = painting->view->table;
	int x = 2;

	x += canvas_text(canvas, x, 0, 1, STYLE_X, "X");
	x += canvas_text(canvas, x, 0, 1, STYLE_O, "O") + 1;
	x += canvas_text(canvas, x, 0, canvas->columns, STYLE_STRONG, "Noughts") + 1;
	canvas_fill(canvas, (struct area){ x, 0, canvas->columns - x - 2, 1 }, STYLE_FAINT,
	            canvas_symbol(canvas, "─", "-"));
	if (table && table->board && table->rules) {
		char text[CANVAS_COLUMNS];

		snprintf(text, sizeof text, " %.30s · %.50s", painting->view->title,
		         *painting->view->caption ? painting->view->caption : table->rules->board);
		canvas_text(canvas, canvas->columns - 2 - text_width(text), 0, canvas->columns,
		            STYLE_FAINT, text);
	}
}

/* Adds a hint if there is room for it. */
static void
add_hint(const struct painting *painting, int *x, const char *key, const char *meaning)
{
	struct canvas *canvas = painting->canvas;
	const int y = canvas->rows - 1;

	if (*x + text_width(key) + 1 + text_width(meaning) > canvas->columns)
		return;
	*x += canvas_text(canvas, *x, y, canvas->columns, STYLE_STRONG, key) + 1;
	*x += canvas_text(canvas, *x, y, canvas->columns, STYLE_FAINT, meaning) + 2 +
	      painting->roomy;
}

static void
paint_hints(const struct painting *painting)
{
	const struct full_screen *full = painting->full;
	const View *view = painting->view;
	int x = painting->roomy ? 2 : 0;

	if (*full->pending) {
		char text[UI_HOTKEY_SIZE + 4];

		snprintf(text, sizeof text, " %s_ ", full->pending);
		x += canvas_text(painting->canvas, x, painting->canvas->rows - 1, UI_HOTKEY_SIZE,
		                 STYLE_CURSOR, text) +
		     2;
		add_hint(painting, &x, "1-9", "square");
		add_hint(painting, &x, "Esc", "clear");
		return;
	}
	if (view_field(view)) {
		if (*painting->ui->suggestion)
			add_hint(painting, &x, "Tab", painting->ui->suggestion);
		add_hint(painting, &x, "Enter", "continue");
		add_hint(painting, &x, "Esc", "back");
		add_hint(painting, &x, "Ctrl-U", "clear");
		return;
	}
	if (painting->roomy) {
		add_hint(painting, &x,
		         canvas_symbol(painting->canvas,
		                       view_offer(view, ACTION__KIND_PLACE) || full->column_length
		                               ? "←↑↓→"
		                               : "↑↓",
		                       "Arrows"),
		         "move");
		add_hint(painting, &x, "Enter", "pick");
	}
	if (full->overlay != OVERLAY_NONE || view_offer(view, ACTION__KIND_BACK))
		add_hint(painting, &x, "Esc", "back");
	if (full->overlay != OVERLAY_NONE)
		return;
	add_hint(painting, &x, "?", "help");
	add_hint(painting, &x, "q", "quit");
	if (view->screen == SCREEN_HOME)
		add_hint(painting, &x, "l", "line mode");
}

static void
paint_notice(struct canvas *canvas, const char *text)
{
	struct flow flow = { .area = { 0, 0, canvas->columns, canvas->rows } };

	canvas_flow(canvas, &flow, STYLE_STRONG, text);
}

void
paint(struct ui *ui, int64_t now)
{
	struct canvas *canvas = &ui->scratch->canvas;
	struct full_screen *full = ui->full;

	canvas_clear(canvas, &full->terminal, ui->options.ascii, ui->options.colour);
	full->next_tick = NEVER;
	full->column_length = 0;

	const struct painting painting = {
		.canvas = canvas,
		.ui = ui,
		.full = full,
		.view = overlay_view(ui),
		.now = now,
		.roomy = terminal_is_roomy(&full->terminal),
	};

	if (canvas->columns < LEAST_COLUMNS || canvas->rows < LEAST_ROWS) {
		paint_notice(canvas, "This window is too small. Noughts needs 40x12.");
		return;
	}
	if (!painting.view) {
		paint_notice(canvas, ui->complaint);
		return;
	}
	if (painting.roomy && painting.view->screen != SCREEN_HOME)
		paint_heading(&painting);
	if (view_board(painting.view))
		paint_table(&painting);
	else
		paint_page(&painting);
	canvas->clip_bottom = canvas->rows;
	paint_hints(&painting);
}

/* Nothing is sent yet, so a flood of resizes costs one redraw. */
void
paint_afresh(struct ui *ui)
{
	ui->full->is_fitted = false;
	ui->full->stale = ui->full->follow_cursor = true;
}
