/* Players, and the counters that their ids come from. */
#include <string.h>

#include "server/store/sql.h"

#define PLAYER_COLUMNS                                                                             \
	"id, bot, expires_at, current_table, tournament, entrant, hidden, refuses_challenges, "    \
	"has_played_slowly, name"

static void
read_counters(struct sql_row *row, void *into)
{
	struct counters_row *counters = into;

	counters->last_player = sql_int64(row);
	counters->last_game = sql_int64(row);
	counters->clock = sql_int64(row);
	counters->database = sql_uint32(row);
	if ((size_t)sqlite3_column_bytes(row->statement, row->column) == sizeof counters->secret)
		memcpy(counters->secret, sqlite3_column_blob(row->statement, row->column),
		       sizeof counters->secret);
}

bool
store_read_counters(struct store *store, struct counters_row *counters)
{
	return sql_read(
		store,
		sql_bind(store,
	                 "SELECT last_player, last_game, clock, database, secret FROM counters",
	                 NULL, 0),
		read_counters, counters, sizeof *counters, 1);
}

void
store_put_counters(struct store *store, const struct counters_row *counters)
{
	sql_write(store, SQL(store, "UPDATE counters SET last_player = ?, last_game = ?, clock = ?",
	                     counters->last_player, counters->last_game, counters->clock));
}

static void
read_player(struct sql_row *row, void *into)
{
	struct player_row *player = into;

	player->id = sql_int64(row);
	player->bot = sql_int64(row);
	player->expires_at = sql_int64(row);
	player->current_table = sql_int64(row);
	player->tournament = sql_int64(row);
	player->entrant = sql_uint16(row);
	player->hidden = sql_int64(row);
	player->refuses_challenges = sql_int64(row);
	player->has_played_slowly = sql_int64(row);
	sql_text(row, player->name, sizeof player->name);
}

bool
store_read_player(struct store *store, int64_t id, struct player_row *player)
{
	return sql_read(store,
	                SQL(store, "SELECT " PLAYER_COLUMNS " FROM players WHERE id = ?", id),
	                read_player, player, sizeof *player, 1);
}

size_t
store_list_players(struct store *store, int64_t after, struct player_row *rows, size_t most)
{
	return sql_read(store,
	                SQL(store,
	                    "SELECT " PLAYER_COLUMNS " FROM players WHERE id > ? ORDER BY id",
	                    after),
	                read_player, rows, sizeof *rows, most);
}

size_t
store_list_expired_players(struct store *store, int64_t now, int64_t *ids, size_t most)
{
	return sql_read(
		store,
		SQL(store, "SELECT id FROM players WHERE expires_at > 0 AND expires_at <= ?", now),
		sql_number_reader, ids, sizeof *ids, most);
}

void
store_put_player(struct store *store, const struct player_row *player)
{
	sqlite3_stmt *put = SQL(store,
	                        "REPLACE INTO players (" PLAYER_COLUMNS
	                        ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?10)",
	                        player->id, player->bot, player->expires_at, player->current_table,
	                        player->tournament, player->entrant, player->hidden,
	                        player->refuses_challenges, player->has_played_slowly);

	sql_bind_text(put, 10, player->name);
	sql_write(store, put);
}

static void
read_habit(struct sql_row *row, void *into)
{
	sql_rules(row, into);
}

bool
store_read_habit(struct store *store, int64_t player, struct rules_row *rules)
{
	return sql_read(store,
	                SQL(store,
	                    "SELECT board, tie_rule, skill, computer, 0, 0 FROM habits WHERE "
	                    "player = ? AND board = ?",
	                    player, rules->board),
	                read_habit, rules, sizeof *rules, 1);
}

void
store_put_habit(struct store *store, int64_t player, const struct rules_row *rules)
{
	sql_write(store, SQL(store,
	                     "REPLACE INTO habits (player, board, tie_rule, skill, computer) "
	                     "VALUES (?, ?, ?, ?, ?)",
	                     player, rules->board, rules->tie_rule, rules->skill, rules->computer));
}

bool
store_is_blocked(struct store *store, int64_t player, int64_t challenger)
{
	return sql_read_number(
		store,
		SQL(store,
	            "SELECT 1 FROM blocked WHERE player = ?1 AND challenger BETWEEN ?2 AND ?3",
	            player, challenger, challenger ? challenger : INT64_MAX));
}

void
store_block(struct store *store, int64_t player, int64_t challenger)
{
	sql_write(store, SQL(store, "REPLACE INTO blocked (player, challenger) VALUES (?, ?)",
	                     player, challenger));
}

void
store_unblock(struct store *store, int64_t player, int64_t challenger)
{
	sql_write(store,
	          SQL(store, "DELETE FROM blocked WHERE player = ?1 AND ?2 IN (0, challenger)",
	              player, challenger));
}

void
store_delete_player(struct store *store, int64_t id)
{
	sql_write(store, SQL(store, "DELETE FROM players WHERE id = ?", id));
	sql_write(store, SQL(store, "DELETE FROM credentials WHERE player = ? AND player > 0", id));
	store_unblock(store, id, 0);
	store_delete_unseen_challenge(store, id, 0);
	store_delete_ban(store, &(struct ban_row){ .player = id });
	sql_write(store, SQL(store, "DELETE FROM habits WHERE player = ?", id));
	sql_write(store, SQL(store, "DELETE FROM tallies WHERE player = ?", id));
	sql_write(store, SQL(store, "DELETE FROM ratings WHERE player = ?", id));
	sql_write(store, SQL(store, "DELETE FROM attempts WHERE player = ?", id));
	sql_write(store, SQL(store, "DELETE FROM puzzle_records WHERE player = ?", id));
	sql_write(store, SQL(store, "DELETE FROM computer_ratings WHERE player = ?", id));
	sql_write(store,
	          SQL(store,
	              "INSERT INTO erasing SELECT player FROM played WHERE player = ? LIMIT 1",
	              id));
}

/* The first few of the games of player ?1; and of those, the ones in which no player remains. */
#define BATCH "SELECT game FROM played WHERE player = ?1 ORDER BY game LIMIT 40"
#define ORPHANS                                                                                    \
	"FROM games WHERE id IN (" BATCH                                                           \
	") AND NOT EXISTS (SELECT 1 FROM players WHERE players.id IN (x, o))"

bool
store_sweep_erased(struct store *store)
{
	const int64_t id = sql_ask_number(store, "SELECT player FROM erasing");

	if (!id)
		return false;
	sql_write(store, SQL(store,
	                     "DELETE FROM rivalries WHERE (low, high) IN (SELECT min(x, o), max(x, "
	                     "o) " ORPHANS ")",
	                     id));
	/* Each game takes its events and its result with it. */
	sql_write(store, SQL(store, "DELETE " ORPHANS, id));
	sql_write(store,
	          SQL(store, "DELETE FROM played WHERE player = ?1 AND game IN (" BATCH ")", id));
	sql_write(
		store,
		SQL(store, "DELETE FROM erasing WHERE player = ?1 AND NOT EXISTS (" BATCH ")", id));
	return true;
}
