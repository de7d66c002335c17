/* Open tables, and the games played at them. */
#include "server/store/sql.h"

#define RULES_COLUMNS "board, tie_rule, skill, computer, clock_seconds, watchable"
#define RULES_VALUES(rules)                                                                        \
	(rules).board, (rules).tie_rule, (rules).skill, (rules).computer, (rules).clock_seconds,   \
		(rules).watchable
#define SEAT_VALUES(seat) (seat).player, (seat).bot, (seat).wins, (seat).left
#define TABLE_COLUMNS                                                                              \
	"id, game, active_at, mode, phase, lead, helped, draws, both_lost, " RULES_COLUMNS         \
	", x, x_bot, x_wins, x_left, o, o_bot, o_wins, o_left, x_name, o_name, code"

static void
read_rules(struct sql_row *row, struct rules_row *rules)
{
	rules->board = sql_uint8(row);
	rules->tie_rule = sql_uint8(row);
	rules->skill = sql_uint8(row);
	rules->computer = sql_uint8(row);
	rules->clock_seconds = sql_uint8(row);
	rules->watchable = sql_uint8(row);
}

static void
read_table(struct sql_row *row, void *into)
{
	struct table_row *table = into;

	table->id = sql_int64(row);
	table->game = sql_int64(row);
	table->active_at = sql_int64(row);
	table->mode = sql_uint8(row);
	table->phase = sql_uint8(row);
	table->lead = sql_uint8(row);
	table->helped = sql_int64(row);
	table->draws = sql_uint32(row);
	table->both_lost = sql_uint32(row);
	read_rules(row, &table->rules);
	for (struct seat_row *seat = table->seats; seat < table->seats + 2; seat++) {
		seat->player = sql_int64(row);
		seat->bot = sql_int64(row);
		seat->wins = sql_uint32(row);
		seat->left = sql_int64(row);
	}
	sql_text(row, table->seats[0].name, STORE_NAME_SIZE);
	sql_text(row, table->seats[1].name, STORE_NAME_SIZE);
	sql_text(row, table->code, sizeof table->code);
}

bool
store_next_table(struct store *store, int64_t after, struct table_row *table)
{
	return sql_read(
		store,
		SQL(store, "SELECT " TABLE_COLUMNS " FROM tables WHERE id > ? ORDER BY id", after),
		read_table, table, sizeof *table, 1);
}

void
store_put_table(struct store *store, const struct table_row *table)
{
	sqlite3_stmt *put = SQL(store,
	                        "REPLACE INTO tables (" TABLE_COLUMNS ") VALUES"
	                        " (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,"
	                        " ?, ?, ?, ?, ?, ?, ?, ?, ?24, ?25, ?26)",
	                        table->id, table->game, table->active_at, table->mode, table->phase,
	                        table->lead, table->helped, table->draws, table->both_lost,
	                        RULES_VALUES(table->rules), SEAT_VALUES(table->seats[0]),
	                        SEAT_VALUES(table->seats[1]));

	sql_bind_text(put, 24, table->seats[0].name);
	sql_bind_text(put, 25, table->seats[1].name);
	sql_bind_text(put, 26, table->code);
	sql_write(store, put);
}

void
store_delete_table(struct store *store, int64_t id)
{
	sql_write(store, SQL(store, "DELETE FROM tables WHERE id = ?", id));
}

static void
read_game(struct sql_row *row, void *into)
{
	struct game_row *game = into;

	game->id = sql_int64(row);
	game->mode = sql_uint8(row);
	game->starter = sql_uint8(row);
	read_rules(row, &game->rules);
	sql_seat(row, &game->seats[0]);
	sql_seat(row, &game->seats[1]);
	game->result.result = sql_uint8(row);
	game->result.ending = sql_uint8(row);
	game->result.helped = sql_int64(row);
	game->result.rated = sql_int64(row);
	game->result.ended_at = sql_int64(row);
}

static void
read_event(struct sql_row *row, void *into)
{
	*(uint8_t *)into = sql_uint8(row);
}

bool
store_read_game(struct store *store, int64_t id, struct game_row *game)
{
	sqlite3_stmt *select =
		SQL(store,
	            "SELECT games.id, mode, starter, " RULES_COLUMNS ","
	            " px.id, coalesce(x_name, px.name), px.bot,"
	            " po.id, coalesce(o_name, po.name), po.bot,"
	            " result, ending, helped, rated, ended_at"
	            " FROM games LEFT JOIN results ON game = games.id"
	            " LEFT JOIN players px ON px.id = x LEFT JOIN players po ON po.id = o"
	            " WHERE games.id = ?",
	            id);

	if (!sql_read(store, select, read_game, game, sizeof *game, 1))
		return false;
	select = SQL(store, "SELECT event FROM events WHERE game = ? ORDER BY number", id);
	game->event_count =
		(uint8_t)sql_read(store, select, read_event, game->events, 1, STORE_MOST_EVENTS);
	return true;
}

void
store_add_game(struct store *store, const struct table_row *table, unsigned starter)
{
	const struct seat_row *seats = table->seats;
	const bool one_keyboard = seats[0].player == seats[1].player;
	sqlite3_stmt *add = SQL(store,
	                        "INSERT INTO games (id, table_id, mode, starter, " RULES_COLUMNS
	                        ", x, o, x_name, o_name)"
	                        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?13, ?14)",
	                        table->game, table->id, table->mode, starter,
	                        RULES_VALUES(table->rules), seats[0].player, seats[1].player);

	sql_bind_text(add, 13, one_keyboard ? seats[0].name : NULL);
	sql_bind_text(add, 14, one_keyboard ? seats[1].name : NULL);
	sql_write(store, add);
}

void
store_add_event(struct store *store, int64_t game, unsigned number, unsigned event)
{
	sql_write(store, SQL(store, "INSERT INTO events (game, number, event) VALUES (?, ?, ?)",
	                     game, number, event));
}

void
store_add_result(struct store *store, const struct table_row *table,
                 const struct result_row *result)
{
	sql_write(store,
	          SQL(store,
	              "INSERT INTO results"
	              " (game, result, ending, helped, rated, ended_at, x_previous, o_previous)"
	              " VALUES (?, ?, ?, ?, ?, ?,"
	              " (SELECT max(last_game) FROM tallies WHERE player = ?),"
	              " (SELECT max(last_game) FROM tallies WHERE player = ?))",
	              table->game, result->result, result->ending, result->helped, result->rated,
	              result->ended_at, table->seats[0].player, table->seats[1].player));
}

void
store_delete_game(struct store *store, int64_t id)
{
	sql_write(store, SQL(store, "DELETE FROM games WHERE id = ?", id));
}
