#include "common/ui/full/full.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/ui/full/overlay.h"
#include "common/ui/full/paint.h"
#include "common/ui/full/press.h"
#include "common/wire/match.h"

enum { KEYS_IN_A_STEP = 64 };

void
full_enter(struct ui *ui)
{
	ui->full = must_alloc(sizeof *ui->full);
	buffer_add_text(&ui->output, TERMINAL_ENTER);
	paint_afresh(ui);
}

void
full_leave(struct ui *ui)
{
	struct full_screen *full = ui->full;

	buffer_add_text(&ui->output, TERMINAL_LEAVE);
	buffer_clear(&full->help);
	free(full->terminal.shown);
	free(full);
	ui->full = NULL;
}

static bool
has_keys(const struct ui *ui)
{
	return ui->input.length && ui_takes_input(ui);
}

static void
note_cursor(struct ui *ui)
{
	const View *view = overlay_view(ui);
	struct full_screen *full = ui->full;

	full->cursor_hotkey[0] = '\0';
	if (view && full->cursor < view->n_offers)
		strncat(full->cursor_hotkey, view->offers[full->cursor]->hotkey,
		        UI_HOTKEY_SIZE - 1);
}

/* It stays on the same control, unless there is a new hint to take it to. */
static void
find_cursor(struct ui *ui, uint32_t hint)
{
	const View *view = overlay_view(ui);

	ui->full->cursor = 0;
	for (size_t i = 0; i < view->n_offers; i++)
		if (hint ? offer_cell(view->offers[i]) == hint
		         : strcmp(view->offers[i]->hotkey, ui->full->cursor_hotkey) == 0)
			ui->full->cursor = i;
}

static bool
deserves_bell(const View *view, const struct glance *before, const struct glance *after)
{
	const bool was_waiting = before->screen == SCREEN_INVITE;

	if (*view->alert)
		return true;
	if (!view->pushed || before->thinking)
		return false;
	return (was_waiting && view->table) || (after->to_move && !before->to_move);
}

void
full_show_view(struct ui *ui, const View *view, const struct glance *before, int64_t now)
{
	const struct glance *after = &ui->glance;
	struct full_screen *full = ui->full;
	const bool new_turn = screen_takes_moves(after->screen) &&
	                      (before->move != after->move || before->game != after->game);
	const bool new_screen =
		before->screen != after->screen || strcmp(before->field, after->field) != 0;
	const bool is_back = !view->pushed && view->number == 1;

	if (ui->options.bell && deserves_bell(view, before, after))
		buffer_add_text(&ui->output, "\a");
	if (view->identity)
		full->shows_key = true;
	if (view->pushed && (new_turn || new_screen))
		ui->complaint[0] = '\0';
	if (new_screen)
		ui->typed[0] = '\0';

	/* Help stays up while the opponent moves. A question goes with its board, or with its
	 * offer. */
	if (full->shows_key && *ui->key_note && view_is_for_showing(view)) {
		overlay_set(ui, OVERLAY_KEY);
	} else if (new_screen || is_back || full->overlay == OVERLAY_KEY ||
	           (full->overlay == OVERLAY_CAUTION && !match_offer(view, full->cautioned)) ||
	           (new_turn && full->overlay != OVERLAY_HELP)) {
		overlay_set(ui, OVERLAY_NONE);
	} else if (full->overlay == OVERLAY_NONE) {
		find_cursor(ui, after->hint != before->hint ? after->hint : 0);
	}
	note_cursor(ui);
	full->stale = true;
	if (!has_keys(ui))
		full_draw(ui, now);
}

void
full_show_reply(struct ui *ui, const Help *help)
{
	struct full_screen *full = ui->full;

	full->stale = true;
	if (!help)
		return;
	buffer_clear(&full->help);
	for (size_t i = 0; i < help->n_paragraphs; i++)
		buffer_add(&full->help, help->paragraphs[i], strlen(help->paragraphs[i]) + 1);
	overlay_set(ui, OVERLAY_HELP);
}

void
full_draw(struct ui *ui, int64_t now)
{
	struct full_screen *full = ui->full;

	if (!full->is_fitted)
		terminal_reset(&full->terminal, ui->columns, ui->rows, &ui->output);
	full->is_fitted = true;
	full->stale = false;
	paint(ui, now);
	terminal_update(&full->terminal, &ui->scratch->canvas, &ui->output);
}

static const ClientMessage *
take_keys(struct ui *ui, int64_t now)
{
	const ClientMessage *request = NULL;
	size_t taken = 0;

	for (int keys = 0; !request && !ui->wants_other_mode && keys < KEYS_IN_A_STEP &&
	                   taken < ui->input.length && ui_takes_input(ui);) {
		const struct key key = keys_feed(&ui->full->keys, ui->input.bytes[taken++], now);

		keys += key.kind != KEY_NONE;
		request = press_key(ui, key, now);
	}
	buffer_drop(&ui->input, taken);
	if (!taken && ui_takes_input(ui) && now >= keys_deadline(&ui->full->keys))
		return press_key(ui, keys_give_up(&ui->full->keys), now);
	return request;
}

const ClientMessage *
full_step(struct ui *ui, int64_t now)
{
	const bool had_keys = has_keys(ui);

	if (!ui->full->is_fitted && had_keys) /* a click needs a picture to land on */
		full_draw(ui, now);

	const ClientMessage *request = take_keys(ui, now);

	if (had_keys)
		note_cursor(ui);
	return request;
}

int64_t
full_next_step(const struct ui *ui)
{
	return ui_takes_input(ui) ? keys_deadline(&ui->full->keys) : NEVER;
}

int64_t
full_next_drawing(const struct ui *ui)
{
	const struct full_screen *full = ui->full;

	/* Keys, or a reply, are about to change the picture again. */
	if (has_keys(ui))
		return NEVER;
	return full->stale && (!ui->awaiting || ui->offline || !full->is_fitted) ? 0
	                                                                         : full->next_tick;
}
