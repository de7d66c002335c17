#include "tests/unit/stored.h"

#include "server/house/state/credential.h"
#include "server/house/state/load.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/tournament.h"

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

void
check_credentials(struct rig *rig)
{
	const bool has_bans = rig_count(rig, "SELECT count(*) FROM bans");

	for (const struct guest *guest = rig->guests; guest < rig->guests + rig->guest_count;
	     guest++) {
		const struct session *session = guest->closed ? NULL : guest->session;
		const int64_t player = session ? session_player_id(session) : 0;

		if (!player)
			continue;
		assert_int_equal(player,
		                 guest->ssh_key ? credential_find_ssh(session).player
		                                : credential_find(rig->house, session->key).player);
		if (!has_bans)
			continue;

		char *count = must_format("SELECT count(*) FROM bans WHERE player = %lld AND (NOT "
		                          "until OR until > %lld)",
		                          (long long)player, (long long)rig->now.unix_time);

		assert_int_equal(rig_count(rig, count), 0);
		free(count);
	}
}

static void
check_player(const struct player *player)
{
	unsigned windows = 0;

	EACH_SESSION_OF(session, player) {
		assert_ptr_equal(session->player, player);
		assert_true(!session->table || table_seats(session->table, player));
		windows += session->is_window;
	}
	assert_true(windows <= LIMIT_WINDOWS);
	assert_true(player->exists || !(player->sessions || player->lists));
	assert_true(!player->live_table || (table_seats(player->live_table, player) &&
	                                    !player->wait.is_on && !player->challenged));
	assert_true(!player->challenged || player->challenged->challenger == player);
	assert_true(!player->challenger || player->challenger->challenged == player);
}

void
check_players(struct rig *rig)
{
	for (const struct player *player = rig->house->players; player; player = player->hh.next)
		check_player(player);
	/* No one has two live tables, and a current table is always one of the player's own. */
	assert_int_equal(
		rig_count(
			rig,
			"SELECT count(*) FROM (SELECT 1 FROM (SELECT x AS player FROM tables WHERE "
			"mode IN (3, 4, 5) AND phase AND NOT is_slow AND NOT x_left UNION ALL "
			"SELECT o FROM "
			"tables WHERE "
			"mode IN (3, 4, 5) AND phase AND NOT is_slow AND NOT o_left) GROUP BY "
			"player HAVING "
			"count(*) > 1)"),
		0);
	assert_int_equal(
		rig_count(rig, "SELECT count(*) FROM players p WHERE current_table AND "
	                       "NOT EXISTS (SELECT 1 FROM tables WHERE id = current_table "
	                       "AND p.id IN (x, o) AND NOT is_slow AND (mode < 3 OR NOT phase))"),
		0);
}

void
check_slow_tables(struct rig *rig)
{
	static const char *const faults[] = {
		"is_slow AND (due NOT IN (deadline, deadline - 4 * 3600000) OR phase = 1 OR rated "
		"OR watchable OR clock_seconds < 86400)",
		"NOT is_slow AND mode < 6 AND (x_is_awaited OR o_is_awaited OR x_is_put_away OR "
		"o_is_put_away "
		"OR deadline)",
		"is_slow AND phase = 2 AND (x_is_put_away OR o_is_put_away)",
		"(x_is_put_away AND (x_has_news OR x_is_awaited)) OR (o_is_put_away AND "
		"(o_has_news OR o_is_awaited))",
		"is_slow AND phase = 2 AND NOT iif((SELECT starter + (SELECT count(*) FROM events "
		"WHERE game = games.id AND event < 128) FROM games WHERE id = tables.game) % 2, "
		"o_is_awaited, x_is_awaited)",
		"phase = 0 AND o AND NOT o_left AND EXISTS (SELECT 1 FROM tables t WHERE t.id != "
		"tables.id AND t.phase = 0 AND NOT t.o_left AND (t.x, t.o) IN (VALUES (tables.x, "
		"tables.o), (tables.o, tables.x)))",
	};

	for (size_t i = 0; i < ROWS(faults); i++) {
		char *count = must_format("SELECT count(*) FROM tables WHERE %s", faults[i]);

		if (rig_count(rig, count))
			fail_msg("%s", faults[i]);
		free(count);
	}
	assert_int_equal(
		rig_count(rig, "SELECT count(*) FROM subscriptions LEFT JOIN credentials c ON hash "
	                       "= credential WHERE c.player IS NOT subscriptions.player"),
		0);
	for (const struct guest *guest = rig->guests; guest < rig->guests + rig->guest_count;
	     guest++)
		if (guest->session && guest->session->player && guest->session->is_window &&
		    guest->sight && !guest->closed && !guest->is_deaf)
			assert_int_equal(
				guest->view->waiting,
				store_sum_up_slow_tables(rig->store, guest->session->player->row.id)
					.awaited);
}

void
check_slow_tables_end(struct rig *rig)
{
	rig_wait(rig, (int64_t)7 * DAY + MINUTE);
	assert_int_equal(rig_count(rig, "SELECT count(*) FROM tables WHERE is_slow AND phase = 2"),
	                 0);
	check_slow_tables(rig);
	rig_wait(rig, (int64_t)LIMIT_SLOW_RESULT_DAYS * DAY);
	assert_int_equal(rig_count(rig, "SELECT count(*) FROM tables"), 0);
	check_scores(rig);
}

