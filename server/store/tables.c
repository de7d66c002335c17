/* Open tables. */
#include <string.h>

#include "server/store/sql.h"

/* clang-format off */
#define SEAT_COLUMNS(side) \
	side ", " side "_bot, " side "_wins, " side "_left, " side "_asks, " side "_said, " \
	side "_said_next, " side "_has_news, " side "_is_unaware, " side "_is_awaited, " \
	side "_is_put_away, " side "_is_set_back"
#define SEAT_PLACES "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?"
#define SEAT_VALUES(seat) \
	(seat).player, (seat).bot, (seat).wins, (seat).left, (seat).asks, (seat).said[0], \
	(seat).said[1], (seat).has_news, (seat).is_unaware, (seat).is_awaited, (seat).is_put_away, \
	(seat).is_set_back
#define TABLE_COLUMNS \
	"id, game, active_at, due, mode, phase, lead, helped, draws, both_lost, " \
	RULES_COLUMNS ", " SEAT_COLUMNS("x") ", " SEAT_COLUMNS("o") \
	", rated, tournament, match, forfeits, hint, is_slow, deadline, is_reminded, is_restored, " \
	"is_served, strength, given_moves, old_move, puzzle, deal, verdict, answer, x_name, o_name, code"
/* clang-format on */

static void
read_table(struct sql_row *row, void *into)
{
	struct table_row *table = into;

	table->id = sql_int64(row);
	table->game = sql_int64(row);
	table->active_at = sql_int64(row);
	table->due = sql_int64(row);
	table->mode = sql_uint8(row);
	table->phase = sql_uint8(row);
	table->lead = sql_uint8(row);
	table->helped = sql_int64(row);
	table->draws = sql_uint32(row);
	table->both_lost = sql_uint32(row);
	sql_rules(row, &table->rules);
	for (struct seat_row *seat = table->seats; seat < table->seats + 2; seat++) {
		seat->player = sql_int64(row);
		seat->bot = sql_int64(row);
		seat->wins = sql_uint32(row);
		seat->left = sql_int64(row);
		seat->asks = sql_uint8(row);
		seat->said[0] = sql_uint8(row);
		seat->said[1] = sql_uint8(row);
		seat->has_news = sql_int64(row);
		seat->is_unaware = sql_int64(row);
		seat->is_awaited = sql_int64(row);
		seat->is_put_away = sql_int64(row);
		seat->is_set_back = sql_int64(row);
	}
	table->rated = sql_int64(row);
	table->tournament = sql_int64(row);
	table->match = sql_uint16(row);
	table->forfeits = sql_uint8(row);
	table->hint = sql_uint8(row);
	table->is_slow = sql_int64(row);
	table->deadline = sql_int64(row);
	table->is_reminded = sql_int64(row);
	table->is_restored = sql_int64(row);
	table->is_served = sql_int64(row);
	table->strength = (int16_t)sql_int64(row);
	table->given_moves = sql_uint8(row);
	table->old_move = sql_uint8(row);
	table->puzzle.number = sql_uint16(row);
	table->puzzle.deal = sql_uint8(row);
	table->puzzle.verdict = sql_uint8(row);
	table->puzzle.answer = sql_uint8(row);
	sql_text(row, table->seats[0].name, STORE_NAME_SIZE);
	sql_text(row, table->seats[1].name, STORE_NAME_SIZE);
	sql_text(row, table->code, sizeof table->code);
}

bool
store_read_table(struct store *store, int64_t id, struct table_row *table)
{
	return sql_read(store, SQL(store, "SELECT " TABLE_COLUMNS " FROM tables WHERE id = ?", id),
	                read_table, table, sizeof *table, 1);
}

int64_t
store_next_public_or_timed_table(struct store *store, int64_t after)
{
	return sql_read_number(
		store, SQL(store,
	                   "SELECT id FROM tables INDEXED BY tables_live WHERE "
	                   "(clock_seconds OR watchable) AND NOT is_slow AND id > ? ORDER BY id",
	                   after));
}

/* The listed tables of player ?1. Before a game begins, only a challenge has anyone as O. */
/* clang-format off */
#define SEATS_AS(side, is_challenged) \
	"SELECT id, mode, phase, is_slow, deadline, " side "_is_awaited is_awaited, " \
	"is_slow AND " side "_asks = 2 wants_rematch, " \
	is_challenged " is_challenged FROM tables WHERE " side " = ?1 AND " side " > 0 AND " \
	side "_is_put_away = 0 AND " side "_left = 0"
#define SEATS "(" SEATS_AS("x", "0") " UNION " SEATS_AS("o", "phase = 0") ")"
/* clang-format on */

size_t
store_list_seats(struct store *store, int64_t player, int64_t *ids, size_t most)
{
	sqlite3_stmt *select =
		SQL(store, "SELECT id FROM " SEATS " ORDER BY phase = 3, is_challenged, id DESC",
	            player);

	return sql_read(store, select, sql_number_reader, ids, sizeof *ids, most);
}

unsigned
store_count_unfinished_tables(struct store *store, int64_t player)
{
	sqlite3_stmt *select = SQL(store,
	                           "SELECT count(*) FROM " SEATS
	                           " WHERE wants_rematch OR (phase != 3 AND NOT is_challenged)",
	                           player);

	return (unsigned)sql_read_number(store, select);
}

static void
read_summary(struct sql_row *row, void *into)
{
	struct slow_summary *summary = into;

	summary->count = sql_uint32(row);
	summary->awaited = sql_uint32(row);
	summary->first_deadline = sql_int64(row);
}

