#include "common/ui/core/state.h"

#include <stdio.h>
#include <string.h>

#include "common/base/text.h"

View *
ui_view(const struct ui *ui)
{
	struct ui_scratch *scratch = ui->scratch;

	if (scratch->viewer == ui)
		return scratch->view;
	scratch->viewer = ui;
	scratch->view = ui->view.length ? arena_unpack(scratch->arena, &view__descriptor,
	                                               ui->view.bytes, ui->view.length)
	                                : NULL;
	return scratch->view;
}

bool
ui_takes_input(const struct ui *ui)
{
	return !ui->quit &&
	       (ui->offline ? !ui->options.scripted : !ui->awaiting && !ui->glance.thinking);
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

int
ui_seconds_left(const struct ui *ui, uint32_t given_ms, int64_t now)
{
	const int64_t left = given_ms - (now - ui->view_time);

	return left > 0 ? (int)((left - 1) / SECOND + 1) : 0;
}

const char *
ui_note_text(const struct ui *ui, const Note *note, int64_t now, char room[UI_TEXT_SIZE])
{
	if (!note->countdown_ms)
		return note->text;
	snprintf(room, UI_TEXT_SIZE, "%s %s.", note->name,
	         text_duration((unsigned)ui_seconds_left(ui, note->countdown_ms, now),
	                       (char[TEXT_DURATION_SIZE]){ 0 }));
	return room;
}
