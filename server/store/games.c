/* Games: their beginnings, events and results. */
#include "server/store/sql.h"

#define RESULT_COLUMNS                                                                             \
	"result, ending, helped, rated, ended_at, x_rating, x_change, o_rating, o_change"

static void
read_game(struct sql_row *row, void *into)
{
	struct game_row *game = into;

	game->id = sql_int64(row);
	game->match = sql_uint16(row);
	game->mode = sql_uint8(row);
	game->starter = sql_uint8(row);
	sql_rules(row, &game->rules);
	sql_seat(row, &game->seats[0]);
	sql_seat(row, &game->seats[1]);
	game->result.result = sql_uint8(row);
	game->result.ending = sql_uint8(row);
	game->result.helped = sql_int64(row);
	game->result.rated = sql_int64(row);
	game->result.ended_at = sql_int64(row);
	for (size_t side = 0; side < 2; side++) {
		game->result.ratings[side] = (int16_t)sql_int64(row);
		game->result.changes[side] = (int16_t)sql_int64(row);
	}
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
	            "SELECT games.id, match, mode, starter, " RULES_COLUMNS ","
	            " px.id, coalesce(x_name, px.name), px.bot,"
	            " po.id, coalesce(o_name, po.name), po.bot,"
	            " " RESULT_COLUMNS " FROM games LEFT JOIN results ON game = games.id"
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
	sqlite3_stmt *add =
		SQL(store,
	            "INSERT INTO games (id, table_id, mode, starter, " RULES_COLUMNS
	            ", x, o, tournament, match, x_name, o_name)"
	            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?15, ?16)",
	            table->game, table->id, table->mode, starter, RULES_VALUES(table->rules),
	            seats[0].player, seats[1].player, table->tournament, table->match);

	sql_bind_text(add, 15, one_keyboard ? seats[0].name : NULL);
	sql_bind_text(add, 16, one_keyboard ? seats[1].name : NULL);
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
	sql_write(store, SQL(store,
	                     "INSERT INTO results (game, " RESULT_COLUMNS
	                     ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
	                     table->game, result->result, result->ending, result->helped,
	                     result->rated, result->ended_at, result->ratings[0],
	                     result->changes[0], result->ratings[1], result->changes[1]));
}

void
store_delete_game(struct store *store, int64_t id)
{
	sql_write(store, SQL(store, "DELETE FROM games WHERE id = ?", id));
}
