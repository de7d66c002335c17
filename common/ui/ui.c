/* Takes in bytes and messages, and hands them to whichever mode is on. */
#include "common/ui/ui.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/ui/full/full.h"
#include "common/ui/full/paint.h"
#include "common/ui/line/line.h"
#include "common/wire/pack.h"

enum {
	BEAT = 450, /* ms: in full screen, the computer's reply is no sooner than this */
	REMARK_READING_TIME = 10 * SECOND,
};

static bool
has_any(const char *name, const char *const *parts)
{
	while (*parts && !strcasestr(name, *parts))
		parts++;
	return *parts != NULL;
}

enum ui_terminal
ui_judge_terminal(const char *name)
{
	static const char *const dumb[] = { "dumb", "unknown", "vt52", NULL };
	static const char *const plain[] = { "ansi", "vt1", "vt2", "vt3", "vt4", "vt5", NULL };
	static const char *const colour[] = { "term",   "color",  "screen",    "tmux",
		                              "rxvt",   "linux",  "putty",     "konsole",
		                              "gnome",  "vte",    "alacritty", "foot",
		                              "cygwin", "mintty", "contour",   NULL };

	if (!*name || has_any(name, dumb))
		return UI_TERMINAL_DUMB;
	if (has_any(name, colour))
		return UI_TERMINAL_COLOUR;
	return has_any(name, plain) ? UI_TERMINAL_PLAIN : UI_TERMINAL_UNKNOWN;
}

void
ui_add_rows(struct buffer *out, const View *view)
{
	for (size_t i = 0; view->n_sheets && i < view->sheets[0]->n_rows; i++) {
		const Row *row = view->sheets[0]->rows[i];

		text_add(out, row->n_cells ? row->cells[0] : "");
		buffer_add_text(out, "\n");
	}
}

struct ui_scratch *
ui_scratch_new(void)
{
	struct ui_scratch *scratch = must_alloc(sizeof *scratch);

	scratch->arena = arena_new(ARENA_REPLY_BUDGET);
	return scratch;
}

void
ui_scratch_free(struct ui_scratch *scratch)
{
	if (scratch)
		arena_free(scratch->arena);
	free(scratch);
}

struct ui *
ui_new(struct ui_scratch *scratch, struct ui_options options)
{
	struct ui *ui = must_alloc(sizeof *ui);

	ui->scratch = scratch;
	ui->options = options;
	ui->awaiting = true;
	ui->hurry_at = NEVER;
	return ui;
}

void
ui_free(struct ui *ui)
{
	if (!ui)
		return;
	if (ui->full)
		full_leave(ui);
	ui->scratch->viewer = NULL;
	buffer_clear(&ui->input);
	buffer_clear(&ui->output);
	buffer_clear(&ui->view);
	buffer_clear(&ui->held);
	buffer_clear(&ui->heard_news);
	buffer_clear(&ui->heard_choices);
	free(ui);
}

struct ui_options *
ui_options(struct ui *ui)
{
	return &ui->options;
}

struct buffer *
ui_output(struct ui *ui)
{
	return &ui->output;
}

void
ui_type(struct ui *ui, const uint8_t *bytes, size_t size)
{
	for (size_t i = 0; i < size; i++) {
		/* Enter is CR LF, CR NUL, CR or LF, and its halves may come apart. */
		const bool second_half = ui->after_cr && (bytes[i] == '\n' || bytes[i] == '\0');

		ui->after_cr = bytes[i] == '\r';
		if (!second_half)
			*buffer_extend(&ui->input, 1) = ui->after_cr ? '\n' : bytes[i];
	}
}

size_t
ui_backlog(const struct ui *ui)
{
	return ui->input.length;
}

void
ui_end_input(struct ui *ui)
{
	const bool unfinished =
		ui->input.length ? ui->input.bytes[ui->input.length - 1] != '\n' : *ui->typed;

	if (!ui->input_ended && !ui->full && unfinished)
		buffer_add_text(&ui->input, "\n");
	ui->input_ended = true;
}

