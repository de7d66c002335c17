#include "common/ui/full/press.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "common/ui/core/request.h"
#include "common/ui/full/overlay.h"
#include "common/ui/full/paint.h"
#include "common/wire/match.h"

enum { DOUBLE_CLICK = 400 }; /* ms */

static const ClientMessage *
send_offer(struct ui *ui, const Offer *offer, const char *answer)
{
	if (!offer || ui->offline)
		return NULL;
	ui->full->shows_key = false;
	ui->remark[0] = '\0';
	return ui_request_offer(ui, offer, answer);
}

static void
ask_to_quit(struct ui *ui, const View *view)
{
	if (view->screen == SCREEN_GAME && !ui->offline && !(view->table && view->table->slow))
		overlay_set(ui, OVERLAY_QUIT);
	else
		ui->quit = true;
}

static const ClientMessage *
pick_own(struct ui *ui, char hotkey)
{
	const enum overlay overlay = ui->full->overlay;

	if (hotkey == 'a') {
		ui->options.ascii = !ui->options.ascii;
	} else if (hotkey == 's') {
		ui->options.bell = !ui->options.bell;
	} else if (hotkey == 'l' || hotkey == 'w') {
		ui->options.words = hotkey == 'w';
		ui->wants_other_mode = true;
	} else if (hotkey == 'q' || (hotkey == 'y' && overlay == OVERLAY_QUIT)) {
		ui->quit = true;
	} else {
		ui->full->shows_key &= overlay != OVERLAY_KEY;
		overlay_set(ui, OVERLAY_NONE);
		if (hotkey == 'y')
			return send_offer(ui, match_offer(ui_view(ui), ui->full->cautioned), NULL);
	}
	return NULL;
}

static const ClientMessage *
pick(struct ui *ui, const View *view, size_t index)
{
	struct full_screen *full = ui->full;
	const Offer *offer = index < view->n_offers ? view->offers[index] : NULL;

	full->pending[0] = '\0';
	if (!offer)
		return NULL;
	if (overlay_is_dimmed(ui, offer))
		return offer->role || ui->offline ? NULL : ui_request_cause(ui, offer->label);
	if (full->overlay != OVERLAY_NONE || strcmp(offer->hotkey, "q") == 0)
		return pick_own(ui, offer->hotkey[0]);
	full->cursor = index;
	if (!*offer->caution)
		return send_offer(ui, offer, index == 0 && view_field(view) ? ui->typed : NULL);
	snprintf(full->cautioned, sizeof full->cautioned, "%s", offer->hotkey);
	overlay_set(ui, OVERLAY_CAUTION);
	return NULL;
}

static const ClientMessage *
type_hotkey(struct ui *ui, const View *view, char character)
{
	struct full_screen *full = ui->full;
	char keys[UI_HOTKEY_SIZE + 1];
	const size_t length = (size_t)snprintf(keys, sizeof keys, "%s%c",
	                                       isdigit(character) ? full->pending : "", character);
	size_t first = 0;

	while (first < view->n_offers && strncmp(view->offers[first]->hotkey, keys, length) != 0)
		first++;
	if (first < view->n_offers && !view->offers[first]->hotkey[length])
		return pick(ui, view, first);

	full->pending[0] = '\0';
	if (full->overlay != OVERLAY_NONE)
		return character == 'q' ? pick_own(ui, 'b') : NULL;
	if (first < view->n_offers && length < UI_HOTKEY_SIZE) {
		memcpy(full->pending, keys, length + 1);
		full->cursor = first;
		full->follow_cursor = true;
	} else if (character == 'q') {
		ask_to_quit(ui, view);
	} else if (character == 'l' && view->screen == SCREEN_HOME) {
		ui->wants_other_mode = true;
	} else if (!ui->offline) {
		return character == '?' ? ui_request_help(ui) : ui_request_cause(ui, keys);
	}
	return NULL;
}

