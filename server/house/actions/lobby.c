/* The ways to a table: alone, by invite, by queue, or to watch. */
#include "server/house/actions/handlers.h"
#include "server/house/play/lobby.h"
#include "server/house/play/play.h"
#include "server/house/state/load.h"
#include "server/house/state/player.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/undo.h"
#include "server/house/view/encode.h"

static const struct rules_row usual_rules = { .computer = SIDE_NONE };

static void
sit(struct session *session, struct table *table, enum side side, const char *name)
{
	undo_save_session(session);
	table_seat(session->house, table, side, session->player,
	           name ? name : session->player->row.name);
	session_open(session, SCREEN_UNSPECIFIED);
}

static struct table *
sit_with_computer(struct session *session, struct rules_row rules)
{
	struct table *table = table_open(session->house, MODE_SOLO, rules);

	sit(session, table, side_other(rules.computer), NULL);
	table_seat(session->house, table, rules.computer, NULL, NAME_COMPUTER);
	table->row.lead = (uint8_t)side_other(rules.computer);
	return table;
}

void
handle_play_computer(const struct request *request)
{
	sit_with_computer(
		request->session,
		(struct rules_row){ .skill = (uint8_t)request->form->choice, .computer = SIDE_O });
}

void
handle_play_now(const struct request *request)
{
	struct session *session = request->session;
	struct rules_row rules =
		player_habit(session->player, board_named(request->action->play_now->board));

	for (unsigned skill = 0; skill < SKILL_COUNT; skill++)
		if (encode_level(skill) == request->action->level)
			rules.skill = (uint8_t)skill;

	struct table *table = sit_with_computer(session, rules);

	play_begin(session->house, table, table->row.lead);
}

void
handle_play_keyboard(const struct request *request)
{
	struct session *session = request->session;
	struct table *table = table_open(session->house, MODE_KEYBOARD, usual_rules);

	sit(session, table, SIDE_X, request->form->answers[FIELD_NAME_X]);
	sit(session, table, SIDE_O, request->form->answers[FIELD_NAME_O]);
}

void
handle_invite(const struct request *request)
{
	struct session *session = request->session;
	struct table *table = table_open(session->house, MODE_INVITE, usual_rules);

	table->row.phase = PHASE_INVITING;
	table_give_code(session->house, table);
	sit(session, table, SIDE_X, NULL);
}

void
handle_join(const struct request *request)
{
	struct session *session = request->session;
	struct table *table =
		load_table_by_code(session->house, request->form->answers[FIELD_CODE]);

	sit(session, table, SIDE_O, NULL);
	/* History is in order of id, so this game's must be newer than any of the guest's. */
	table_clear(session->house, table);
}

/* No one meets themselves: a player has one session, which is not offered this while waiting. */
void
handle_quick_match(const struct request *request)
{
	struct session *session = request->session;
	struct house *house = session->house;
	struct session *first = house->queues[request->form->choice];
	struct rules_row rules = usual_rules;

	if (!lobby_is_waiting(first, request->form->choice)) {
		session->open =
			(struct bookmark){ .screen = SCREEN_QUEUE, .board = request->form->choice };
		house->queues[request->form->choice] = session;
		return;
	}
	rules.board = (uint8_t)request->form->choice;
	rules.clock_seconds = LIMIT_QUICK_MOVE_SECONDS;
	rules.watchable = true;

	struct table *table = table_open(house, MODE_QUICK, rules);

	sit(first, table, SIDE_X, NULL);
	sit(session, table, SIDE_O, NULL);
	table->row.lead = (uint8_t)rng_below(&house->rng, 2);
	play_begin(house, table, table->row.lead);
}

void
handle_watch(const struct request *request)
{
	struct session *session = request->session;

	lobby_add_watcher(session,
	                  load_table(session->house, (int64_t)request->action->watch->table));
	session->below = session->open;
	session_open(session, SCREEN_WATCH);
}