struct slow_summary
store_sum_up_slow_tables(struct store *store, int64_t player)
{
	struct slow_summary summary = { 0 };
	sqlite3_stmt *select =
		SQL(store,
	            "SELECT count(*), sum(is_awaited), min(deadline) FROM " SEATS " WHERE is_slow",
	            player);

	sql_read(store, select, read_summary, &summary, sizeof summary, 1);
	return summary;
}

int64_t
store_find_awaiting_table(struct store *store, int64_t player, int64_t except)
{
	return sql_read_number(store, SQL(store,
	                                  "SELECT id FROM " SEATS
	                                  " WHERE is_awaited AND id != ?2 ORDER BY deadline",
	                                  player, except));
}

int64_t
store_find_live_table(struct store *store, int64_t player)
{
	return sql_read_number(store, SQL(store,
	                                  "SELECT id FROM " SEATS
	                                  " WHERE mode BETWEEN 3 AND 5 AND phase AND NOT is_slow",
	                                  player));
}

int64_t
store_find_challenge(struct store *store, int64_t sender, int64_t receiver)
{
	return sql_read_number(
		store, SQL(store,
	                   "SELECT id FROM tables INDEXED BY tables_by_x WHERE x = ? AND x > 0 AND "
	                   "x_is_put_away = 0 AND o = ? AND phase = 0 AND NOT o_left",
	                   sender, receiver));
}

int64_t
store_find_code(struct store *store, const char *code)
{
	sqlite3_stmt *select =
		sql_bind(store, "SELECT id FROM tables WHERE code = ? AND code != ''", NULL, 0);

	sql_bind_text(select, 1, code);
	return sql_read_number(store, select);
}

size_t
store_list_tables_naming(struct store *store, int64_t player, int64_t *ids, size_t most)
{
	sqlite3_stmt *select = SQL(store,
	                           "SELECT id FROM tables WHERE x = ?1 AND x > 0 UNION ALL SELECT "
	                           "id FROM tables WHERE o = ?1 AND o > 0",
	                           player);

	return sql_read(store, select, sql_number_reader, ids, sizeof *ids, most);
}

size_t
store_list_fleeting_tables(struct store *store, int64_t player, unsigned skipped, int64_t *ids,
                           size_t most)
{
	sqlite3_stmt *select = SQL(store,
	                           "SELECT id, active_at FROM tables WHERE x = ?1 AND x > 0 AND "
	                           "x_is_put_away = 1 AND mode > 5 "
	                           "UNION SELECT id, active_at FROM tables WHERE o = ?1 AND o > 0 "
	                           "AND o_is_put_away = 1 AND mode > 5 "
	                           "ORDER BY active_at DESC, id DESC LIMIT -1 OFFSET ?2",
	                           player, skipped);

	return sql_read(store, select, sql_number_reader, ids, sizeof *ids, most);
}

size_t
store_list_due_tables(struct store *store, int64_t now, int64_t *ids, size_t most)
{
	return sql_read(store, SQL(store, "SELECT id FROM tables WHERE due <= ?", now),
	                sql_number_reader, ids, sizeof *ids, most);
}

int64_t
store_next_due(struct store *store, int64_t now)
{
	return sql_read_number(store, SQL(store, "SELECT min(due) FROM tables WHERE due > ?", now));
}

int64_t
store_count_tables(struct store *store)
{
	return sql_ask_number(store, "SELECT count(*) FROM tables");
}

/* From one game to the next only these change, and no index has any of them. */
static bool
put_progress(struct store *store, const struct table_row *table, struct table_row rest)
{
	rest.game = table->game;
	rest.phase = table->phase;
	rest.lead = table->lead;
	rest.draws = table->draws;
	for (size_t side = 0; side < 2; side++) {
		rest.seats[side].wins = table->seats[side].wins;
		rest.seats[side].asks = table->seats[side].asks;
	}
	if (memcmp(&rest, table, sizeof rest) != 0)
		return false;
	sql_write(store,
	          SQL(store,
	              "UPDATE tables SET game = ?, phase = ?, lead = ?, draws = ?, x_wins = "
	              "?, o_wins = ?, x_asks = ?, o_asks = ? WHERE id = ?",
	              table->game, table->phase, table->lead, table->draws, table->seats[0].wins,
	              table->seats[1].wins, table->seats[0].asks, table->seats[1].asks, table->id));
	return true;
}

void
store_put_table(struct store *store, const struct table_row *table, const struct table_row *stored)
{
	if (stored && put_progress(store, table, *stored))
		return;

	sqlite3_stmt *put = SQL(
		store,
		"REPLACE INTO tables (" TABLE_COLUMNS ") VALUES"
		" (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, " SEAT_PLACES ", " SEAT_PLACES
		", ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
		table->id, table->game, table->active_at, table->due, table->mode, table->phase,
		table->lead, table->helped, table->draws, table->both_lost,
		RULES_VALUES(table->rules), SEAT_VALUES(table->seats[0]),
		SEAT_VALUES(table->seats[1]), table->rated, table->tournament, table->match,
		table->forfeits, table->hint, table->is_slow, table->deadline, table->is_reminded,
		table->is_restored, table->is_served, table->strength, table->given_moves,
		table->old_move, table->puzzle.number, table->puzzle.deal, table->puzzle.verdict,
		table->puzzle.answer);

	const int last = sqlite3_bind_parameter_count(put);

	sql_bind_text(put, last - 2, table->seats[0].name);
	sql_bind_text(put, last - 1, table->seats[1].name);
	sql_bind_text(put, last, table->code);
	sql_write(store, put);
}

void
store_delete_table(struct store *store, int64_t id)
{
	sql_write(store, SQL(store, "DELETE FROM tables WHERE id = ?", id));
}
