/* What players do at their table. */
#include "server/house/actions/handlers.h"
#include "server/house/play/notification.h"
#include "server/house/play/play.h"
#include "server/house/play/puzzle.h"
#include "server/house/play/rival.h"
#include "server/house/play/slow.h"
#include "server/house/play/window.h"
#include "server/house/screens/screen.h"
#include "server/house/state/clock.h"
#include "server/house/state/load.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/undo.h"
#include "server/house/view/encode.h"

enum { PHRASE_READING_TIME = 6 * SECOND };

static struct table *
active_table(struct session *session)
{
	struct table *table = session->table;

	table_mark_active(session->house, table);
	return table;
}

/* The player takes their score to the other mark. */
static void
swap_seats(struct table *table)
{
	const struct seat_row seat = table->row.seats[SIDE_X];
	struct player *player = table->players[SIDE_X];

	table->row.seats[SIDE_X] = table->row.seats[SIDE_O];
	table->row.seats[SIDE_O] = seat;
	table->players[SIDE_X] = table->players[SIDE_O];
	table->players[SIDE_O] = player;
	table->row.lead = (uint8_t)side_other(table->row.lead);
}

void
handle_set_rules(const struct request *request)
{
	struct table *table = active_table(request->session);
	const struct rules_row rules = decode_rules(request->action->set_rules);

	if (rules.computer != table->row.rules.computer)
		swap_seats(table);
	table->row.rules = rules;
	table->row.rules.skill = (uint8_t)board_skill(boards[rules.board], rules.skill);
	game_start(&table->game, rules.board, rules.tie_rule, SIDE_X);
	if (!request->action->stay)
		session_open(request->session, SCREEN_UNSPECIFIED);
}

void
handle_start(const struct request *request)
{
	struct session *session = request->session;
	struct table *table = active_table(session);
	const Opening *opening = request->action->opening;
	const enum side picked = decode_side(request->action->start->mark);

	if (opening && opening->moves && !table_is_shared(table)) {
		table->opening = (struct opening){ opening->moves, opening->seed };
		table->row.helped = true;
	}
	play_begin(session->house, table,
	           picked == SIDE_NONE ? rng_below(&session->house->rng, 2) : picked);
	if (table->row.rules.clock_seconds >= SHORTEST_SLOW_CLOCK)
		slow_convert(session->house, table);
}

void
handle_place(const struct request *request)
{
	struct table *table = active_table(request->session);

	if (table->row.is_slow)
		notification_allow(request->session->house, request->session->player);
	play_move(request->session->house, table,
	          board_cell(boards[table->game.board], request->action->place->cell));
	if (table->row.mode == MODE_PUZZLE)
		puzzle_follow_move(request->session->house, table);
}

void
handle_ask_hint(const struct request *request)
{
	struct table *table = active_table(request->session);

	table->row.helped = table->wants_hint = true;
}

void
handle_take_back(const struct request *request)
{
	struct table *table = active_table(request->session);
	const bool has_computer = table->row.rules.computer != SIDE_NONE;
	const bool has_replied =
		has_computer && table->game.position.turn != table->row.rules.computer;

	play_rewind(request->session->house, table, table->game.moves - 1U - has_replied);
	if (has_computer)
		request->session->notice = "Your last move is taken back.";
}

void
handle_change_level(const struct request *request)
{
	struct table *table = active_table(request->session);

	table->row.rules.skill = (uint8_t)decode_skill(request->action->change_level->level);
	play_afresh(request->session->house, table);
}

void
handle_claim_win(const struct request *request)
{
	struct session *session = request->session;

	play_forfeit(session->house, active_table(session), side_other(session_side(session)),
	             ENDING_CLAIMED);
}

/* What the question said stands, even if the opponent has moved since it was asked. */
static void
resign(const struct request *request)
{
	struct session *session = request->session;
	struct table *table = active_table(session);
	const Ending fault = request->action->fault;
	const Ending ending =
		session_is_bot(session) && ending_is_fault(fault) ? fault : ENDING_RESIGNED;

	if (session->open.screen == SCREEN_RESIGN && session->open.promises_no_loss)
		play_void(session->house, table, ending);
	else
		play_forfeit(session->house, table, session_side(session), ending);
}

void
handle_resign_and_stay(const struct request *request)
{
	resign(request);
	session_open(request->session, SCREEN_UNSPECIFIED);
}

