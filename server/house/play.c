#include "server/house/play.h"

#include "server/house/clock.h"
#include "server/house/picture.h"
#include "server/house/score.h"
#include "server/house/session.h"
#include "server/house/table.h"

static struct table *
stirred_table(struct session *session)
{
	struct table *table = session_table(session);

	table_stir(session->house, table);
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
play_set_rules(struct session *session, const Action *action, const struct form *form)
{
	struct table *table = stirred_table(session);
	const struct rules_row rules = picture_read_rules(action->set_rules);

	(void)form;
	if (rules.computer != table->row.rules.computer)
		swap_seats(table);
	table->row.rules = rules;
	game_start(&table->game, rules.board, rules.tie_rule, SIDE_X);
	session_open(session, SCREEN_UNSPECIFIED);
}

void
play_begin(struct house *house, struct table *table, enum side starter)
{
	table->row.phase = PHASE_PLAYING;
	game_start(&table->game, table->row.rules.board, table->row.rules.tie_rule, starter);
	clock_wind(house, table);
	store_add_game(house->store, &table->row, starter);
}

void
play_start(struct session *session, const Action *action, const struct form *form)
{
	const enum side picked = picture_side(action->start->mark);

	(void)form;
	play_begin(session->house, stirred_table(session),
	           picked == SIDE_NONE ? rng_below(&session->house->rng, 2) : picked);
}

static void
finish(struct house *house, struct table *table, enum ending ending)
{
	table->row.phase = PHASE_OVER;
	table->ending = (uint8_t)ending;
	memset(table->talk, 0, sizeof table->talk);
	score_game(house, table);
}

void
play_move(struct house *house, struct table *table, unsigned cell)
{
	struct game *game = &table->game;
	const enum side mover = game->position.turn;
	const unsigned earlier_events = game->event_count;

	game_play(game, cell, &house->rng);
	for (unsigned i = earlier_events; i < game->event_count; i++)
		store_add_event(house->store, table->row.game, i, game->events[i]);
	house->pass.moves++;

	table->hint = NO_CELL;
	table->wants_hint = false;
	/* To move is to decline a restart, but one's own request stands. */
	table->talk[mover] = (struct talk){ .asks_restart = table->talk[mover].asks_restart };
	table->talk[side_other(mover)] = (struct talk){ 0 };
	clock_wind(house, table);
	if (game->result != RESULT_OPEN)
		finish(house, table, ENDING_PLAYED);
}

void
play_place(struct session *session, const Action *action, const struct form *form)
{
	struct table *table = stirred_table(session);

	(void)form;
	play_move(session->house, table,
	          board_cell(boards[table->game.board], action->place->cell));
}

void
play_ask_hint(struct session *session, const Action *action, const struct form *form)
{
	struct table *table = stirred_table(session);

	(void)action;
	(void)form;
	table->row.helped = table->wants_hint = true;
}

void
play_forfeit(struct house *house, struct table *table, enum side loser, enum ending ending)
{
	table->game.result = (uint8_t)(table_game_counts(table) ? result_win_for(side_other(loser))
	                                                        : RESULT_VOID);
	finish(house, table, ending);
}

void
play_claim_win(struct session *session, const Action *action, const struct form *form)
{
	(void)action;
	(void)form;
	play_forfeit(session->house, stirred_table(session), side_other(session_side(session)),
	             ENDING_CLAIMED);
}

void
play_afresh(struct house *house, struct table *table)
{
	/* A restart is the same game again, so only a finished one passes the lead on. */
	if (table_is_shared(table) && table->row.phase == PHASE_OVER)
		table->row.lead = (uint8_t)side_other(table->row.lead);
	table_clear(house, table);
	if (table->row.mode == MODE_QUICK)
		play_begin(house, table, table->row.lead);
}

void
play_withdraw(struct house *house, struct player *player)
{
	struct table *table = player->table;

	table_stir(house, table);
	if (table_is_shared(table) && table->row.phase == PHASE_PLAYING) {
		play_forfeit(house, table, table_side_of(table, player), ENDING_RESIGNED);
	} else if (table_is_shared(table) && table->row.phase == PHASE_CHOOSING) {
		table->row.phase = PHASE_OVER;
		table->game.result = RESULT_VOID;
	}
	table_unseat(house, player);
}

void
play_leave(struct session *session, const Action *action, const struct form *form)
{
	(void)form;
	if (action->kind_case == ACTION__KIND_RESIGN)
		session->notice =
			table_game_counts(session_table(session))
				? "You resigned."
				: "You left before both had moved, so that game does not count.";
	play_withdraw(session->house, session->player);
	session_open(session, SCREEN_UNSPECIFIED);
}
