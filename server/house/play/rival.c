#include "server/house/play/rival.h"

#include "server/game/rival.h"
#include "server/game/ultimate/levels.h"
#include "server/house/state/load.h"
#include "server/house/state/table.h"

static void
save(struct house *house, const struct player *player, struct rival rival)
{
	store_put_computer_rating(
		house->store, player->row.id,
		(struct computer_rating_row){ rival.rating, rival.step, rival.direction });
}

/* A player who has none yet is given that of the level which they last played on this board. */
static struct rival
find_rating(struct house *house, const struct table *table)
{
	const struct player *player = table_solo_player(table);
	struct computer_rating_row row;

	if (store_read_computer_rating(house->store, player->row.id, &row))
		return (struct rival){ row.rating, row.step, row.direction };

	const enum skill last = load_habit(house, player, table->row.rules.board).skill;
	const struct rival rival = rival_begin(last < SKILL_RIVAL ? last : SKILL_MEDIUM);

	if (!table->row.helped) /* A second try is no reason to fix it. */
		save(house, player, rival);
	return rival;
}

void
rival_set_strength(struct house *house, struct table *table)
{
	table->row.strength = (int16_t)(table->row.rules.skill == SKILL_RIVAL
	                                        ? levels_nearest(find_rating(house, table).rating)
	                                        : 0);
}

void
rival_rate(struct house *house, struct table *table, struct result_row *result)
{
	const enum side computer = table->row.rules.computer;
	const enum side winner = result_winner(table->game.result);
	const struct rival before = find_rating(house, table);
	const struct rival after = rival_follow(before, table->row.strength,
	                                        winner == SIDE_NONE ? 1 : 2 * (winner != computer));

	save(house, table_solo_player(table), after);
	result->ratings[computer] = table->stakes.ratings[computer] = table->row.strength;
	result->ratings[side_other(computer)] = table->stakes.ratings[side_other(computer)] =
		(int16_t)after.rating;
	result->changes[side_other(computer)] = table->stakes.changes[side_other(computer)] =
		(int16_t)(after.rating - before.rating);
}

bool
rival_is_under_way(const struct table *table)
{
	return table->row.strength && !table->row.helped && table->row.phase == PHASE_PLAYING &&
	       table_game_counts(table);
}
