#include "server/house/play/play.h"

#include "server/house/play/rival.h"
#include "server/house/play/score.h"
#include "server/house/play/tournament_results.h"
#include "server/house/play/tournament_table.h"
#include "server/house/state/clock.h"
#include "server/house/state/load.h"
#include "server/house/state/player.h"
#include "server/house/state/rating.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"

/* What a mode does besides the usual. Its other columns are in state/mode.c. */
static const struct {
	void (*game_ended)(struct house *house, struct table *table);
	void (*leave)(struct house *house, struct table *table, struct player *player);
} hooks[MODE_COUNT] = {
	[MODE_TOURNAMENT] = { results_count_table, tournament_release },
};

/* The game may have moves already. */
static void
begin(struct house *house, struct table *table, const struct game *game)
{
	table->row.phase = PHASE_PLAYING;
	table->game = *game;
	clock_wind(house, table);
	table->stakes = rating_stakes_at_start(house, &table->row);
	store_add_game(house->store, &table->row, game->starter);
	for (unsigned i = 0; i < game->event_count; i++)
		store_add_event(house->store, table->row.game, i, game->events[i]);
}

void
play_begin(struct house *house, struct table *table, enum side starter)
{
	struct game game;

	if (table->row.mode == MODE_SOLO) {
		rival_set_strength(house, table);
		store_put_habit(house->store, table_solo_player(table)->row.id, &table->row.rules);
	}
	game_start(&game, table->row.rules.board, table->row.rules.tie_rule, starter);
	begin(house, table, &game);
}

static void
let_request_lapse(struct table *table, enum side side)
{
	const bool was_open =
		table_asks(table, side, ASKS_TO_RESTART) || table_asks(table, side, ASKS_LAPSED);

	table->row.seats[side].asks = was_open ? ASKS_LAPSED : ASKS_NOTHING;
}

/* To move is to decline a restart, but one's own request stands. */
static void
end_talk(struct table *table, enum side mover)
{
	const enum side other = side_other(mover);

	if (!table_asks(table, mover, ASKS_TO_RESTART))
		table->row.seats[mover].asks = ASKS_NOTHING;
	table_forget_phrases(table, other);

	/* At a slow table the other player has yet to hear what the mover said, or declined. */
	if (!table->row.is_slow)
		table_forget_phrases(table, mover);
	if (!table->row.is_slow || !table_asks(table, other, ASKS_DECLINED))
		let_request_lapse(table, other);
}

static void
finish(struct house *house, struct table *table, Ending ending)
{
	table->row.phase = PHASE_OVER;
	table->ending = (uint8_t)ending;
	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		let_request_lapse(table, side);
		if (!table->row.is_slow || !table->row.seats[side_other(side)].has_news)
			table_forget_phrases(table, side);
	}
	if (!table_mode(table)->is_fleeting)
		score_game(house, table);
	if (hooks[table->row.mode].game_ended)
		hooks[table->row.mode].game_ended(house, table);
	if (clock_is_pausing(table) || table->row.is_slow)
		clock_wind(house, table);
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

	table->row.hint = 0;
	table->wants_hint = false;
	end_talk(table, mover);
	clock_wind(house, table);
	if (game->result != RESULT_OPEN)
		finish(house, table, ENDING_PLAYED);
}

void
play_forfeit(struct house *house, struct table *table, enum side loser, Ending ending)
{
	const bool counts = table_game_counts(table) &&
	                    !(ending == ENDING_TIMED_OUT && table_has_unaware_player(table));

	table->game.result = (uint8_t)(counts ? result_win_for(side_other(loser)) : RESULT_VOID);
	if (table_mode(table)->has_forfeits && !table_game_counts(table))
		table->row.forfeits = (uint8_t)(1U << loser);
	finish(house, table, ending);
}

void
play_void(struct house *house, struct table *table, Ending ending)
{
	table->game.result = RESULT_VOID;
	finish(house, table, ending);
}

void
play_afresh(struct house *house, struct table *table)
{
	/* A restart is the same game again, so only a finished one passes the lead on. */
	if (table_is_shared(table) && table->row.phase == PHASE_OVER)
		table->row.lead = (uint8_t)side_other(table->row.lead);
	table_clear(house, table);
	if (table_mode(table)->starts_at_once)
		play_begin(house, table, table->row.lead);
}

void
play_from(struct house *house, struct table *table, const struct game *game)
{
	table_clear(house, table);
	table->row.given_moves = game->moves;
	table->row.helped = true;
	if (table->row.mode == MODE_SOLO)
		rival_set_strength(house, table);
	begin(house, table, game);
}

/* Stored games are never changed, so what is kept of this one begins another. */
void
play_rewind(struct house *house, struct table *table, unsigned moves)
{
	const struct table_row earlier = table->row;
	struct game kept;

	game_rewind(&table->game, moves, &kept);
	table_clear(house, table);
	table->row.strength = earlier.strength;
	table->row.given_moves = earlier.given_moves;
	table->row.old_move = earlier.old_move;
	table->row.helped = true;
	begin(house, table, &kept);
}

void
play_close(struct house *house, struct table *table, const char *notice)
{
	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		if (!table->players[side])
			continue;
		EACH_SESSION_OF(session, table->players[side])
			if (session->table == table)
				session_tell(session, notice);
	}
	table_close(house, table);
}

/* A window that goes elsewhere leaves such a table behind, in case it comes back. */
struct table *
play_open_fleeting(struct house *house, const struct player *player, Mode mode,
                   struct rules_row rules)
{
	int64_t ids[LIMIT_FLEETING_TABLES];
	const size_t count = store_list_fleeting_tables(
		house->store, player->row.id, LIMIT_FLEETING_TABLES - 1, ids, COUNT_OF(ids));

	for (size_t i = 0; i < count; i++) {
		struct table *idle = load_table(house, ids[i]);

		if (idle)
			play_close(house, idle,
			           "That was closed, since you have so many puzzles open.");
	}
	return table_open(house, mode, rules);
}

void
play_withdraw(struct house *house, struct table *table, struct player *player)
{
	if (table->row.phase == PHASE_INVITING && table->players[SIDE_X] == player &&
	    !table_is_parted(table)) {
		play_close(house, table,
		           table_is_challenge(table) ? "The challenge is withdrawn."
		                                     : "The invite is cancelled.");
		return;
	}
	table_mark_active(house, table);
	if (table_is_shared(table) && table->row.phase == PHASE_PLAYING) {
		play_forfeit(house, table, table_side_of(table, player), ENDING_RESIGNED);
	} else if (table_is_shared(table) && table->row.phase == PHASE_CHOOSING) {
		table->row.phase = PHASE_OVER;
		table->game.result = RESULT_VOID;
	}
	table_unseat(house, table, player);
}

void
play_leave(struct house *house, struct table *table, struct player *player)
{
	const Mode mode = table->row.mode;

	(hooks[mode].leave ? hooks[mode].leave : play_withdraw)(house, table, player);
}