/* Whoever has lost or drawn a game has played, and whoever has only missed games has not. */
static void
check_standings(struct tournament *tournament)
{
	const struct standing *standings = tournament_standings(tournament);
	const bool some_wait =
		tournament->row.system == SYSTEM_KNOCK_OUT && !tournament_is_over(tournament);
	bool has_passed_absentee = false;
	uint32_t balance = 0;

	for (const struct standing *each = standings; each < standings + tournament->row.field;
	     each++) {
		const struct score *score = &each->score;

		assert_false(has_passed_absentee && (score->losses || score->draws));
		has_passed_absentee |= score->missed && !score->wins && !score->losses &&
		                       !score->draws && !(some_wait && each->is_in) &&
		                       tournament_entrant(tournament, each->entrant)->attendance !=
		                               ATTENDANCE_MOVED;
		balance += score->wins + score->draws + score->losses + score->missed;
	}
	assert_int_equal(balance % 2, 0);
}

void
check_tournaments(struct rig *rig)
{
	static const char *const faults[] = {
		"SELECT count(*) FROM entrants e JOIN tournaments t ON t.id = e.tournament WHERE "
		"system != 2 AND (halves, wins + draws + losses + missed) != (SELECT total(iif(one "
		"= e.number, one_halves, other_halves)), total(games) FROM matches m WHERE "
		"m.tournament = t.id AND e.number IN (one, other))",
		"SELECT count(*) FROM entrants WHERE halves > 2 * wins + draws OR halves < 2 * "
		"wins",
		"SELECT count(*) FROM matches m JOIN tournaments t ON t.id = tournament WHERE "
		"one_halves + other_halves > 2 * m.games OR m.games > t.games + 3 * system OR "
		"(decision IN (1, 2) AND m.games < t.games)",
		"SELECT count(*) FROM tournaments t WHERE field != (SELECT count(*) FROM entrants "
		"WHERE tournament = t.id AND state NOT IN (3, 4))",
		"SELECT count(*) FROM (SELECT 1 FROM entrants GROUP BY tournament HAVING sum(wins "
		"+ draws + losses + missed) % 2 OR sum(draws) % 2)",
		"SELECT count(*) FROM (SELECT 1 FROM entrants JOIN tournaments ON id = tournament "
		"WHERE stage < 2 AND NOT state GROUP BY player HAVING count(*) > 1)",
	};

	for (size_t i = 0; i < ROWS(faults); i++)
		if (rig_count(rig, faults[i]))
			fail_msg("%s", faults[i]);
	for (struct tournament *each = rig->house->tournaments; each; each = each->hh.next)
		check_standings(each);
}

void
check_tournaments_finish(struct rig *rig)
{
	rig->commits_fail = false;
	rig_restart(rig, SECOND);
	rig_wait(rig, (int64_t)2 * HOUR);
	check_tournaments(rig);
	assert_int_equal(rig_count(rig, "SELECT count(*) FROM tournaments WHERE stage = 1"), 0);
	assert_int_equal(rig_count(rig, "SELECT count(*) FROM tables WHERE tournament"), 0);
	for (const struct player *player = rig->house->players; player; player = player->hh.next)
		assert_true(player->seats_loaded); /* No one else is still in memory. */
}

static void
check_tournament(const struct tournament *tournament, const struct tournament *twin)
{
	assert_non_null(twin);
	assert_memory_equal(&tournament->row, &twin->row, offsetof(struct tournament_row, code));
	assert_string_equal(tournament->row.name, twin->row.name);
	assert_int_equal(tournament->schedule.count, twin->schedule.count);
	assert_memory_equal(tournament->schedule.matches, twin->schedule.matches,
	                    twin->schedule.count * sizeof(struct match));
	assert_int_equal(tournament->entrant_count, twin->entrant_count);
	for (unsigned i = 0; i < twin->entrant_count; i++) {
		const struct entrant_row *entrant = tournament_entrant(tournament, i);
		const struct entrant_row *stored = tournament_entrant(twin, i);

		assert_string_equal(entrant->who.name, stored->who.name);
		assert_memory_equal(&entrant->score, &stored->score, sizeof stored->score);
		assert_true(entrant->who.player == stored->who.player &&
		            entrant->state == stored->state && entrant->absent == stored->absent &&
		            entrant->paused == stored->paused &&
		            entrant->attendance == stored->attendance);
	}
}

static void
check_seat(const struct table *table, const struct table *rebuilt, enum side side)
{
	const struct seat_row *seat = &table->row.seats[side];
	const struct seat_row *stored = &rebuilt->row.seats[side];

	assert_string_equal(seat->name, stored->name);
	assert_true(seat->player == stored->player && seat->wins == stored->wins &&
	            seat->bot == stored->bot && seat->left == stored->left &&
	            seat->asks == stored->asks && seat->has_news == stored->has_news &&
	            seat->is_unaware == stored->is_unaware);
	assert_memory_equal(seat->said, stored->said, sizeof seat->said);
	assert_int_equal(!table->players[side], !rebuilt->players[side]);
	if (!table->players[side] || !rebuilt->players[side])
		return;

	const struct player_row *player = &table->players[side]->row;

	assert_int_equal(table->players[side]->live_table == table, table_is_live(table));
	assert_int_equal(player->current_table, rebuilt->players[side]->row.current_table);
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
	for (const struct tournament *each = rig->house->tournaments; each; each = each->hh.next)
		check_tournament(each, load_tournament(rebuilt, each->row.id));
	house_close(rebuilt);
}