/* Otherwise a player could keep only their wins, and Rival would soon be too strong for them. */
static void
concede_to_rival(const struct request *request)
{
	struct session *session = request->session;

	if (!rival_is_under_way(session->table))
		return;
	resign(request);
	session->notice = "That game counts as a loss.";
	session->rating_news = table_rating_news(session->table, session_side(session));
}

void
handle_leave(const struct request *request)
{
	struct session *session = request->session;
	struct table *table = session->table;

	if (table_is_shared(table) && table->row.phase == PHASE_PLAYING) {
		resign(request);
		if (table->game.result == RESULT_VOID && !table_mode(table)->has_forfeits)
			session->notice =
				"You left before both had moved, so that game does not count.";
		else if (table->ending == ENDING_RESIGNED)
			session->notice = "You resigned.";
		session->rating_news = table_rating_news(table, session_side(session));
	}
	concede_to_rival(request);
	if (table_is_challenge(table) && session_side(session) == SIDE_O)
		session->notice = "You declined the challenge.";
	session_open(session, SCREEN_UNSPECIFIED);
	EACH_SESSION_OF(other, session->player)
		if (other != session && other->table == table)
			session_tell(other, "You ended that game in another window.");
	play_leave(session->house, table, session->player);
}

void
handle_leave_for_now(const struct request *request)
{
	struct session *session = request->session;
	struct player *player = session->player;

	if (!session->table->row.seats[session_side(session)].is_put_away)
		session->notice = "You will find it under My games.";
	undo_save_player(session->house, player);
	if (player->row.current_table == session->table->row.id)
		player->row.current_table = 0;
	table_show(session, NULL);
	session_open(session, SCREEN_UNSPECIFIED);
	session->was_called_away = false;
}

void
handle_go_to_table(const struct request *request)
{
	struct session *session = request->session;
	struct table *table = load_own_table(session->house, session->player,
	                                     (int64_t)request->action->go_to_table->id);

	if (table)
		window_go_to(session, table);
}

void
handle_next_waiting(const struct request *request)
{
	struct session *session = request->session;
	struct house *house = session->house;
	struct table *table =
		load_own_table(house, session->player,
	                       store_find_awaiting_table(house->store, session->player->row.id,
	                                                 session->table->row.id));

	if (table)
		window_go_to(session, table);
}

/* Asking and accepting are one action, so two requests that cross are an agreement. */
static void
ask(struct session *session, enum asks what)
{
	struct table *table = active_table(session);
	const enum side side = session_side(session);

	table->row.seats[side].asks = (uint8_t)what;
	if (!table_is_shared(table) || table_asks(table, side_other(side), what)) {
		table_forget_phrases(table, side_other(side));
		play_afresh(session->house, table);
	} else if (table->row.is_slow && what == ASKS_TO_PLAY_AGAIN) {
		clock_wind(session->house, table);
	}
}

/* Whoever is left goes first if no game has begun, and asks for another if it is over. */
void
handle_carry_on(const struct request *request)
{
	struct session *session = request->session;
	struct table *table = session->table;

	slow_convert(session->house, table);
	notification_allow(session->house, session->player);
	if (table->row.phase == PHASE_CHOOSING) {
		table->row.lead = (uint8_t)session_side(session);
		play_begin(session->house, table, table->row.lead);
	} else if (table->row.phase == PHASE_OVER) {
		ask(session, ASKS_TO_PLAY_AGAIN);
	}
}

/* A second try begins again from its own position. */
void
handle_restart(const struct request *request)
{
	struct session *session = request->session;

	if (session->table->row.old_move) {
		play_rewind(session->house, active_table(session), session->table->row.given_moves);
		return;
	}
	concede_to_rival(request);
	ask(session, ASKS_TO_RESTART);
}

void
handle_play_again(const struct request *request)
{
	ask(request->session, ASKS_TO_PLAY_AGAIN);
}

void
handle_decline_restart(const struct request *request)
{
	const enum side other = side_other(session_side(request->session));

	active_table(request->session)->row.seats[other].asks = ASKS_DECLINED;
}

void
handle_say(const struct request *request)
{
	struct session *session = request->session;

	uint8_t *said = active_table(session)->row.seats[session_side(session)].said;

	said[*said != 0] = (uint8_t)(request->action->say->phrase + 1);
	session->table->phrases[session_side(session)] =
		(struct phrase){ .shown_until = house_now(session->house) + PHRASE_READING_TIME,
		                 .number = (uint8_t)request->action->say->phrase };
	session_open(session, SCREEN_UNSPECIFIED);
}
