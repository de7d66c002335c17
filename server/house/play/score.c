#include "server/house/play/score.h"

#include <math.h>

#include "server/house/play/rival.h"
#include "server/house/state/player.h"
#include "server/house/state/rating.h"
#include "server/house/state/table.h"
#include "server/house/state/undo.h"

static struct tally_row
gain_of(const struct table *table, enum side side)
{
	const bool won = result_winner(table->game.result) == side;
	const bool drew = table->game.result == RESULT_DRAW;
	struct tally_row gain = {
		.board = table->game.board,
		.opponent = OPPONENT_PERSON,
		.wins = won,
		.draws = drew,
		.losses = !won && !drew,
		.helped = table->row.helped,
	};

	if (table->row.mode == MODE_SOLO)
		gain.opponent = (uint8_t)(OPPONENT_COMPUTER + table->row.rules.skill);
	else if (table->row.mode == MODE_KEYBOARD)
		gain.opponent = OPPONENT_KEYBOARD;
	else if (table->row.seats[side_other(side)].bot)
		gain.opponent = OPPONENT_BOT;
	return gain;
}

static void
rate(struct house *house, struct table *table)
{
	const int64_t now = house->moment.unix_time;
	struct rating_row rows[2];
	struct glicko before[2];

	for (enum side side = SIDE_X; side <= SIDE_O; side++)
		before[side] = rating_read(house, table->row.seats[side].player, table->game.board,
		                           &rows[side]);
	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		const struct tally_row gain = gain_of(table, side);
		const struct glicko_game game = { before[side_other(side)],
			                          gain.wins + gain.draws / 2.0 };
		const struct glicko after = glicko_rate(before[side], &game, 1);
		const struct rating_row row = {
			.rating = after.rating,
			.deviation = after.deviation,
			.volatility = after.volatility,
			.rated_at = now,
			.sure_until = now + (int64_t)(glicko_periods_while_sure(after) *
			                              (double)SECONDS_IN_A_DAY),
			.games = rows[side].games + 1,
			.provisional = glicko_is_provisional(after),
		};

		store_put_rating(house->store, table->row.seats[side].player, table->game.board,
		                 &row);
		table->stakes.ratings[side] = (int16_t)lround(after.rating);
		table->stakes.changes[side] =
			(int16_t)(lround(after.rating) - lround(before[side].rating));
		table->stakes.provisional[side] = row.provisional;
	}
	house->leaderboard_changes++;
}

static void
add_to_record(struct house *house, const struct table *table, enum side side)
{
	struct player *player = table->players[side];
	const struct tally_row gain = gain_of(table, side);

	store_add_tally(house->store, player->row.id, table->row.game, &gain);
	player_tell(player, NULL); /* Another window may be showing their record. */
	player_keep_for_good(house, player);
}

void
score_game(struct house *house, struct table *table)
{
	struct seat_row *seats = table->row.seats;
	const enum result result = table->game.result;
	const enum side winner = result_winner(result);
	const int64_t day = house->moment.unix_time / SECONDS_IN_A_DAY;
	const struct rating_stakes *stakes = &table->stakes;
	const bool rated = stakes->kind == STAKES_RATED && result != RESULT_VOID;
	struct result_row row = { .ended_at = house->moment.unix_time,
		                  .result = (uint8_t)result,
		                  .ending = table->ending,
		                  .helped = table->row.helped,
		                  .rated = rated };

	if (rated) {
		rate(house, table);
		memcpy(row.ratings, stakes->ratings, sizeof row.ratings);
		memcpy(row.changes, stakes->changes, sizeof row.changes);
	}
	if (table->row.strength && !table->row.helped)
		rival_rate(house, table, &row);
	store_add_result(house->store, &table->row, &row);
	if (result == RESULT_VOID)
		return;
	house->pass.games++;

	if (winner != SIDE_NONE)
		seats[winner].wins++;
	table->row.draws += result == RESULT_DRAW;
	table->row.both_lost += result == RESULT_BOTH_LOST;

	if (table->players[SIDE_X])
		add_to_record(house, table, SIDE_X);
	if (table->players[SIDE_O] && table->row.mode != MODE_KEYBOARD)
		add_to_record(house, table, SIDE_O);
	if (table_is_shared(table))
		store_add_rivalry(house->store, &table->row,
		                  winner == SIDE_NONE ? 0 : seats[winner].player,
		                  result == RESULT_DRAW, row.rated ? day : 0);
}
