/* What line mode prints. */
#include <inttypes.h>
#include <string.h>

#include "common/base/text.h"
#include "common/ui/line/grid.h"
#include "common/ui/line/heard.h"
#include "common/ui/line/line.h"
#include "common/ui/line/words.h"

enum { WRAP_COLUMN = 78 };

void
line_say(struct ui *ui, const char *text)
{
	if (ui->at_prompt)
		buffer_add_text(&ui->output, "\n");
	ui->at_prompt = false;
	if (!text)
		return;
	text_add(&ui->output, text);
	buffer_add_text(&ui->output, "\n");
}

static void
show_offer(struct buffer *out, const char *hotkey, const char *label)
{
	buffer_add_text(out, "  ");
	text_add(out, hotkey);
	buffer_add_text(out, ") ");
	text_add(out, label);
	buffer_add_text(out, "\n");
}

void
line_prompt(struct ui *ui, const View *view)
{
	const Field *field = view ? view_field(view) : NULL;

	if (field && *ui->suggestion && !ui->options.scripted)
		show_offer(&ui->output, "1", ui->suggestion);
	text_add(&ui->output, field ? field->label : "");
	buffer_add_text(&ui->output, "> ");
	ui->at_prompt = true;
	ui->typed_ahead = ui->input.length && memchr(ui->input.bytes, '\n', ui->input.length);
}

static void
show_row(struct buffer *out, const Row *row, const int *widths)
{
	for (size_t i = 0; i < row->n_cells; i++) {
		const int padding = widths[i] - text_width(row->cells[i]);

		text_add(out, row->cells[i]);
		buffer_printf(out, "%*s", 2 + (padding < WRAP_COLUMN ? padding : WRAP_COLUMN), "");
	}
	buffer_add_text(out, row->yours ? "(you)" : "");
	grid_end_line(out);
}

static void
show_sheet(struct buffer *out, const Sheet *sheet)
{
	int widths[VIEW_MOST_COLUMNS];

	sheet_measure(sheet, widths);
	show_row(out, sheet->heading, widths);
	for (size_t i = 0; i < sheet->n_rows; i++)
		show_row(out, sheet->rows[i], widths);
	buffer_add_text(out, "\n");
}

/* Runs of squares are given by their ends. Returns how many of the offers are moves. */
static size_t
show_moves_briefly(struct buffer *out, const View *view)
{
	const size_t count = view_count_moves(view);

	for (size_t first = 0, last = 0; first < count; first = ++last) {
		while (last + 1 < count &&
		       offer_cell(view->offers[last + 1]) == offer_cell(view->offers[last]) + 1)
			last++;
		buffer_printf(out, "%s%u",
		              first ? ", " : "Squares: ", offer_cell(view->offers[first]));
		if (last > first)
			buffer_printf(out, "%s%u", last > first + 1 ? " to " : ", ",
			              offer_cell(view->offers[last]));
	}
	buffer_add_text(out, count ? ".\n" : "");
	return count;
}

/* A new player's key stands above the screen. */
static bool
is_key_note(const struct ui *ui, const View *view, const Note *note)
{
	return view->identity && strcmp(note->text, ui->key_note) == 0;
}

static void
show_board(struct ui *ui, const Board *board)
{
	(ui->options.words ? words_add_board : grid_add_board)(&ui->output, board);
}

static void
show_game(struct ui *ui, const Table *table)
{
	text_add(&ui->output, table->seats[0]->display);
	buffer_add_text(&ui->output, " (X) v ");
	text_add(&ui->output, table->seats[1]->display);
	buffer_add_text(&ui->output, ui->options.words ? " (O). " : " (O)\n");
	show_board(ui, table->board);
}

