/* Running totals and lists of games, kept as games end so that reading them never counts history.
 */
#include "server/store/sql.h"

void
store_add_tally(struct store *store, int64_t player, int64_t game, const struct tally_row *gain)
{
	sql_write(store,
	          SQL(store,
	              "INSERT INTO tallies (player, board, opponent, wins, draws, losses, helped)"
	              " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE"
	              " SET wins = wins + ?4, draws = draws + ?5, losses = losses + ?6, helped = "
	              "helped + ?7",
	              player, gain->board, gain->opponent, gain->wins, gain->draws, gain->losses,
	              gain->helped));
	sql_write(store,
	          SQL(store, "INSERT INTO played (player, game) VALUES (?, ?)", player, game));
}

static void
read_counts(struct sql_row *row, struct tally_row *tally)
{
	tally->wins = sql_uint32(row);
	tally->draws = sql_uint32(row);
	tally->losses = sql_uint32(row);
}

static void
read_tally(struct sql_row *row, void *into)
{
	struct tally_row *tally = into;

	tally->board = sql_uint8(row);
	tally->opponent = sql_uint8(row);
	read_counts(row, tally);
	tally->helped = sql_uint32(row);
}

size_t
store_list_tallies(struct store *store, int64_t player, struct tally_row *rows, size_t most)
{
	sqlite3_stmt *select =
		SQL(store,
	            "SELECT board, opponent, wins, draws, losses, helped FROM tallies"
	            " WHERE player = ? ORDER BY board, opponent",
	            player);

	return sql_read(store, select, read_tally, rows, sizeof *rows, most);
}

struct tally_row
store_read_tally(struct store *store, int64_t player, uint8_t board, uint8_t opponent)
{
	struct tally_row tally = { 0 };

	sql_read(store,
	         SQL(store,
	             "SELECT board, opponent, wins, draws, losses, helped FROM tallies"
	             " WHERE player = ? AND board = ? AND opponent = ?",
	             player, board, opponent),
	         read_tally, &tally, sizeof tally, 1);
	return tally;
}

void
store_add_rivalry(struct store *store, const struct table_row *table, int64_t winner, bool drawn,
                  int64_t rated_day)
{
	sql_write(store,
	          SQL(store,
	              "INSERT INTO rivalries"
	              " (low, high, games, low_wins, high_wins, draws, rated_day, rated)"
	              " VALUES (min(?1, ?2), max(?1, ?2), 1,"
	              " ?3 = min(?1, ?2), ?3 = max(?1, ?2), ?4, ?5, ?5 > 0)"
	              " ON CONFLICT DO UPDATE SET games = games + 1, draws = draws + ?4,"
	              " low_wins = low_wins + (?3 = low), high_wins = high_wins + (?3 = high),"
	              " rated_day = iif(?5, ?5, rated_day),"
	              " rated = iif(?5 AND ?5 != rated_day, 1, rated + (?5 > 0))",
	              table->seats[0].player, table->seats[1].player, winner, drawn, rated_day));

	/* A table's first game is enough to put rivals in order, and spares two indexes the rest.
	 */
	if (table->seats[0].wins + table->seats[1].wins + table->draws + table->both_lost == 1)
		sql_write(store, SQL(store,
		                     "UPDATE rivalries SET latest = ?3 WHERE low = min(?1, ?2) AND "
		                     "high = max(?1, ?2)",
		                     table->seats[0].player, table->seats[1].player, table->game));
}

unsigned
store_count_rated(struct store *store, int64_t player, int64_t rival, int64_t day)
{
	return (unsigned)sql_read_number(store,
	                                 SQL(store,
	                                     "SELECT rated FROM rivalries WHERE rated_day = ?3"
	                                     " AND low = min(?1, ?2) AND high = max(?1, ?2)",
	                                     player, rival, day));
}

static void
read_rival(struct sql_row *row, void *into)
{
	struct rival_row *rival = into;

	sql_seat(row, &rival->rival);
	read_counts(row, &rival->tally);
	rival->latest = sql_int64(row);
}

bool
store_read_rival(struct store *store, int64_t player, int64_t rival, struct rival_row *row)
{
	sqlite3_stmt *select =
		SQL(store,
	            "SELECT id, name, bot, iif(low = ?1, low_wins, high_wins) wins, draws,"
	            " games - draws - iif(low = ?1, low_wins, high_wins), latest FROM rivalries"
	            " JOIN players ON id = ?2 WHERE low = min(?1, ?2) AND high = max(?1, ?2)",
	            player, rival);

	return sql_read(store, select, read_rival, row, sizeof *row, 1);
}

size_t
store_list_rivals(struct store *store, int64_t player, int64_t cursor, struct rival_row *rows,
                  size_t most)
{
	sqlite3_stmt *select =
		SQL(store,
	            "SELECT id, name, bot, low_wins, draws, games - draws - low_wins, latest"
	            " FROM rivalries LEFT JOIN players ON id = high WHERE low = ?1 AND latest < ?2 "
	            "UNION ALL"
	            " SELECT id, name, bot, high_wins, draws, games - draws - high_wins, latest"
	            " FROM rivalries LEFT JOIN players ON id = low WHERE high = ?1 AND latest < ?2"
	            " ORDER BY latest DESC",
	            player, sql_bound(cursor));

	return sql_read(store, select, read_rival, rows, sizeof *rows, most);
}

int64_t
store_rewind_rivals(struct store *store, int64_t player, int64_t cursor, unsigned rows)
{
	return sql_read_number(
		store, SQL(store,
	                   "SELECT latest FROM rivalries WHERE low = ?1 AND latest >= ?2 UNION ALL"
	                   " SELECT latest FROM rivalries WHERE high = ?1 AND latest >= ?2 ORDER "
	                   "BY latest LIMIT 1 OFFSET ?3",
	                   player, cursor, rows));
}

size_t
store_list_games(struct store *store, int64_t player, int64_t cursor, int64_t *ids, size_t most)
{
	sqlite3_stmt *select = player ? SQL(store,
	                                    "SELECT game FROM played WHERE player = ? AND game < ? "
	                                    "ORDER BY game DESC",
	                                    player, sql_bound(cursor))
	                              : SQL(store,
	                                    "SELECT game FROM results WHERE game < ? AND result != "
	                                    "5 ORDER BY game DESC",
	                                    sql_bound(cursor));

	return sql_read(store, select, sql_number_reader, ids, sizeof *ids, most);
}

int64_t
store_rewind_games(struct store *store, int64_t player, int64_t cursor, unsigned rows)
{
	return sql_read_number(store, SQL(store,
	                                  "SELECT game FROM played WHERE player = ? AND game >= ? "
	                                  "ORDER BY game LIMIT 1 OFFSET ?",
	                                  player, cursor, rows));
}
