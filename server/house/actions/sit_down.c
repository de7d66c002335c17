/* The ways to a table: alone, by invite, by queue, or to watch. */
#include "server/house/actions/handlers.h"
#include "server/house/play/lobby.h"
#include "server/house/play/play.h"
#include "server/house/play/quick_match.h"
#include "server/house/play/seating.h"
#include "server/house/play/slow.h"
#include "server/house/play/tournament_entry.h"
#include "server/house/play/window.h"
#include "server/house/state/clock.h"
#include "server/house/state/load.h"
#include "server/house/state/player.h"
#include "server/house/state/refusal.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/undo.h"
#include "server/house/view/encode.h"

static const struct rules_row usual_rules = { .computer = SIDE_NONE };

/* A challenge counts only against its sender. */
static bool
counts_against(const struct table_state *table, const struct player *player)
{
	return !table->closed && table->row.phase != PHASE_OVER &&
	       (table->players[SIDE_X] == player ||
	        (table->players[SIDE_O] == player && table->row.phase != PHASE_INVITING));
}

/* The store has yet to hear of the tables that this pass has opened. */
static unsigned
count_unfinished_tables(const struct house *house, const struct player *player)
{
	unsigned count = store_count_unfinished_tables(house->store, player->row.id);

	if (count + LIMIT_WINDOWS < LIMIT_TABLES)
		return count;
	for (const struct table *table = house->pass.tables; table; table = table->next_touched)
		count += table->before && !counts_against(table->before, player) &&
		         counts_against(&table->undoable, player);
	return count;
}

bool
guard_new_table(struct session *session, const Action *action)
{
	(void)action;
	return !session->player ||
	       count_unfinished_tables(session->house, session->player) < LIMIT_TABLES ||
	       refuse(session, CAUSE_LIMIT,
	              "you have %d unfinished games already. End one of them, under My games, "
	              "first.",
	              LIMIT_TABLES);
}

/* At a slow table, to ask is much like a challenge, so one who is refused by name cannot. */
bool
guard_another_game(struct session *session, const Action *action)
{
	const struct table *table = session->table;
	const struct seat_row *other = &table->row.seats[side_other(session_side(session))];

	if (table->row.is_slow && other->asks != ASKS_TO_PLAY_AGAIN &&
	    store_is_blocked(session->house->store, other->player, session->player->row.id))
		return refuse(session, CAUSE_NOT_OFFERED, "%s is not taking challenges.",
		              other->name);
	return table_is_live(table) || guard_new_table(session, action);
}

bool
guard_no_live_table(struct session *session, const Action *action)
{
	const struct table *table = session->player ? session->player->live_table : NULL;

	(void)action;
	return !table ||
	       refuse(session, CAUSE_LIMIT,
	              "you are still at a table with %s. Go there, and pick \"End the game\", "
	              "first.",
	              table->row.seats[side_other(table_side_of(table, session->player))].name);
}

static void
sit(struct session *session, struct table *table, enum side side, const char *name)
{
	table_seat(session->house, table, side, session->player,
	           name ? name : session->player->row.name);
	window_go_to(session, table);
}

struct table *
sit_with_computer(struct session *session, struct rules_row rules)
{
	rules.skill = (uint8_t)board_skill(boards[rules.board], rules.skill);

	struct table *table = table_open(session->house, MODE_SOLO, rules);

	sit(session, table, side_other(rules.computer), NULL);
	table_seat(session->house, table, rules.computer, NULL, NAME_COMPUTER);
	table->row.lead = (uint8_t)side_other(rules.computer);
	return table;
}

/* On the first board that has the level. */
void
handle_play_computer(const struct request *request)
{
	struct rules_row rules = { .skill = (uint8_t)request->form->choice, .computer = SIDE_O };

	while (board_skill(boards[rules.board], rules.skill) != rules.skill)
		rules.board++;
	sit_with_computer(request->session, rules);
}

void
handle_play_now(const struct request *request)
{
	struct session *session = request->session;
	struct rules_row rules = load_habit(session->house, session->player,
	                                    board_named(request->action->play_now->board));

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

static void
give_code(struct house *house, struct table *table)
{
	load_new_code(house, table->row.code);
	table_index_code(house, table);
}

void
handle_invite(const struct request *request)
{
	struct session *session = request->session;
	struct table *table = table_open(session->house, MODE_INVITE, usual_rules);

	table->row.phase = PHASE_INVITING;
	give_code(session->house, table);
	sit(session, table, SIDE_X, NULL);
}

void
handle_invite_over_days(const struct request *request)
{
	struct session *session = request->session;
	struct table *table = slow_open(session->house, session->player);

	give_code(session->house, table);
	clock_wind(session->house, table);
	window_go_to(session, table);
}

void
handle_join(const struct request *request)
{
	struct session *session = request->session;
	const struct coded found = load_by_code(session->house, request->form->answers[FIELD_CODE]);

	if (found.tournament) {
		entry_add(session->house, found.tournament, session->player);
		session_open_tournament(session, found.tournament->row.id);
		return;
	}
	if (!(found.table->row.is_slow || guard_no_live_table(session, request->action)) ||
	    !guard_new_table(session, request->action))
		return;
	if (found.table->row.is_slow) {
		sit(session, found.table, SIDE_O, NULL);
		slow_begin(session->house, found.table);
	} else {
		seating_join(session->house, found.table, session->player);
	}
}

void
handle_quick_match(const struct request *request)
{
	quick_match_join(request->session->house, request->session->player,
	                 (unsigned)request->form->choice);
	session_open(request->session, SCREEN_QUEUE);
}

void
handle_stop_waiting(const struct request *request)
{
	quick_match_leave(request->session->house, request->session->player);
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