static bool
locate(const Board *board, const Offer *offer, int *row, int *column)
{
	const int across =
		board && offer_cell(offer) ? (int)(board->parts_across * board->cells_across) : 0;

	for (*row = 0; *row < across; ++*row)
		for (*column = 0; *column < across; ++*column)
			if (board->numbers[board_index(board, (unsigned)*row, (unsigned)*column)] ==
			    offer_cell(offer))
				return true;
	return false;
}

/* Goes to the nearest offered square that way; off the bottom or the right, on into the list. */
static bool
move_on_board(struct full_screen *full, const View *view, int down, int right)
{
	int from_row;
	int from_column;
	int nearest = INT_MAX;

	if (full->cursor >= view->n_offers ||
	    !locate(view_board(view), view->offers[full->cursor], &from_row, &from_column))
		return false;
	for (size_t i = 0; i < view->n_offers; i++) {
		int row;
		int column;
		int distance = down + right > 0 ? INT_MAX - 1 : INT_MAX;

		if (locate(view_board(view), view->offers[i], &row, &column)) {
			const int along = (row - from_row) * down + (column - from_column) * right;
			const int aside =
				abs((row - from_row) * right + (column - from_column) * down);

			distance = along > 0 ? along + CANVAS_COLUMNS * aside : INT_MAX;
		}
		if (distance < nearest) {
			nearest = distance;
			full->cursor = i;
		}
	}
	return true;
}

/* A page that is taller than its room scrolls, a line at a time, to where there are no offers. */
static void
move_in_list(struct full_screen *full, const View *view, int down)
{
	const bool cursor_is_below = full->cursor_line - full->scroll >= full->page_lines;

	if ((down > 0 && cursor_is_below) ||
	    (down < 0 && full->scroll && (!full->cursor || cursor_is_below))) {
		full->scroll += down;
		full->follow_cursor = false;
	} else if (view->n_offers) {
		full->cursor =
			(full->cursor + (down > 0 ? 1 : view->n_offers - 1)) % view->n_offers;
	}
}

static void
change_column(struct full_screen *full, const View *view)
{
	if (full->cursor >= full->column_length)
		full->cursor -= full->column_length;
	else
		full->cursor = MIN(full->cursor + full->column_length, view->n_offers - 1);
}

static void
move(struct full_screen *full, const View *view, int down, int right)
{
	full->pending[0] = '\0';
	full->follow_cursor = true;
	if (move_on_board(full, view, down, right))
		return;
	if (right < 0 && view_offer(view, ACTION__KIND_PLACE))
		full->cursor = 0;
	else if (right && full->column_length)
		change_column(full, view);
	else
		move_in_list(full, view, down + right);
}

static const ClientMessage *
go_back(struct ui *ui, const View *view)
{
	if (*ui->full->pending) {
		ui->full->pending[0] = '\0';
		return NULL;
	}
	if (ui->full->overlay != OVERLAY_NONE)
		return pick_own(ui, 'b');
	return send_offer(ui, view_offer(view, ACTION__KIND_BACK), NULL);
}

/*
 * Whether it is the second half of a double click, whose first half has put something else under
 * the mouse. A click waits for the reply to the one before, so the time also runs from that view.
 */
static bool
is_stray(const struct ui *ui, const struct click *first, const struct click *second)
{
	return first->time && first->x == second->x && first->y == second->y &&
	       second->time - MAX(first->time, ui->view_time) < DOUBLE_CLICK &&
	       (first->screen != second->screen || strcmp(first->hotkey, second->hotkey) != 0);
}

static const ClientMessage *
click(struct ui *ui, struct key key, int64_t now)
{
	const struct terminal *terminal = &ui->full->terminal;
	const int x = key.column - terminal->left;
	const int y = key.row - terminal->top;

	if (x < 0 || x >= terminal->columns || y < 0 || y >= terminal->rows)
		return NULL;
	paint(ui, now);

	const size_t target = ui->scratch->canvas.targets[y][x];
	const View *view = overlay_view(ui);
	const struct click before = ui->full->last_click;
	struct click *this = &ui->full->last_click;
	char number[UI_HOTKEY_SIZE * 2];

	*this = (struct click){ .time = now, .x = x, .y = y, .screen = view->screen };
	if (target && target <= view->n_offers)
		strncat(this->hotkey, view->offers[target - 1]->hotkey, UI_HOTKEY_SIZE - 1);
	if (is_stray(ui, &before, this))
		return NULL;
	if (target < TARGET_CELLS)
		return target ? pick(ui, view, target - 1) : NULL;
	if (!screen_takes_moves(view->screen) || ui->full->overlay != OVERLAY_NONE || ui->offline)
		return NULL;
	snprintf(number, sizeof number, "%u", view_board(view)->numbers[target - TARGET_CELLS]);
	return ui_request_cause(ui, number);
}