/* Read line by line, the columns of a bracket would seem to be scores. */
static void
show_pairing(struct buffer *out, const Pairing *pairing)
{
	if (pairing->n_sides != 2 || (!*pairing->sides[0]->name && !*pairing->sides[1]->name))
		return;
	text_add(out, pairing->round);
	for (size_t i = 0; i < 2; i++) {
		const Contender *side = pairing->sides[i];

		buffer_add_text(out, i ? ", " : ": ");
		text_add(out, *side->name ? side->name : *side->mark ? "no one" : "...");
		if (side->tag)
			buffer_printf(out, " #%" PRIu64, side->tag);
		buffer_add_text(out, *side->points ? " " : "");
		text_add(out, side->points);
		buffer_add_text(out, side->won ? " (won)" : "");
	}
	buffer_add_text(out, *pairing->note ? "; " : "");
	text_add(out, pairing->note);
	buffer_add_text(out, ".\n");
}

static void
show_lists(struct ui *ui, const View *view)
{
	const size_t pairings = view->tournament ? view->tournament->n_bracket : 0;

	for (size_t i = 0; i < pairings; i++)
		show_pairing(&ui->output, view->tournament->bracket[i]);
	for (size_t i = 0; i < view->n_sheets && !pairings; i++)
		show_sheet(&ui->output, view->sheets[i]);
	for (size_t i = 0; view->tournament && i < view->tournament->n_tables; i++)
		show_game(ui, view->tournament->tables[i]);
}

static void
show_body(struct ui *ui, const View *view)
{
	struct buffer *out = &ui->output;
	const bool leads_with_status = view->screen == SCREEN_TOURNAMENT;

	if (view->identity && *ui->key_note)
		line_say(ui, ui->key_note);
	if (ui->has_shown_screen)
		buffer_add_text(out, "\n");
	if (view_board(view))
		show_board(ui, view_board(view));
	else
		line_say(ui, view->title);
	if (leads_with_status)
		line_say(ui, view->status);
	for (size_t i = 0; i < view->n_notes; i++)
		if (!is_key_note(ui, view, view->notes[i]))
			line_say(ui, ui_note_text(ui, view->notes[i], ui->step_time,
			                          (char[UI_TEXT_SIZE]){ 0 }));
	if (view->link)
		line_say(ui, view->link->url);
	show_lists(ui, view);
	if (view->table && view->table->clock_ms && !view->table->slow)
		buffer_printf(out, "Time for this move: %d s.\n",
		              ui_seconds_left(ui, view->table->clock_ms, ui->step_time));
	if (*view->status && !leads_with_status)
		line_say(ui, view->status);

	/* When exploring, each move's label says what it is worth. */
	const bool is_brief =
		ui->options.brief || (ui->options.words && view->screen != SCREEN_EXPLORE);

	for (size_t i = is_brief ? show_moves_briefly(out, view) : 0; i < view->n_offers; i++)
		show_offer(out, view->offers[i]->hotkey, view->offers[i]->label);
	if (view->screen == SCREEN_HOME)
		show_offer(out, "q", "Quit");
}

/* Returns false if it printed nothing, since words leave out the lines that have been heard. */
static bool
show_lines(struct ui *ui, const View *view)
{
	const size_t start = ui->output.length;

	if (*ui->remark)
		line_say(ui, ui->remark);
	ui->remark[0] = '\0';
	if (!view_field(view))
		show_body(ui, view);
	for (size_t i = 0; view_field(view) && i < view->n_notes; i++)
		line_say(ui, view->notes[i]->text);
	if (view_field(view) && ui->options.words)
		line_say(ui, "An empty line goes back.");
	ui->has_shown_screen = true;
	if (ui->options.words && !view_board(view))
		heard_sift_lines(&ui->heard_news, &ui->output, start);
	return ui->output.length > start;
}

void
line_show_screen(struct ui *ui, const View *view)
{
	if (!view_board(view))
		buffer_clear(&ui->heard_news);
	line_say(ui, NULL);
	show_lines(ui, view);
	line_prompt(ui, view);
}

/* For a listener, when a screen with no board changes by itself. It may be worth no word. */
static void
show_changes(struct ui *ui, const View *view)
{
	const uint32_t length = ui->output.length;
	const bool was_at_prompt = ui->at_prompt;

	line_say(ui, NULL);
	if (show_lines(ui, view) || !was_at_prompt) {
		line_prompt(ui, view);
	} else {
		ui->output.length = length;
		ui->at_prompt = true;
	}
}

