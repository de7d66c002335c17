/* What line mode makes of typed bytes. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/ui/core/request.h"
#include "common/ui/line/line.h"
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

static const ClientMessage *
pick(struct ui *ui, const View *view, const char *folded)
{
	const Offer *offer = match_offer(view, folded);

	if (offer)
		return ui_request_offer(ui, offer, NULL);
	if (is(folded, "?") || is(folded, "help"))
		return ui_request_help(ui);
	ui->options.brief ^= is(folded, "brief");
	if (!*folded || is(folded, "brief"))
		line_show_screen(ui, view);
	else if (ui->may_fill_screen && is(folded, "full screen"))
		ui->wants_other_mode = true;
	else
		return ui_request_cause(ui, folded);
	return NULL;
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
