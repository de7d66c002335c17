/* Ratings, and places on the leaderboard, which are found by way of the counts in `bands`. */
#include "server/store/sql.h"

enum { BAND_WIDTH = 10, MOST_BANDS = 1024, AGED_IN_A_BATCH = 100 };

#define RATING_COLUMNS "games, provisional, rated_at, sure_until, rating, deviation, volatility"

static void
read_rating(struct sql_row *row, void *into)
{
	struct rating_row *rating = into;

	rating->games = sql_uint32(row);
	rating->provisional = sql_int64(row);
	rating->rated_at = sql_int64(row);
	rating->sure_until = sql_int64(row);
	rating->rating = sql_double(row);
	rating->deviation = sql_double(row);
	rating->volatility = sql_double(row);
}

bool
store_read_rating(struct store *store, int64_t player, unsigned board, struct rating_row *rating)
{
	return sql_read(store,
	                SQL(store,
	                    "SELECT " RATING_COLUMNS " FROM ratings WHERE player = ? AND board = ?",
	                    player, board),
	                read_rating, rating, sizeof *rating, 1);
}

/* Not by REPLACE, which would go round the triggers that keep `bands`. */
void
store_put_rating(struct store *store, int64_t player, unsigned board,
                 const struct rating_row *rating)
{
	sqlite3_stmt *put = SQL(store,
	                        "INSERT INTO ratings (player, board, " RATING_COLUMNS
	                        ") VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)"
	                        " ON CONFLICT DO UPDATE SET (" RATING_COLUMNS
	                        ") = (?3, ?4, ?5, ?6, ?7, ?8, ?9)",
	                        player, board, rating->games, rating->provisional, rating->rated_at,
	                        rating->sure_until);

	sqlite3_bind_double(put, 7, rating->rating);
	sqlite3_bind_double(put, 8, rating->deviation);
	sqlite3_bind_double(put, 9, rating->volatility);
	sql_write(store, put);
}

#define AGED "FROM ratings WHERE NOT provisional AND sure_until < ?1 LIMIT ?2"

bool
store_age_ratings(struct store *store, int64_t unix_time)
{
	if (!sql_read_number(store, SQL(store, "SELECT player " AGED, unix_time, 1)))
		return false;
	sql_write(store, SQL(store,
	                     "UPDATE ratings SET provisional = 1 WHERE (player, board) IN (SELECT "
	                     "player, board " AGED ")",
	                     unix_time, AGED_IN_A_BATCH));
	return true;
}

int64_t
store_count_leaders(struct store *store, unsigned board)
{
	return sql_read_number(store,
	                       SQL(store, "SELECT sum(players) FROM bands WHERE board = ?", board));
}

int64_t
store_find_place(struct store *store, unsigned board, int64_t player)
{
	return sql_read_number(
		store, SQL(store,
	                   "SELECT 1 + (SELECT ifnull(sum(players), 0) FROM bands WHERE board = ?1"
	                   " AND (provisional < me.provisional OR provisional = me.provisional AND "
	                   "band > me.band))"
	                   " + (SELECT count(*) FROM ratings WHERE board = ?1 AND provisional = "
	                   "me.provisional"
	                   " AND rating >= me.rating AND rating < (me.band + 1) * ?3 AND (rating > "
	                   "me.rating OR player < ?2))"
	                   " FROM (SELECT provisional, rating, max(CAST(rating / ?3 AS INTEGER), "
	                   "0) AS band FROM ratings WHERE board = ?1 AND player = ?2) AS me",
	                   board, player, BAND_WIDTH));
}

struct band {
	int64_t provisional, number, players;
};

static void
read_band(struct sql_row *row, void *into)
{
	struct band *band = into;

	band->provisional = sql_int64(row);
	band->number = sql_int64(row);
	band->players = sql_int64(row);
}

static void
read_leader(struct sql_row *row, void *into)
{
	struct leader_row *leader = into;

	sql_seat(row, &leader->leader);
	read_rating(row, &leader->rating);
}

static size_t
list_from(struct store *store, unsigned board, struct band band, int64_t skip,
          struct leader_row *rows, size_t most)
{
	sqlite3_stmt *select =
		SQL(store,
	            "SELECT player, name, bot, " RATING_COLUMNS " FROM (SELECT player FROM ratings"
	            " WHERE board = ?1 AND provisional = ?2 AND rating < ?3 ORDER BY rating DESC, "
	            "player LIMIT ?4 OFFSET ?5)"
	            " CROSS JOIN ratings USING (player) CROSS JOIN players ON id = player WHERE "
	            "board = ?1 ORDER BY rating DESC, player",
	            board, band.provisional, (band.number + 1) * BAND_WIDTH, (int64_t)most, skip);

	return sql_read(store, select, read_leader, rows, sizeof *rows, most);
}

size_t
store_list_leaders(struct store *store, unsigned board, int64_t skip, struct leader_row *rows,
                   size_t most)
{
	struct band bands[MOST_BANDS];
	const size_t band_count =
		sql_read(store,
	                 SQL(store,
	                     "SELECT provisional, band, players FROM bands WHERE board = ? AND "
	                     "players ORDER BY provisional, band DESC",
	                     board),
	                 read_band, bands, sizeof *bands, MOST_BANDS);
	const struct band *band = bands;

	for (; band < bands + band_count && skip >= band->players; band++)
		skip -= band->players;
	if (band == bands + band_count)
		return 0;

	const size_t count = list_from(store, board, *band, skip, rows, most);

	if (count == most || band->provisional)
		return count;
	return count + list_from(store, board,
	                         (struct band){ .provisional = 1, .number = INT32_MAX }, 0,
	                         rows + count, most - count);
}

static void
read_computer_rating(struct sql_row *row, void *into)
{
	struct computer_rating_row *rating = into;

	rating->rating = (int)sql_int64(row);
	rating->step = (int)sql_int64(row);
	rating->direction = (int)sql_int64(row);
}

bool
store_read_computer_rating(struct store *store, int64_t player, struct computer_rating_row *rating)
{
	sqlite3_stmt *select =
		SQL(store, "SELECT rating, step, direction FROM computer_ratings WHERE player = ?",
	            player);

	return sql_read(store, select, read_computer_rating, rating, sizeof *rating, 1);
}

void
store_put_computer_rating(struct store *store, int64_t player, struct computer_rating_row rating)
{
	sql_write(store, SQL(store, "REPLACE INTO computer_ratings VALUES (?, ?, ?, ?)", player,
	                     rating.rating, rating.step, rating.direction));
}