void
line_hurry(struct ui *ui, int64_t now)
{
	if (ui->hurry_at > now)
		return;
	ui->hurry_at = NEVER;

	const View *view = ui_view(ui);

	if (!view || !view->table || ui->offline || ui->awaiting || !ui->options.words)
		return;
	line_say(ui, NULL);
	buffer_printf(&ui->output, "%sOnly %d seconds are left.\n",
	              ui->options.bell && !ui->options.scripted ? "\a" : "",
	              ui_seconds_left(ui, view->table->clock_ms, now));
	line_prompt(ui, view);
}

static void
drop_waiting_lines(struct ui *ui)
{
	const uint8_t *last_end =
		ui->input.length ? memrchr(ui->input.bytes, '\n', ui->input.length) : NULL;

	if (!last_end)
		return;
	buffer_drop(&ui->input, (size_t)(last_end - ui->input.bytes) + 1);
	ui->typed[0] = '\0';
	line_say(ui, "The screen has changed, so the lines typed ahead are dropped.");
}

void
line_show_view(struct ui *ui, const View *view, const struct glance *before)
{
	const struct glance *after = &ui->glance;
	const bool same_place = before->screen == after->screen && before->game == after->game &&
	                        before->move == after->move;

	if (view->minor)
		return;
	if (!same_place)
		ui->hurry_at = NEVER;
	if (*view->alert && ui->options.bell && !ui->options.scripted)
		buffer_add_text(&ui->output, "\a");
	if (view->pushed && before->screen != after->screen
	            ? !before->thinking
	            : view->pushed && *view->alert && before->game != after->game)
		drop_waiting_lines(ui);
	if (!view->pushed && *ui->complaint) {
		line_say(ui, ui->complaint);
		if (same_place) {
			line_prompt(ui, view);
			return;
		}
	}
	if (ui->options.words && view_board(view)) {
		line_say(ui, NULL);
		line_show_turn(ui, view, before);
		if (!after->thinking)
			line_prompt(ui, view);
		return;
	}
	if (ui->options.words && view->pushed && same_place) {
		show_changes(ui, view);
		return;
	}
	if (!after->thinking) {
		line_show_screen(ui, view);
		return;
	}
	/* The computer's reply will soon bring the screen: say only what would be lost. */
	for (size_t i = 0; i < view->n_notes && !same_place; i++)
		if (view->notes[i]->tone == TONE_WARNING)
			line_say(ui, view->notes[i]->text);
}

static void
show_paragraph(struct buffer *out, const char *text)
{
	for (int column = 0; *text;) {
		const int word = *text == ' ' ? (int)strcspn(text + 1, " ") : 0;
		const struct glyph glyph = text_next(&text);
		const bool breaks = word && column + 1 + word > WRAP_COLUMN;

		text_add_point(out, breaks ? '\n' : glyph.point);
		column = breaks ? 0 : column + glyph.width;
	}
	buffer_add_text(out, "\n");
}

void
line_show_reply(struct ui *ui, const Help *help)
{
	static const char *const own_help[] = {
		"Type a hotkey or a label. An empty line shows the screen again; q quits.",
		"Type \"brief\" to have the moves on one line, or to have them listed again.",
		"Type \"words\" to turn the mode for screen readers on or off. It has no grid.",
		"Type \"board\", or in Ultimate \"board 5\", to be told what is there.",
		"When only one small board is in play, the number of the square is enough.",
	};

	line_say(ui, help ? NULL : ui->complaint);
	for (size_t i = 0; help && i < help->n_paragraphs; i++)
		show_paragraph(&ui->output, help->paragraphs[i]);
	for (size_t i = 0; help && i < COUNT_OF(own_help); i++)
		line_say(ui, own_help[i]);
	if (help && ui->may_fill_screen)
		line_say(ui, "Type \"full screen\" to leave line mode.");
	line_prompt(ui, ui_view(ui));
}
