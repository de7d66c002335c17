/* A screen with a board, for those who hear it: only what has changed, in three lines at most. */
#include <ctype.h>
#include <string.h>
#include <sys/param.h>

#include "common/base/text.h"
#include "common/ui/line/heard.h"
#include "common/ui/line/line.h"
#include "common/ui/line/words.h"

enum { HURRY = 10 * SECOND };

static void
add_sentence(struct buffer *out, size_t line_start, const char *text)
{
	if (*text && out->length > line_start)
		buffer_add_text(out, " ");
	text_add(out, text);
	if (*text && isalnum(out->bytes[out->length - 1]) && !strstr(text, "://"))
		buffer_add_text(out, ".");
}

static void
end_line(struct buffer *out, size_t line_start)
{
	if (out->length > line_start)
		buffer_add_text(out, "\n");
}

/* A countdown is known by its name, since its text changes. */
static const char *
gist_of(const Note *note)
{
	return note->countdown_ms ? note->name : note->text;
}

static void
add_news(struct ui *ui, const View *view, size_t line_start, bool is_new_screen)
{
	const bool is_plain_from_status = view->screen == SCREEN_WHO_STARTS ||
	                                  view->screen == SCREEN_GAME ||
	                                  view->screen == SCREEN_RESULT;

	if (is_new_screen && !is_plain_from_status)
		add_sentence(&ui->output, line_start, view->title);
	for (size_t i = 0; i < view->n_notes; i++) {
		const Note *note = view->notes[i];
		const bool is_scenery = note->tone == TONE_PLAIN && note->slot == SLOT_OMITTED;

		if (!heard_has(&ui->heard_news, gist_of(note)) && (is_new_screen || !is_scenery))
			add_sentence(
				&ui->output, line_start,
				ui_note_text(ui, note, ui->step_time, (char[UI_TEXT_SIZE]){ 0 }));
	}
}

/* The answers to someone's request are news each time that it is made. */
static bool
is_request(const Offer *offer)
{
	return offer->slot == SLOT_CARD || offer->group == GROUP_CALL;
}

static void
add_choices(struct ui *ui, const View *view)
{
	struct buffer *out = &ui->output;
	const size_t line_start = out->length;

	for (size_t i = view_count_moves(view); i < view->n_offers; i++) {
		const Offer *offer = view->offers[i];
		struct buffer *heard = is_request(offer) ? &ui->heard_news : &ui->heard_choices;

		if (heard_has(heard, offer->label))
			continue;
		heard_add(heard, offer->label);
		buffer_add_text(out, out->length > line_start ? "; " : "Choices: ");
		text_add(out, offer->hotkey);
		buffer_add_text(out, ") ");
		text_add(out, offer->label);
	}
	end_line(out, line_start);
}

static void
remember_news(struct ui *ui, const View *view)
{
	ui->heard_news.length = 0;
	for (size_t i = 0; i < view->n_notes; i++)
		heard_add(&ui->heard_news, gist_of(view->notes[i]));
	for (size_t i = 0; i < view->n_offers; i++)
		if (is_request(view->offers[i]))
			heard_add(&ui->heard_news, view->offers[i]->label);
}

static void
add_status(struct ui *ui, const View *view, size_t line_start)
{
	struct buffer *out = &ui->output;
	const Table *table = view->table;
	const bool is_to_move = view_count_moves(view) > 0;

	if (is_to_move) /* Otherwise there is so little to say that it shares the news's line. */
		end_line(out, line_start);
	add_sentence(out, is_to_move ? out->length : line_start, view->status);
	if (table->turn)
		words_add_where(out, view);
	if (is_to_move && table->clock_ms && !table->slow) {
		buffer_printf(out, " You have %d seconds.",
		              ui_seconds_left(ui, table->clock_ms, ui->step_time));
		ui->hurry_at = ui->view_time + table->clock_ms - MIN(HURRY, table->clock_ms / 2);
	}
	if (is_to_move && !ui->has_taught_words && table->board->n_parts)
		buffer_add_text(out, " Type a board and a square, as in 53.");
	if (is_to_move && !ui->has_taught_words)
		buffer_add_text(out, " Type \"board\" to hear the board.");
	ui->has_taught_words |= is_to_move;
}

void
line_show_turn(struct ui *ui, const View *view, const struct glance *before)
{
	const bool is_same_game = before->game == ui->glance.game;
	const bool is_new_screen = !is_same_game || before->screen != view->screen;

	if (is_new_screen)
		ui->heard_choices.length = 0;
	if (is_new_screen &&
	    !(is_same_game && before->screen == SCREEN_GAME && view->screen == SCREEN_RESULT))
		ui->heard_news.length = 0;
	if (view->identity && *ui->key_note) { /* It has a line of its own, to be copied from. */
		text_add(&ui->output, ui->key_note);
		buffer_add_text(&ui->output, "\n");
		heard_add(&ui->heard_news, ui->key_note);
	}

	const size_t line_start = ui->output.length;

	add_sentence(&ui->output, line_start, ui->remark);
	ui->remark[0] = '\0';
	add_news(ui, view, line_start, is_new_screen);
	if (!view_is_thinking(view))
		add_status(ui, view, line_start);
	end_line(&ui->output, line_start);
	if (!view_is_thinking(view))
		add_choices(ui, view);
	remember_news(ui, view);
}