static struct glance
glance_at(const View *view)
{
	struct glance glance = { 0 };

	glance.screen = view->screen;
	glance.game = view->table ? view->table->game : 0;
	glance.move = view->table ? view->table->move : 0;
	glance.hint = view_board(view) ? view_board(view)->hint : 0;
	glance.to_move =
		view_offer(view, ACTION__KIND_PLACE) || view_offer(view, ACTION__KIND_START);
	glance.thinking = view_is_thinking(view);
	if (view_field(view))
		snprintf(glance.field, sizeof glance.field, "%s", view_field(view)->id);
	return glance;
}

static void
remember_key(struct ui *ui, const View *view)
{
	if (!view->identity)
		return;
	ui->key_note[0] = '\0';
	for (size_t i = 0; i < view->n_notes && !*ui->key_note; i++)
		if (view->notes[i]->tone == TONE_SECRET &&
		    strstr(view->notes[i]->text, view->identity->key))
			snprintf(ui->key_note, sizeof ui->key_note, "%s", view->notes[i]->text);
}

/* Makes a packed view the current one, taking over its bytes, and shows it. `view` may be NULL. */
static void
adopt(struct ui *ui, struct buffer *packed, View *view, int64_t now)
{
	const struct glance before = ui->glance;

	buffer_clear(&ui->view);
	ui->view = *packed;
	*packed = (struct buffer){ 0 };
	ui->view_time = ui->step_time = now;
	ui->scratch->viewer =
		view ? ui : NULL; /* it is lent, to save unpacking what was just packed */
	ui->scratch->view = view;
	if (!(view = ui_view(ui)))
		return;

	if (!ui->remark_time)
		ui->remark_time = now;
	else if (now - ui->remark_time > REMARK_READING_TIME)
		ui->remark[0] = '\0';
	ui->glance = glance_at(view);
	remember_key(ui, view);
	if (ui->full)
		full_show_view(ui, view, &before, now);
	else
		line_show_view(ui, view, &before);
	ui->scratch->viewer = NULL;
}

static void
receive_view(struct ui *ui, View *view, int64_t now)
{
	struct buffer packed = { 0 };

	if (view->number <= ui->view_number)
		return;
	ui->view_number = view->number;
	view_mend(view);
	buffer_room(&packed, ui->view.length); /* it is likely to be much the same */
	pack_add(&packed, &view->base, false);
	buffer_clear(&ui->held);
	if (ui->full && view->pushed && !*view->alert && ui->glance.thinking &&
	    view->screen != SCREEN_EXPLORE && now < ui->view_time + BEAT)
		ui->held = packed;
	else
		adopt(ui, &packed, view, now);
}

void
ui_receive(struct ui *ui, const ServerMessage *message, int64_t now)
{
	const bool is_view = message->kind_case == SERVER_MESSAGE__KIND_VIEW;
	const bool is_refusal = message->kind_case == SERVER_MESSAGE__KIND_REFUSAL;

	if (!is_view && !is_refusal && message->kind_case != SERVER_MESSAGE__KIND_HELP)
		return;
	if (!is_view || !message->view->pushed) {
		ui->awaiting = ui->offline = false;
		snprintf(ui->complaint, sizeof ui->complaint, "%s",
		         is_refusal ? message->refusal->text : "");
		snprintf(ui->suggestion, sizeof ui->suggestion, "%s",
		         is_refusal ? message->refusal->suggestion : "");
	}

	if (is_view) {
		receive_view(ui, message->view, now);
	} else if (is_refusal && message->refusal->view) {
		receive_view(ui, message->refusal->view, now);
	} else if (ui->full) {
		full_show_reply(ui, is_refusal ? NULL : message->help);
	} else {
		line_show_reply(ui, is_refusal ? NULL : message->help);
	}
}

/* Any key cuts the beat short. Enter and Space do no more, or they would play a move unseen. */
static void
end_beat(struct ui *ui, int64_t now)
{
	if (!ui->held.length || (now < ui->view_time + BEAT && !ui->input.length))
		return;
	if (ui->input.length && (ui->input.bytes[0] == '\n' || ui->input.bytes[0] == ' '))
		buffer_drop(&ui->input, 1);
	adopt(ui, &ui->held, NULL, now);
}

