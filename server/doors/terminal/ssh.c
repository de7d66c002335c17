#include "server/doors/terminal/ssh.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/base/secret.h"
#include "common/base/text.h"
#include "server/doors/terminal/ssh_link.h"
#include "server/doors/terminal/terminal.h"

enum { ROUTE_SIZE = 32 };

static const char unknown_command[] =
	"Sorry: this is a game, and it runs no programs. Give no command, or one of puzzle, "
	"ultimate, games, status, words (for screen readers) and the code of an invite or a "
	"tournament, as in K7M2QX. A wrapper such as kitty's \"kitten ssh\" sends a command of its "
	"own, so use plain ssh.";

struct ssh_door {
	struct terminal_door terminal;
	struct ssh_news news;
	bool shows_status; /* It prints the games that wait, and ends. */
};

static size_t
read_input(struct terminal_door *terminal, struct buffer *out)
{
	return ssh_input_read(&((struct ssh_door *)terminal)->news.input, terminal->ui, out);
}

static bool
has_input(const struct terminal_door *terminal)
{
	const struct ssh_input *input = &((const struct ssh_door *)terminal)->news.input;

	return input->typed.length || input->is_resized;
}

static void
write_text(struct terminal_door *terminal, const struct buffer *shown, struct buffer *out)
{
	ssh_input_write(&((struct ssh_door *)terminal)->news.input, terminal->ui, shown, out);
}

/* Writes the route that a command stands for, and its code if it is one. False if it is none. */
static bool
read_command(const char *command, char route[ROUTE_SIZE], char code[CODE_LENGTH + 1])
{
	static const struct {
		const char *command, *route;
	} commands[] = {
		{ "", "" },
		{ "puzzle", "puzzle=today" },
		{ "ultimate", "play=ultimate" },
		{ "games", "screen=my-games" },
		{ "status", ADDRESS_OF_STATUS },
	};

	for (size_t i = 0; i < COUNT_OF(commands); i++)
		if (strcmp(command, commands[i].command) == 0)
			return snprintf(route, ROUTE_SIZE, "%s", commands[i].route) >= 0;
	return secret_read(command, code, CODE_LENGTH) &&
	       snprintf(route, ROUTE_SIZE, "join=%s", code) > 0;
}

/* "words" may stand before or after any other command. Returns whether it did, and removes it. */
static bool
take_out_words(char *command)
{
	const size_t length = strlen("words");
	char *last = strrchr(command, ' ');

	if (strncmp(command, "words ", length + 1) == 0)
		memmove(command, command + length + 1, strlen(command + length));
	else if (strcmp(last ? last + 1 : command, "words") == 0)
		*(last ? last : command) = '\0';
	else
		return false;
	return true;
}

static void
begin(struct ssh_door *door)
{
	struct visitor *visitor = &door->terminal.connection.visitor;
	char *command = text_fold(door->news.input.command);
	char code[CODE_LENGTH + 1] = "";
	char route[ROUTE_SIZE];
	Hello hello = HELLO__INIT;

	ui_options(door->terminal.ui)->words = take_out_words(command);

	const bool is_known = read_command(command, route, code);

	door->shows_status = strcmp(command, "status") == 0;
	free(command);
	if (!is_known) {
		visitor_refuse(visitor, CAUSE_BAD_CODE, unknown_command);
		return;
	}
	hello.address = route;
	hello.joining = code;
	visitor->ssh_key = door->news.has_key ? door->news.fingerprint : NULL;
	visitor->ssh_certificate = door->news.has_certificate ? door->news.certificate : NULL;
	if (!door->shows_status)
		ssh_input_suit_terminal(&door->news.input, door->terminal.ui);
	terminal_say_hello(&door->terminal, hello);
}

static void
ssh_take(struct visitor *visitor)
{
	struct ssh_door *door = (struct ssh_door *)visitor;

	if (door->news.input.typed.length > LIMIT_TYPED_AHEAD) {
		visitor->doors->limits_hit[LIMIT_HIT_SIZE]++;
		visitor_refuse(visitor, CAUSE_TOO_LARGE,
		               "Sorry: that is more than 64 KB of input typed ahead.");
	} else if (door->news.is_flooding) {
		visitor->doors->limits_hit[LIMIT_HIT_SIZE]++;
		visitor_refuse(visitor, CAUSE_TOO_LARGE,
		               "Sorry: that is over 32 KB of packets with no input in them.");
	} else if (visitor->session) {
		if (door->shows_status)
			buffer_clear(&door->news.input.typed);
		terminal_take(&door->terminal);
	} else if (door->news.input.has_started) {
		begin(door);
	}
}

static void
ssh_tell(struct visitor *visitor, const ServerMessage *message)
{
	struct ssh_door *door = (struct ssh_door *)visitor;
	const bool is_refusal = message->kind_case == SERVER_MESSAGE__KIND_REFUSAL;

	if (is_refusal && (message->refusal->closing || door->shows_status))
		door->news.exit_status = EXIT_FAILURE;
	if (door->shows_status)
		terminal_print_and_end(&door->terminal, message);
	else
		terminal_tell(visitor, message);
}

static void
ssh_door_free(struct visitor *visitor)
{
	struct ssh_news *news = &((struct ssh_door *)visitor)->news;

	visitor->closing = true; /* so that its last writes bring no more news */
	buffer_clear(&news->input.typed);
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
