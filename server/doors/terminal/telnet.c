#include "server/doors/terminal/telnet.h"

#include "common/ui/ui.h"
#include "server/doors/core/connection.h"
#include "server/doors/terminal/telnet_codec.h"

struct telnet {
	struct connection connection;
	struct telnet_codec codec;
	struct ui *ui;
	size_t unheeded; /* bytes read since the last request */
	bool has_typed;
	bool awaits_terminal; /* full screen is on offer, once the terminal has a name */
};

static void repaint(void *context);

/* Sends `out`, and after it what the UI has to show; then asks for the UI's next turn. */
static void
finish_output(struct telnet *telnet, struct buffer *out)
{
	struct connection *connection = &telnet->connection;
	struct visitor *visitor = &connection->visitor;
	struct buffer *shown = ui_output(telnet->ui);
	const bool can_read_on = connection->input.length && ui_backlog(telnet->ui) < LIMIT_LINE;

	telnet_set_character_mode(&telnet->codec,
	                          telnet->awaits_terminal || ui_is_full_screen(telnet->ui), out);
	telnet_add_text(out, shown->bytes, shown->length);
	if (shown->length && ui_is_at_prompt(telnet->ui))
		telnet_go_ahead(&telnet->codec, out);
	buffer_clear(shown);
	connection_end_send(connection);

	int64_t due = can_read_on || ui_is_done(telnet->ui) ? 0 : ui_next_step(telnet->ui);

	if (ui_next_drawing(telnet->ui) <= visitor->doors->ticks)
		visitor_put_off(visitor, repaint);
	else
		due = ticks_sooner(due, ui_next_drawing(telnet->ui));
	if (due != NEVER)
		visitor_wake_at(visitor, due);
}

static void
repaint(void *context)
{
	struct telnet *telnet = context;

	/* One that is backed up will be woken, and then draws only the latest. */
	if (connection_is_backed_up(&telnet->connection) || telnet->connection.visitor.closing)
		return;
	ui_draw(telnet->ui, telnet->connection.visitor.doors->ticks);
	finish_output(telnet, connection_begin_send(&telnet->connection));
}

/* Many MUD clients name themselves here, and cannot move a cursor. */
static void
fill_screen_if_able(struct telnet *telnet)
{
	const enum ui_terminal terminal = ui_judge_terminal(telnet_terminal(&telnet->codec));

	if (telnet->awaits_terminal && terminal > UI_TERMINAL_UNKNOWN) {
		ui_options(telnet->ui)->colour = terminal == UI_TERMINAL_COLOUR;
		ui_options(telnet->ui)->ascii = terminal != UI_TERMINAL_COLOUR;
		ui_set_full_screen(telnet->ui, true);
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
		ui_type(telnet->ui, &telnet->codec.data, 1);
		break;
	case TELNET_HAS_TERMINAL:
		telnet->awaits_terminal = !telnet->has_typed;
		telnet_set_character_mode(&telnet->codec, telnet->awaits_terminal, out);
		telnet_ask_terminal(out); /* last, so that any refusal comes before the name */
		break;
	case TELNET_WANTS_LINES:
		telnet->awaits_terminal = false;
		ui_fall_back_to_lines(telnet->ui);
		break;
	case TELNET_ARE_YOU_THERE:
		ui_interject(telnet->ui, "Yes, Noughts is here.");
		break;
	case TELNET_TERMINAL_TYPE:
		fill_screen_if_able(telnet);
		break;
	case TELNET_WINDOW:
		ui_resize(telnet->ui, telnet->codec.columns, telnet->codec.rows);
		break;
	case TELNET_NOTHING:
		break;
	}
}

static void
read_input(struct telnet *telnet, struct buffer *out)
{
	struct connection *connection = &telnet->connection;
	size_t taken = 0;

	while (taken < connection->input.length && ui_backlog(telnet->ui) < LIMIT_LINE)
		read_byte(telnet, connection->input.bytes[taken++], out);
	connection_consume(connection, taken);
	telnet->unheeded += taken;
	if (connection->input_ended && !connection->input.length)
		ui_end_input(telnet->ui);
}

static void
telnet_take(struct visitor *visitor)
{
	struct telnet *telnet = (struct telnet *)visitor;
	const int64_t ticks = visitor->doors->ticks;

	if (!visitor->session) {
		visitor->deadline = ticks + LIMIT_FIRST_PICK;
		visitor_submit_hello(visitor, (Hello)HELLO__INIT);
		return;
	}
	if (connection_is_backed_up(&telnet->connection))
		return;

	struct buffer *out = connection_begin_send(&telnet->connection);

	read_input(telnet, out);

	const ClientMessage *request = ui_step(telnet->ui, ticks);
	const bool is_done = ui_is_done(telnet->ui);

	if (request) {
		visitor_submit(visitor, request);
		telnet->unheeded = 0;
		visitor->deadline = house_knows(visitor->session) ? NEVER : ticks + LIMIT_NAMELESS;
	}
	if (is_done)
		ui_finish(telnet->ui, NULL);
	finish_output(telnet, out);

	if (is_done) {
		visitor_close(visitor);
	} else if (telnet->unheeded > LIMIT_UNHEEDED) {
		visitor->doors->limits_hit[LIMIT_HIT_SIZE]++;
		visitor_refuse(visitor, CAUSE_TOO_LARGE,
		               "Sorry: that is far too much input with no pick in it.");
	}
}

static void
telnet_tell(struct visitor *visitor, const ServerMessage *message)
{
	struct telnet *telnet = (struct telnet *)visitor;

	/* To watch a game is not to be idle. */
	if (message->kind_case == SERVER_MESSAGE__KIND_VIEW && message->view->table &&
	    visitor->deadline != NEVER)
		visitor->deadline = visitor->doors->ticks + LIMIT_NAMELESS;
	if (message->kind_case == SERVER_MESSAGE__KIND_REFUSAL && message->refusal->closing)
		ui_finish(telnet->ui, message->refusal->text);
	else
		ui_receive(telnet->ui, message, visitor->doors->ticks);
	finish_output(telnet, connection_begin_send(&telnet->connection));
}

static void
telnet_free(struct visitor *visitor)
{
	ui_free(((struct telnet *)visitor)->ui);
	connection_free(visitor);
}

void
telnet_accept(struct doors *doors, struct admission admission, struct channel channel)
{
	static const struct door door = {
		.take = telnet_take,
		.tell = telnet_tell,
		.close = connection_close,
		.free = telnet_free,
	};
	struct telnet *telnet = must_alloc(sizeof *telnet);

	telnet->ui = ui_new(doors->ui_scratch, (struct ui_options){ .bell = true });
	connection_open(&telnet->connection, &door, doors, admission, channel);
	if (admission.refusal)
		return;

	telnet_probe(connection_begin_send(&telnet->connection));
	connection_end_send(&telnet->connection);
}