static void
show_lines(struct ui *ui, const char *reason)
{
	ui_set_full_screen(ui, false);
	line_say(ui, reason);
	if (ui->view.length)
		line_show_screen(ui, ui_view(ui));
}

static void
switch_mode(struct ui *ui)
{
	ui->wants_other_mode = false;
	if (ui->full)
		show_lines(ui, "Line mode. Type \"full screen\" to go back.");
	else
		ui_set_full_screen(ui, true);
}

const ClientMessage *
ui_step(struct ui *ui, int64_t now)
{
	ui->step_time = now;
	end_beat(ui, now);
	if (!ui->full)
		line_hurry(ui, now);

	const ClientMessage *request = ui->full ? full_step(ui, now) : line_step(ui);

	if (ui->wants_other_mode)
		switch_mode(ui);
	return request;
}

int64_t
ui_next_step(const struct ui *ui)
{
	const int64_t due = ui->full ? full_next_step(ui) : ui->hurry_at;

	if (ui->input.length && (ui->held.length || ui_takes_input(ui)))
		return 0;
	return ui->held.length && ui->view_time + BEAT < due ? ui->view_time + BEAT : due;
}

int64_t
ui_next_drawing(const struct ui *ui)
{
	return ui->full ? full_next_drawing(ui) : NEVER;
}

void
ui_draw(struct ui *ui, int64_t now)
{
	if (ui_next_drawing(ui) <= now)
		full_draw(ui, now);
}

bool
ui_is_done(const struct ui *ui)
{
	return ui->quit ||
	       (ui->input_ended && !ui->input.length && (ui->offline || ui_takes_input(ui)));
}

void
ui_go_offline(struct ui *ui, const char *status)
{
	const bool is_news = !ui->offline;

	ui->offline = true;
	ui->view_number = 0;
	snprintf(ui->complaint, sizeof ui->complaint, "%s", status);
	if (ui->full)
		full_show_reply(ui, NULL);
	else if (is_news)
		line_say(ui, status);
}

void
ui_remark(struct ui *ui, const char *text)
{
	snprintf(ui->remark, sizeof ui->remark, "%s", text);
	ui->remark_time = 0;
}

void
ui_set_full_screen(struct ui *ui, bool on)
{
	if (on == (ui->full != NULL))
		return;
	ui->typed[0] = '\0';
	if (on) {
		line_say(ui, NULL);
		ui->hurry_at = NEVER;
		full_enter(ui);
		ui->may_fill_screen = true;
		return;
	}
	if (ui->held.length)
		adopt(ui, &ui->held, NULL, ui->view_time);
	full_leave(ui);
}

bool
ui_is_full_screen(const struct ui *ui)
{
	return ui->full != NULL;
}

void
ui_fall_back_to_lines(struct ui *ui)
{
	if (ui->full)
		show_lines(ui, "Line mode, since your terminal sends whole lines.");
}

bool
ui_is_at_prompt(const struct ui *ui)
{
	return ui->at_prompt;
}

void
ui_interject(struct ui *ui, const char *text)
{
	snprintf(ui->complaint, sizeof ui->complaint, "%s", text);
	if (ui->full)
		full_show_reply(ui, NULL);
	else
		line_show_reply(ui, NULL);
}

void
ui_resize(struct ui *ui, unsigned columns, unsigned rows)
{
	ui->columns = columns;
	ui->rows = rows;
	if (ui->full)
		paint_afresh(ui);
}

void
ui_finish(struct ui *ui, const char *last_words)
{
	const bool was_full_screen = ui->full != NULL; /* It takes all that it showed with it. */

	ui_set_full_screen(ui, false);

	const View *view = ui_view(ui);
	const char *parting = view && *view->parting ? view->parting : NULL;

	if (*ui->key_note && (was_full_screen || parting))
		line_say(ui, ui->key_note);
	line_say(ui, parting);
	line_say(ui, last_words);
	ui->quit = true;
}
