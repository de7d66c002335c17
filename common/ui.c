/* The part of the UI that is the same in both modes. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/full.h"
#include "common/line.h"
#include "common/text.h"

enum ui_terminal
ui_judge_terminal(const char *name)
{
	if (!*name || strcasecmp(name, "dumb") == 0 || strcasecmp(name, "unknown") == 0)
		return UI_TERMINAL_DUMB;
	return strncasecmp(name, "vt", 2) == 0 && isdigit((unsigned char)name[2])
	               ? UI_TERMINAL_PLAIN
	               : UI_TERMINAL_COLOUR;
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
	return ui;
}

void
ui_free(struct ui *ui)
{
	if (!ui)
		return;
	if (ui->full)
		full_leave(ui);
	buffer_clear(&ui->input);
	buffer_clear(&ui->output);
	buffer_clear(&ui->view);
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

View *
ui_view(const struct ui *ui)
{
	View *view = ui->view.length ? arena_unpack(ui->scratch->arena, &view__descriptor,
	                                            ui->view.bytes, ui->view.length)
	                             : NULL;

	if (view)
		view_mend(view);
	return view;
}

static struct glance
glance_at(const View *view)
{
	struct glance glance = { 0 };

	if (!view)
		return glance;
	glance.screen = view->screen;
	glance.game = view->table ? view->table->game : 0;
	glance.move = view->table ? view->table->move : 0;
	glance.to_move =
		view_offer(view, ACTION__KIND_PLACE) || view_offer(view, ACTION__KIND_START);
	glance.thinking = view_is_thinking(view);
	snprintf(glance.field, sizeof glance.field, "%s",
	         view_field(view) ? view_field(view)->id : "");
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

void
ui_adopt(struct ui *ui, struct buffer *packed, int64_t now)
{
	struct glance before = glance_at(ui_view(ui));

	if (ui->full)
		full_note_cursor(ui, before.hotkey);
	buffer_clear(&ui->view);
	ui->view = *packed;
	*packed = (struct buffer){ 0 };
	ui->view_time = now;

	const View *view = ui_view(ui);
	const struct glance after = glance_at(view);

	if (!view)
		return;
	ui->thinking = after.thinking;
	remember_key(ui, view);
	if (ui->full)
		full_show_view(ui, view, &before, &after);
	else
		line_show_view(ui, view, &before, &after);
}

static void
receive_view(struct ui *ui, const View *view, int64_t now)
{
	struct buffer packed = { 0 };

	if (view->number <= ui->view_number)
		return;
	ui->view_number = view->number;
	view__pack(view, buffer_extend(&packed, view__get_packed_size(view)));
	if (!ui->full || !full_hold(ui, view, &packed, now))
		ui_adopt(ui, &packed, now);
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

const ClientMessage *
ui_step(struct ui *ui, int64_t now)
{
	return ui->full ? full_step(ui, now) : line_step(ui);
}

bool
ui_takes_input(const struct ui *ui)
{
	return !ui->quit && (ui->offline ? !ui->options.scripted : !ui->awaiting && !ui->thinking);
}

int64_t
ui_next_step(const struct ui *ui)
{
	if (ui->input.length && ui_takes_input(ui))
		return 0;
	return ui->full ? full_next_step(ui) : UI_NEVER;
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
}

void
ui_set_full_screen(struct ui *ui, bool on)
{
	if (on == (ui->full != NULL))
		return;
	ui->typed[0] = '\0';
	if (on) {
		line_say(ui, NULL);
		full_enter(ui);
		ui->may_fill_screen = true;
	} else {
		full_leave(ui);
	}
}

bool
ui_is_full_screen(const struct ui *ui)
{
	return ui->full != NULL;
}

void
ui_resize(struct ui *ui, unsigned columns, unsigned rows)
{
	ui->columns = columns;
	ui->rows = rows;
	if (ui->full)
		full_reset(ui);
}

void
ui_finish(struct ui *ui, const char *last_words)
{
	/* The alternate screen takes everything with it. */
	if (ui->full) {
		full_leave(ui);
		line_say(ui, *ui->key_note ? ui->key_note : NULL);
	}
	line_say(ui, last_words);
	ui->quit = true;
}

static ClientMessage *
request(struct ui *ui, ClientMessage__KindCase kind)
{
	client_message__init(&ui->scratch->request);
	ui->scratch->request.kind_case = kind;
	ui->awaiting = true;
	return &ui->scratch->request;
}

const ClientMessage *
ui_request_offer(struct ui *ui, const Offer *offer, const char *answer)
{
	struct ui_scratch *scratch = ui->scratch;
	ClientMessage *message = request(ui, CLIENT_MESSAGE__KIND_ACTION);

	message->action = offer->action;
	if (answer) {
		answer__init(&scratch->answer);
		scratch->answer.field = offer->fields[0]->id;
		scratch->answer.text = strcpy(scratch->text, answer);
		scratch->answers[0] = &scratch->answer;
		message->action->answers = scratch->answers;
		message->action->n_answers = 1;
	}
	return message;
}

const ClientMessage *
ui_request_cause(struct ui *ui, const char *unmatched)
{
	ClientMessage *message = request(ui, CLIENT_MESSAGE__KIND_UNMATCHED);

	/* Folding can lengthen text, and whatever is too long to send whole is no choice anyway. */
	message->unmatched =
		strcpy(ui->scratch->text, strlen(unmatched) <= LIMIT_LINE ? unmatched : "?");
	return message;
}

const ClientMessage *
ui_request_help(struct ui *ui)
{
	ClientMessage *message = request(ui, CLIENT_MESSAGE__KIND_HELP);

	empty__init(&ui->scratch->empty);
	message->help = &ui->scratch->empty;
	return message;
}

bool
ui_edit_add(struct ui *ui, uint8_t byte)
{
	const size_t length = strlen(ui->typed);

	if (length == LIMIT_LINE)
		return false;
	ui->typed[length] = (char)(byte ? byte : SUBSTITUTE);
	ui->typed[length + 1] = '\0';
	return true;
}

void
ui_edit_backspace(struct ui *ui)
{
	ui->typed[text_without_last(ui->typed)] = '\0';
}
