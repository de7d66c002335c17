#include "server/doors/terminal/telnet.h"

#include "server/doors/terminal/telnet_codec.h"
#include "server/doors/terminal/terminal.h"

struct telnet {
	struct terminal_door terminal;
	struct telnet_codec codec;
	bool has_typed;
	bool awaits_terminal; /* full screen is on offer, once the terminal has a name */
};

/* Many MUD clients name themselves here, and cannot move a cursor. */
static void
fill_screen_if_able(struct telnet *telnet)
{
	const enum ui_terminal terminal = ui_judge_terminal(telnet_terminal(&telnet->codec));

	if (telnet->awaits_terminal && terminal > UI_TERMINAL_UNKNOWN) {
		ui_options(telnet->terminal.ui)->colour = terminal == UI_TERMINAL_COLOUR;
		ui_options(telnet->terminal.ui)->ascii = terminal != UI_TERMINAL_COLOUR;
		ui_set_full_screen(telnet->terminal.ui, true);
	}
	telnet->awaits_terminal = false;
}

/* Whatever types before it has finished negotiating is a script, and wants lines. */
static void
read_byte(struct telnet *telnet, uint8_t byte, struct buffer *out)
{
	switch (telnet_feed(&telnet->codec, byte, out)) {
	case TELNET_DATA:
		telnet->has_typed = true;
		telnet->awaits_terminal = false;
		ui_type(telnet->terminal.ui, &telnet->codec.data, 1);
		break;
	case TELNET_HAS_TERMINAL:
		telnet->awaits_terminal = !telnet->has_typed;
		telnet_set_character_mode(&telnet->codec, telnet->awaits_terminal, out);
		telnet_ask_terminal(out); /* last, so that any refusal comes before the name */
		break;
	case TELNET_WANTS_LINES:
		telnet->awaits_terminal = false;
		ui_fall_back_to_lines(telnet->terminal.ui);
		break;
	case TELNET_ARE_YOU_THERE:
		ui_interject(telnet->terminal.ui, "Yes, Noughts is here.");
		break;
	case TELNET_TERMINAL_TYPE:
		fill_screen_if_able(telnet);
		break;
	case TELNET_WINDOW:
		ui_resize(telnet->terminal.ui, telnet->codec.columns, telnet->codec.rows);
		break;
	case TELNET_NOTHING:
		break;
	}
}

static size_t
read_input(struct terminal_door *terminal, struct buffer *out)
{
	struct connection *connection = &terminal->connection;
	size_t taken = 0;

	while (taken < connection->input.length && ui_backlog(terminal->ui) < LIMIT_LINE)
		read_byte((struct telnet *)terminal, connection->input.bytes[taken++], out);
	connection_consume(connection, taken);
	if (connection->input_ended && !connection->input.length)
		ui_end_input(terminal->ui);
	return taken;
}

static bool
has_input(const struct terminal_door *terminal)
{
	return terminal->connection.input.length > 0;
}

static void
write_text(struct terminal_door *terminal, const struct buffer *shown, struct buffer *out)
{
	struct telnet *telnet = (struct telnet *)terminal;

	telnet_set_character_mode(&telnet->codec,
	                          telnet->awaits_terminal || ui_is_full_screen(terminal->ui), out);
	telnet_add_text(out, shown->bytes, shown->length);
	if (shown->length && ui_is_at_prompt(terminal->ui))
		telnet_go_ahead(&telnet->codec, out);
}

static void
telnet_take(struct visitor *visitor)
{
	if (visitor->session)
		terminal_take((struct terminal_door *)visitor);
	else
		terminal_say_hello((struct terminal_door *)visitor, (Hello)HELLO__INIT);
}

void
telnet_accept(struct doors *doors, struct admission admission, struct channel channel)
{
	static const struct door door = {
		.name = "telnet",
		.take = telnet_take,
		.tell = terminal_tell,
		.close = connection_close,
		.free = terminal_free,
	};
	static const struct dialect dialect = { read_input, has_input, write_text };
	struct telnet *telnet = must_alloc(sizeof *telnet);

	terminal_open(&telnet->terminal, &dialect, &door, doors, admission, channel);
	if (admission.refusal)
		return;

	telnet_probe(connection_begin_send(&telnet->terminal.connection));
	connection_end_send(&telnet->terminal.connection);
}