static void
edit(struct ui *ui, uint8_t byte)
{
	if (byte == CONTROL('H') || byte == DELETE)
		ui_edit_backspace(ui);
	else if (byte == CONTROL('U'))
		ui->typed[0] = '\0';
	else if (byte >= ' ')
		ui_edit_add(ui, byte);
}

static const ClientMessage *
press_byte(struct ui *ui, const View *view, uint8_t byte)
{
	if (byte == CONTROL('L'))
		paint_afresh(ui);
	else if (byte == '\n')
		return pick(ui, view, view_field(view) ? 0 : ui->full->cursor);
	else if (view_field(view) && byte == '\t' && *ui->suggestion)
		return send_offer(ui, view->offers[0], strcpy(ui->typed, ui->suggestion));
	else if (view_field(view))
		edit(ui, byte);
	else if (byte == '\t')
		move_in_list(ui->full, view, 1);
	else if (byte == CONTROL('H') || byte == DELETE)
		ui->full->pending[0] = '\0';
	else if (byte > ' ' && byte < DELETE)
		return type_hotkey(ui, view, (char)tolower(byte));
	return NULL;
}

/* It may really be the second, after a first whose refusal has yet to be read. */
static bool
is_first_digit(const struct ui *ui, const View *view, struct key key)
{
	return key.kind == KEY_BYTE && isdigit(key.byte) && view_board(view) &&
	       view_board(view)->n_parts && !*ui->full->pending;
}

/* Through the moves or pages, where there are any; and otherwise across the board. */
static const ClientMessage *
go_sideways(struct ui *ui, const View *view, int way)
{
	for (size_t i = 0; i < view->n_offers; i++)
		if (view->offers[i]->role == (way > 0 ? ROLE_NEXT : ROLE_PREVIOUS))
			return pick(ui, view, i);
	move(ui->full, view, 0, way);
	return NULL;
}

const ClientMessage *
press_key(struct ui *ui, struct key key, int64_t now)
{
	const View *view = key.kind == KEY_NONE ? NULL : overlay_view(ui);

	if (key.kind == KEY_BYTE &&
	    (key.byte == CONTROL('C') || (key.byte == CONTROL('D') && !*ui->typed)))
		ui->quit = true;
	if (!view || ui->quit)
		return NULL;
	ui->full->stale = true;
	if (!ui->offline && !is_first_digit(ui, view, key))
		ui->complaint[0] = '\0';

	switch (key.kind) {
	case KEY_BYTE:
		ui->full->follow_cursor |= key.byte == '\t';
		return press_byte(ui, view, key.byte);
	case KEY_PASTED:
		if (view_field(view) && key.byte != DELETE)
			edit(ui, key.byte < ' ' ? ' ' : key.byte);
		break;
	case KEY_ESCAPE:
		return go_back(ui, view);
	case KEY_CLICK:
		return click(ui, key, now);
	case KEY_UP:
	case KEY_DOWN:
		move(ui->full, view, key.kind == KEY_DOWN ? 1 : -1, 0);
		break;
	case KEY_LEFT:
	case KEY_RIGHT:
		return go_sideways(ui, view, key.kind == KEY_RIGHT ? 1 : -1);
	case KEY_BACK_TAB:
	case KEY_WHEEL_UP:
	case KEY_WHEEL_DOWN:
		ui->full->follow_cursor = true;
		move_in_list(ui->full, view, key.kind == KEY_WHEEL_DOWN ? 1 : -1);
		break;
	case KEY_NONE:
		break;
	}
	return NULL;
}
