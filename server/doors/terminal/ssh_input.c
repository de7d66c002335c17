#include "server/doors/terminal/ssh_input.h"

#include <stdio.h>
#include <string.h>

#include "common/base/text.h"
#include "server/doors/terminal/telnet_codec.h"

enum { CONTROL_C = 3, CONTROL_D = 4, CONTROL_U = 21, ESCAPE = 27, DELETE = 127 };

void
ssh_input_add(struct ssh_input *input, const void *bytes, size_t size)
{
	if (input->typed.length <= LIMIT_TYPED_AHEAD)
		buffer_add(&input->typed, bytes, size);
}

void
ssh_input_resize(struct ssh_input *input, int columns, int rows)
{
	input->columns = (unsigned)columns;
	input->rows = (unsigned)rows;
	input->is_resized = true;
}

void
ssh_input_set_variable(struct ssh_input *input, const char *name, const char *value)
{
	static const char *const locales[] = { "LC_ALL", "LC_CTYPE", "LANG" };

	for (size_t i = 0; i < COUNT_OF(locales); i++)
		if (strcmp(name, locales[i]) == 0)
			snprintf(input->locales[i], SSH_WORD_SIZE, "%s", value);
	input->wants_no_colour |= strcmp(name, "NO_COLOR") == 0 && *value;
}

bool
ssh_input_ask_for_pty(struct ssh_input *input, const char *terminal)
{
	if (input->has_started)
		return false;
	snprintf(input->terminal, sizeof input->terminal, "%s", terminal);
	input->has_pty = true;
	return true;
}

bool
ssh_input_start(struct ssh_input *input, const char *command)
{
	if (input->has_started)
		return false;
	snprintf(input->command, sizeof input->command, "%s", command);
	input->has_started = true;
	return true;
}

/* Not every client sends its locale, and then its kind of terminal is the best guide. */
void
ssh_input_suit_terminal(const struct ssh_input *input, struct ui *ui)
{
	const enum ui_terminal terminal = ui_judge_terminal(input->terminal);
	const char *locale = input->locales[*input->locales[0] ? 0 : *input->locales[1] ? 1 : 2];
	struct ui_options *options = ui_options(ui);

	options->bell = input->has_pty;
	options->colour = terminal != UI_TERMINAL_PLAIN && !input->wants_no_colour;
	options->ascii = *locale ? !strcasestr(locale, "utf-8") && !strcasestr(locale, "utf8")
	                         : terminal != UI_TERMINAL_COLOUR;
	ui_resize(ui, input->columns, input->rows);
	ui_set_full_screen(ui, input->has_pty && terminal != UI_TERMINAL_DUMB && !options->words);
}

static void
erase_to(struct ssh_input *input, size_t length, struct buffer *out)
{
	for (int columns = text_width(input->line + length); columns > 0; columns--)
		buffer_add_text(out, "\b \b");
	input->line[length] = '\0';
}

static void
edit_line(struct ssh_input *input, struct ui *ui, uint8_t byte, struct buffer *out)
{
	const size_t length = strlen(input->line);
	const bool is_second_half = input->after_cr && byte == '\n';
	const bool was_in_escape = input->in_escape;

	input->after_cr = byte == '\r';
	input->in_escape =
		byte == ESCAPE ||
		(was_in_escape && (byte == '[' || byte == 'O' || (byte >= ' ' && byte < '@')));
	if (is_second_half || was_in_escape)
		return;
	if (byte == '\r' || byte == '\n') {
		input->line[length] = '\n';
		ui_type(ui, (const uint8_t *)input->line, length + 1);
		input->line[0] = '\0';
		buffer_add_text(out, "\r\n");
	} else if (byte == CONTROL_C || (byte == CONTROL_D && !length)) {
		ui_finish(ui, NULL);
	} else if (byte == DELETE || byte == '\b' || byte == CONTROL_U) {
		erase_to(input, byte == CONTROL_U ? 0 : text_without_last(input->line), out);
	} else if (byte >= ' ' && length <= LIMIT_LINE) { /* one too many, for the UI to refuse */
		memcpy(input->line + length, (uint8_t[]){ byte, 0 }, 2);
		buffer_add(out, &byte, 1);
	}
}

size_t
ssh_input_read(struct ssh_input *input, struct ui *ui, struct buffer *out)
{
	size_t taken = 0;

	if (input->is_resized)
		ui_resize(ui, input->columns, input->rows);
	input->is_resized = false;
	for (; taken < input->typed.length && taken < LIMIT_REQUEST && ui_backlog(ui) < LIMIT_LINE;
	     taken++) {
		if (input->has_pty && !ui_is_full_screen(ui))
			edit_line(input, ui, input->typed.bytes[taken], out);
		else
			ui_type(ui, &input->typed.bytes[taken], 1);
	}
	buffer_drop(&input->typed, taken);
	if (input->has_ended && !input->typed.length)
		ui_end_input(ui);
	return taken;
}

void
ssh_input_write(const struct ssh_input *input, const struct ui *ui, const struct buffer *shown,
                struct buffer *out)
{
	if (input->has_pty)
		telnet_add_text(out, shown->bytes, shown->length);
	else
		buffer_add(out, shown->bytes, shown->length);
	if (shown->length && ui_is_at_prompt(ui))
		buffer_add_text(out, input->line);
}
