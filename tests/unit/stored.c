#include "tests/unit/stored.h"

#include "server/house/state/load.h"

void
check_scores(struct rig *rig)
{
	assert_int_equal(
		rig_count(rig, "WITH played AS (SELECT table_id, sum(result IN (1, 2)) wins,"
	                       " sum(result = 3) drawn, sum(result = 4) lost, sum(result = 1) x_won"
	                       " FROM games JOIN results ON game = id GROUP BY table_id)"
	                       " SELECT count(*) FROM tables LEFT JOIN played ON table_id = id"
	                       " WHERE x_wins + o_wins != ifnull(wins, 0)"
	                       " OR draws != ifnull(drawn, 0) OR both_lost != ifnull(lost, 0)"
	                       " OR (mode != 1 AND x_wins != ifnull(x_won, 0))"),
		0);
	assert_int_equal(
		rig_count(rig,
	                  "WITH seats AS (SELECT x AS player, result = 1 AS won, result"
	                  " FROM games JOIN results ON game = id"
	                  " UNION ALL SELECT o, result = 2, result"
	                  " FROM games JOIN results ON game = id WHERE o != x),"
	                  " counts AS (SELECT player, 1 AS games, won, result = 3 AS drawn"
	                  " FROM seats WHERE result != 5 AND player IN (SELECT id FROM players)"
	                  " UNION ALL SELECT player, -wins - draws - losses, -wins, -draws"
	                  " FROM tallies)"
	                  " SELECT count(*) FROM (SELECT 1 FROM counts GROUP BY player"
	                  " HAVING sum(games) OR sum(won) OR sum(drawn))"),
		0);
	assert_int_equal(
		rig_count(rig,
	                  "SELECT count(*) FROM games WHERE id NOT IN (SELECT game FROM tables)"
	                  " AND id NOT IN (SELECT game FROM results WHERE result != 5)"),
		0);
	assert_int_equal(
		rig_count(rig,
	                  "SELECT count(*) FROM played WHERE player IN (SELECT id FROM players)"),
		rig_count(rig, "SELECT sum(wins + draws + losses) FROM tallies"));
	assert_int_equal(
		rig_count(rig, "SELECT count(*) FROM (SELECT id, x AS player, x_left AS gone FROM "
	                       "tables UNION SELECT id, o, o_left FROM tables) WHERE player > 0 "
	                       "AND player NOT IN (SELECT id FROM players)"),
		0);
	assert_int_equal(rig_count(rig, "SELECT count(*) FROM tables"),
	                 house_census(rig->house).tables);
}

static void
check_seat(const struct table *table, const struct table *rebuilt, enum side side)
{
	const struct seat_row *seat = &table->row.seats[side];
	const struct seat_row *stored = &rebuilt->row.seats[side];

	assert_string_equal(seat->name, stored->name);
	assert_true(seat->player == stored->player && seat->wins == stored->wins &&
	            seat->bot == stored->bot && seat->left == stored->left);
	assert_int_equal(!table->players[side], !rebuilt->players[side]);
	if (!table->players[side] || !rebuilt->players[side])
		return;

	const struct player_row *player = &table->players[side]->row;

	assert_ptr_equal(table->players[side]->table, table);
	assert_string_equal(player->name, rebuilt->players[side]->row.name);
	assert_int_equal(player->expires_at, rebuilt->players[side]->row.expires_at);
}

void
check_rebuilt_house(struct rig *rig)
{
	struct house *rebuilt = house_open(rig->store, &rig->ports, &rig->settings, rig->now);

	assert_non_null(rebuilt);
	assert_int_equal(house_census(rebuilt).tables, house_census(rig->house).tables);
	for (const struct table *table = rig->house->tables; table; table = table->hh.next) {
		const struct table *twin = load_table(rebuilt, table->row.id);

		assert_non_null(twin);
		assert_memory_equal(&table->row, &twin->row, offsetof(struct table_row, code));
		assert_string_equal(table->row.code, twin->row.code);
		assert_memory_equal(&table->game, &twin->game, sizeof table->game);
		assert_int_equal(table->ending, twin->ending);
		check_seat(table, twin, SIDE_X);
		check_seat(table, twin, SIDE_O);
	}
	house_close(rebuilt);
}
