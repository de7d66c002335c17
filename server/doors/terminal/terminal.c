#include "server/doors/terminal/terminal.h"

static void repaint(void *context);

/* Sends `out`, and after it what the UI has to show; then asks for the UI's next turn. */
static void
finish_output(struct terminal_door *terminal, struct buffer *out)
{
	struct connection *connection = &terminal->connection;
	struct visitor *visitor = &connection->visitor;
	struct buffer *shown = ui_output(terminal->ui);
	const bool can_read_on =
		terminal->dialect->has_input(terminal) && ui_backlog(terminal->ui) < LIMIT_LINE;

	terminal->dialect->write(terminal, shown, out);
	buffer_clear(shown);
	connection_end_send(connection);

	int64_t due = can_read_on || ui_is_done(terminal->ui) ? 0 : ui_next_step(terminal->ui);

	if (ui_next_drawing(terminal->ui) <= visitor->doors->ticks)
		visitor_put_off(visitor, repaint);
	else
		due = ticks_sooner(due, ui_next_drawing(terminal->ui));
	if (due != NEVER)
		visitor_wake_at(visitor, due);
}

static void
repaint(void *context)
{
	struct terminal_door *terminal = context;

	/* One that is backed up will be woken, and then draws only the latest. */
	if (connection_is_backed_up(&terminal->connection) || terminal->connection.visitor.closing)
		return;
	ui_draw(terminal->ui, terminal->connection.visitor.doors->ticks);
	finish_output(terminal, connection_begin_send(&terminal->connection));
}

static void
wind_deadline(struct visitor *visitor)
{
	visitor->deadline =
		house_knows(visitor->session) ? NEVER : visitor->doors->ticks + LIMIT_NAMELESS;
}

void
terminal_say_hello(struct terminal_door *terminal, Hello hello)
{
	struct visitor *visitor = &terminal->connection.visitor;

	visitor_submit_hello(visitor, hello);
	wind_deadline(visitor);
	if (!house_knows(visitor->session))
		visitor->deadline_in_a_crowd = visitor->doors->ticks + LIMIT_FIRST_PICK;
}

void
terminal_take(struct terminal_door *terminal)
{
	struct visitor *visitor = &terminal->connection.visitor;
	const int64_t ticks = visitor->doors->ticks;

	if (connection_is_backed_up(&terminal->connection))
		return;

	struct buffer *out = connection_begin_send(&terminal->connection);

	terminal->unheeded += terminal->dialect->read(terminal, out);

	const ClientMessage *request = ui_step(terminal->ui, ticks);
	const bool is_done = ui_is_done(terminal->ui);

	if (request) {
		const bool is_pick = request->kind_case != CLIENT_MESSAGE__KIND_UNMATCHED;

		visitor_submit(visitor, request);
		terminal->unheeded = 0;
		wind_deadline(visitor);
		if (is_pick || house_knows(visitor->session))
			visitor->deadline_in_a_crowd = NEVER;
	}
	if (is_done)
		ui_finish(terminal->ui, NULL);
	finish_output(terminal, out);

	if (is_done) {
		visitor_close(visitor);
	} else if (terminal->unheeded > LIMIT_UNHEEDED) {
		visitor->doors->limits_hit[LIMIT_HIT_SIZE]++;
		visitor_refuse(visitor, CAUSE_TOO_LARGE,
		               "Sorry: that is far too much input with no pick in it.");
	}
}

void
terminal_tell(struct visitor *visitor, const ServerMessage *message)
{
	struct terminal_door *terminal = (struct terminal_door *)visitor;

	/* To watch a game is not to be idle. */
	if (message->kind_case == SERVER_MESSAGE__KIND_VIEW &&
	    (message->view->table || message->view->tournament) && visitor->deadline != NEVER) {
		visitor->deadline = visitor->doors->ticks + LIMIT_NAMELESS;
		visitor->deadline_in_a_crowd = NEVER;
	}
	if (message->kind_case == SERVER_MESSAGE__KIND_REFUSAL && message->refusal->closing)
		ui_finish(terminal->ui, message->refusal->text);
	else
		ui_receive(terminal->ui, message, visitor->doors->ticks);
	finish_output(terminal, connection_begin_send(&terminal->connection));
}

void
terminal_print_and_end(struct terminal_door *terminal, const ServerMessage *message)
{
	if (ui_is_done(terminal->ui))
		return;
	if (message->kind_case == SERVER_MESSAGE__KIND_VIEW)
		ui_add_rows(ui_output(terminal->ui), message->view);
	ui_finish(terminal->ui, message->kind_case == SERVER_MESSAGE__KIND_REFUSAL
	                                ? message->refusal->text
	                                : NULL);
	finish_output(terminal, connection_begin_send(&terminal->connection));
}

void
terminal_free(struct visitor *visitor)
{
	ui_free(((struct terminal_door *)visitor)->ui);
	connection_free(visitor);
}

void
terminal_open(struct terminal_door *terminal, const struct dialect *dialect,
              const struct door *door, struct doors *doors, struct admission admission,
              struct channel channel)
{
	terminal->dialect = dialect;
	terminal->ui = ui_new(doors->ui_scratch, (struct ui_options){ .bell = true });
	connection_open(&terminal->connection, door, doors, admission, channel);
}
