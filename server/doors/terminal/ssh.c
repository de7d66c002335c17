#include "server/doors/terminal/ssh.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/secret.h"
#include "common/base/text.h"
#include "server/doors/terminal/ssh_link.h"
#include "server/doors/terminal/telnet_codec.h"
#include "server/doors/terminal/terminal.h"

enum { CONTROL_C = 3, CONTROL_D = 4, CONTROL_U = 21, ESCAPE = 27, DELETE = 127 };

struct ssh_door {
	struct terminal_door terminal;
	struct ssh_news news;
	/* A pty has no line editing of its own, so in line mode it is done here. */
	char line[LIMIT_LINE + 2];
	bool after_cr, in_escape;
};

static void
erase_to(struct ssh_door *door, size_t length, struct buffer *out)
{
	for (int columns = text_width(door->line + length); columns > 0; columns--)
		buffer_add_text(out, "\b \b");
	door->line[length] = '\0';
}

static void
edit_line(struct ssh_door *door, uint8_t byte, struct buffer *out)
{
	const size_t length = strlen(door->line);
	const bool is_second_half = door->after_cr && byte == '\n';
	const bool was_in_escape = door->in_escape;

	door->after_cr = byte == '\r';
	door->in_escape =
		byte == ESCAPE ||
		(was_in_escape && (byte == '[' || byte == 'O' || (byte >= ' ' && byte < '@')));
	if (is_second_half || was_in_escape)
		return;
	if (byte == '\r' || byte == '\n') {
		door->line[length] = '\n';
		ui_type(door->terminal.ui, (const uint8_t *)door->line, length + 1);
		door->line[0] = '\0';
		buffer_add_text(out, "\r\n");
	} else if (byte == CONTROL_C || (byte == CONTROL_D && !length)) {
		ui_finish(door->terminal.ui, NULL);
	} else if (byte == DELETE || byte == '\b' || byte == CONTROL_U) {
		erase_to(door, byte == CONTROL_U ? 0 : text_without_last(door->line), out);
	} else if (byte >= ' ' && length <= LIMIT_LINE) { /* one too many, for the UI to refuse */
		memcpy(door->line + length, (uint8_t[]){ byte, 0 }, 2);
		buffer_add(out, &byte, 1);
	}
}

static size_t
read_input(struct terminal_door *terminal, struct buffer *out)
{
	struct ssh_door *door = (struct ssh_door *)terminal;
	struct ssh_news *news = &door->news;
	size_t taken = 0;

	if (news->is_resized)
		ui_resize(terminal->ui, news->columns, news->rows);
	news->is_resized = false;
	for (; taken < news->typed.length && taken < LIMIT_REQUEST &&
	       ui_backlog(terminal->ui) < LIMIT_LINE;
	     taken++) {
		if (news->has_pty && !ui_is_full_screen(terminal->ui))
			edit_line(door, news->typed.bytes[taken], out);
		else
			ui_type(terminal->ui, &news->typed.bytes[taken], 1);
	}
	buffer_drop(&news->typed, taken);
	if (news->has_ended && !news->typed.length)
		ui_end_input(terminal->ui);
	return taken;
}

static bool
has_input(const struct terminal_door *terminal)
{
	const struct ssh_news *news = &((const struct ssh_door *)terminal)->news;

	return news->typed.length || news->is_resized;
}

static void
write_text(struct terminal_door *terminal, const struct buffer *shown, struct buffer *out)
{
	const struct ssh_door *door = (const struct ssh_door *)terminal;

	if (door->news.has_pty)
		telnet_add_text(out, shown->bytes, shown->length);
	else
		buffer_add(out, shown->bytes, shown->length);
	if (shown->length && ui_is_at_prompt(terminal->ui))
		buffer_add_text(out, door->line);
}

/* Not every client sends its locale, and then its kind of terminal is the best guide. */
static void
suit_terminal(struct ui *ui, const struct ssh_news *news)
{
	const enum ui_terminal terminal = ui_judge_terminal(news->terminal);
	const char *locale = news->locales[*news->locales[0] ? 0 : *news->locales[1] ? 1 : 2];
	struct ui_options *options = ui_options(ui);

	options->bell = news->has_pty;
	options->colour = terminal != UI_TERMINAL_PLAIN && !news->wants_no_colour;
	options->ascii = *locale ? !strcasestr(locale, "utf-8") && !strcasestr(locale, "utf8")
	                         : terminal != UI_TERMINAL_COLOUR;
	ui_resize(ui, news->columns, news->rows);
	ui_set_full_screen(ui, news->has_pty && terminal != UI_TERMINAL_DUMB);
}

static void
begin(struct ssh_door *door)
{
	struct visitor *visitor = &door->terminal.connection.visitor;
	char code[CODE_LENGTH + 1] = "";
	char address[sizeof "join=" + CODE_LENGTH] = "";
	Hello hello = HELLO__INIT;

	if (*door->news.command && !secret_read(door->news.command, code, CODE_LENGTH)) {
		visitor_refuse(visitor, CAUSE_BAD_CODE,
		               "Sorry: this is a game, and the only command is the code of an "
		               "invite or a tournament, as in K7M2QX.");
		return;
	}
	if (*code)
		snprintf(address, sizeof address, "join=%s", code);
	hello.address = address;
	hello.joining = code;
	visitor->ssh_key = door->news.has_key ? door->news.fingerprint : NULL;
	suit_terminal(door->terminal.ui, &door->news);
	terminal_say_hello(&door->terminal, hello);
}

static void
ssh_take(struct visitor *visitor)
{
	struct ssh_door *door = (struct ssh_door *)visitor;

	if (door->news.typed.length > LIMIT_TYPED_AHEAD) {
		visitor->doors->limits_hit[LIMIT_HIT_SIZE]++;
		visitor_refuse(visitor, CAUSE_TOO_LARGE,
		               "Sorry: that is more than 64 KB of input typed ahead.");
	} else if (visitor->session) {
		terminal_take(&door->terminal);
	} else if (door->news.has_started) {
		begin(door);
	}
}

static void
ssh_tell(struct visitor *visitor, const ServerMessage *message)
{
	if (message->kind_case == SERVER_MESSAGE__KIND_REFUSAL && message->refusal->closing)
		((struct ssh_door *)visitor)->news.exit_status = EXIT_FAILURE;
	terminal_tell(visitor, message);
}

static void
ssh_door_free(struct visitor *visitor)
{
	struct ssh_news *news = &((struct ssh_door *)visitor)->news;

	visitor->closing = true; /* so that its last writes bring no more news */
	buffer_clear(&news->typed);
	terminal_free(visitor);
}

void
ssh_door_accept(struct doors *doors, struct admission admission, int socket)
{
	static const struct door kind = { .name = "ssh",
		                          .take = ssh_take,
		                          .tell = ssh_tell,
		                          .close = connection_close,
		                          .free = ssh_door_free };
	static const struct dialect dialect = { read_input, has_input, write_text };
	struct ssh_door *door = must_alloc(sizeof *door);
	struct connection *connection = &door->terminal.connection;

	door->news.visitor = &connection->visitor;
	terminal_open(&door->terminal, &dialect, &kind, doors, admission,
	              ssh_link_open(doors, socket, &door->news));
	/* The server speaks first; and a person may be asked about the host key before they are in.
	 */
	event_active(connection->readable, EV_READ, 0);
	connection->visitor.deadline = ticks_now() + LIMIT_FIRST_PICK;
}
