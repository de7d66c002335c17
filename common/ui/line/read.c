/* What line mode makes of typed bytes. */
#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/ui/core/request.h"
#include "common/ui/line/line.h"
#include "common/ui/line/words.h"
#include "common/wire/match.h"

static bool
is(const char *text, const char *word)
{
	return strcmp(text, word) == 0;
}

static void
complain(struct ui *ui, const char *text)
{
	snprintf(ui->complaint, sizeof ui->complaint, "%s", text);
	line_show_reply(ui, NULL);
}

static const ClientMessage *
answer(struct ui *ui, const View *view, const char *folded)
{
	const Offer *back = view_offer(view, ACTION__KIND_BACK);

	if (!*folded && back)
		return ui_request_offer(ui, back, NULL);
	return ui_request_offer(ui, view->offers[0],
	                        *ui->suggestion && is(folded, "1") ? ui->suggestion : ui->typed);
}

/* "5 3", "5,3" and "5-3" are 53; and "2)", copied from the list, is 2. */
static void
tidy_pick(char *text)
{
	for (char *at = text; *at; at++) {
		const char *next = at + 1 + strspn(at + 1, " ,-");

		if (isdigit((unsigned char)*at) && isdigit((unsigned char)*next))
			memmove(at + 1, next, strlen(next) + 1);
	}

	char *bracket = text + strcspn(text, " )");

	if (bracket > text && is(bracket, ")"))
		*bracket = '\0';
}

/* Returns whether the text was "board", or that and a number. */
static bool
tell_board(struct ui *ui, const View *view, const char *folded)
{
	if (strncmp(folded, "board", strlen("board")) != 0)
		return false;

	const Board *board = view_board(view);
	const char *rest = folded + strlen("board") + (folded[strlen("board")] == ' ');
	const int part = *rest ? text_number(rest, INT_MAX) : 0;

	if (part < 0)
		return false;
	if (!board)
		line_say(ui, "Sorry: there is no board on this screen.");
	else if (!*rest || !board->n_parts)
		words_add_board(&ui->output, board);
	else if (part && (size_t)part <= board->n_parts)
		words_add_part(&ui->output, board, (size_t)part - 1);
	else
		buffer_printf(&ui->output, "Sorry: the boards run from 1 to %zu.\n",
		              board->n_parts);
	line_prompt(ui, view);
	return true;
}

/* Returns whether the text was for line mode itself. */
static bool
take_own_word(struct ui *ui, const View *view, const char *folded)
{
	if (ui->may_fill_screen && is(folded, "full screen")) {
		ui->wants_other_mode = true;
		return true;
	}
	if (*folded && !is(folded, "brief") && !is(folded, "words"))
		return tell_board(ui, view, folded);
	ui->options.brief ^= is(folded, "brief");
	ui->options.words ^= is(folded, "words");
	if (is(folded, "words"))
		line_say(ui, ui->options.words ? "Boards are now told in words."
		                               : "Boards are now drawn as grids.");
	line_show_screen(ui, view);
	return true;
}

static const ClientMessage *
pick(struct ui *ui, const View *view, const char *folded)
{
	const size_t part = view_board(view) && view_count_moves(view)
	                            ? board_only_part_in_play(view_board(view))
	                            : 0;
	char square[UI_HOTKEY_SIZE * 3];

	if (part && *folded > '0' && *folded <= '9' && !folded[1] && !match_offer(view, folded)) {
		snprintf(square, sizeof square, "%zu%c", part, *folded);
		folded = square;
	}

	const Offer *offer = match_offer(view, folded);

	if (offer)
		return ui_request_offer(ui, offer, NULL);
	if (is(folded, "?") || is(folded, "help"))
		return ui_request_help(ui);
	return take_own_word(ui, view, folded) ? NULL : ui_request_cause(ui, folded);
}

static const ClientMessage *
take_line(struct ui *ui)
{
	const View *view = ui->offline ? NULL : ui_view(ui);
	const Field *field = view ? view_field(view) : NULL;
	char *folded = text_fold(ui->typed);
	const ClientMessage *request = NULL;

	/* The terminal has echoed a line typed at this prompt, but not one that was waiting. */
	if (ui->at_prompt && (ui->options.scripted || ui->typed_ahead)) {
		text_add(&ui->output, field && field->secret ? "" : ui->typed);
		buffer_add_text(&ui->output, "\n");
	}
	ui->at_prompt = false;

	tidy_pick(folded);
	if (field)
		request = answer(ui, view, folded);
	else if (is(folded, "q") || is(folded, "quit") || is(folded, "exit"))
		ui->quit = true;
	else if (view)
		request = pick(ui, view, folded);
	else
		line_say(ui, "Sorry: there is no connection just now. Wait, or type q to quit.");
	free(folded);
	ui->typed[0] = '\0';
	return request;
}

/* Returns whether a whole line is ready. */
static bool
take_byte(struct ui *ui, uint8_t byte)
{
	if (byte == '\n') {
		const bool whole = !ui->overflowed;

		ui->overflowed = false;
		return whole;
	}
	if (byte == CONTROL('C') || (byte == CONTROL('D') && !*ui->typed)) {
		ui->quit = true;
	} else if (byte == CONTROL('H') || byte == DELETE) {
		ui_edit_backspace(ui);
	} else if (byte == CONTROL('U')) {
		ui->typed[0] = '\0';
	} else if (!ui->overflowed && !ui_edit_add(ui, byte)) {
		ui->overflowed = true;
		ui->typed[0] = '\0';
		complain(ui, "Sorry: that line is too long.");
	}
	return false;
}

const ClientMessage *
line_step(struct ui *ui)
{
	size_t taken = 0;
	bool whole = false;

	while (!whole && taken < ui->input.length && ui_takes_input(ui))
		whole = take_byte(ui, ui->input.bytes[taken++]);
	buffer_drop(&ui->input, taken);
	return whole ? take_line(ui) : NULL;
}
