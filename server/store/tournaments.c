/* Tournaments, with their entrants and matches. */
#include "server/store/sql.h"

#define TOURNAMENT_COLUMNS                                                                         \
	"id, host, previous, due, field, bot_ms, system, stage, stopped_by, admits, games, "       \
	"minutes, "                                                                                \
	"rated, listed, "                                                                          \
	"closed, has_old_ranking, " RULES_COLUMNS ", code, name"
#define ENTRANT_COLUMNS                                                                            \
	"state, attendance, absent, paused, starts_ahead, last_opponent, draws_running, halves, "  \
	"wins, draws, "                                                                            \
	"losses, missed, crashed, late, illegal, restarted"
#define MATCH_COLUMNS                                                                              \
	"one, one_halves, one_missed, other, other_halves, other_missed, round, games, "           \
	"games_over, decision, winner"

#define NOT_CALLED_OFF " stage != 4 "

/* The tournaments that player ?1 may see, of those whose ids stand so to ?2. */
#define VISIBLE(relation)                                                                          \
	"SELECT id FROM tournaments WHERE listed AND" NOT_CALLED_OFF "AND id " relation            \
	" ?2 UNION"                                                                                \
	" SELECT id FROM tournaments WHERE host = ?1 AND host > 0 AND" NOT_CALLED_OFF              \
	"AND id " relation " ?2 UNION"                                                             \
	" SELECT tournament FROM entrants WHERE player = ?1 AND player > 0 AND "                   \
	"tournament " relation " ?2"

static void
read_tournament(struct sql_row *row, void *into)
{
	struct tournament_row *tournament = into;

	tournament->id = sql_int64(row);
	tournament->host = sql_int64(row);
	tournament->previous = sql_int64(row);
	tournament->due = sql_int64(row);
	tournament->field = sql_uint16(row);
	tournament->bot_ms = sql_uint16(row);
	tournament->system = sql_uint8(row);
	tournament->stage = sql_uint8(row);
	tournament->stopped_by = sql_uint8(row);
	tournament->admits = sql_uint8(row);
	tournament->games = sql_uint8(row);
	tournament->minutes = sql_uint8(row);
	tournament->rated = sql_int64(row);
	tournament->listed = sql_int64(row);
	tournament->closed = sql_int64(row);
	tournament->has_old_ranking = sql_int64(row);
	sql_rules(row, &tournament->rules);
	sql_text(row, tournament->code, sizeof tournament->code);
	sql_text(row, tournament->name, sizeof tournament->name);
}

bool
store_read_tournament(struct store *store, int64_t id, struct tournament_row *tournament)
{
	sqlite3_stmt *select =
		SQL(store, "SELECT " TOURNAMENT_COLUMNS " FROM tournaments WHERE id = ?", id);

	return sql_read(store, select, read_tournament, tournament, sizeof *tournament, 1);
}

int64_t
store_next_unfinished_tournament(struct store *store, int64_t after)
{
	return sql_read_number(store,
	                       SQL(store,
	                           "SELECT id FROM tournaments INDEXED BY tournaments_unfinished"
	                           " WHERE stage < 2 AND id > ? ORDER BY id",
	                           after));
}

int64_t
store_find_tournament(struct store *store, const char *code)
{
	sqlite3_stmt *select =
		sql_bind(store, "SELECT id FROM tournaments WHERE code = ?", NULL, 0);

	sql_bind_text(select, 1, code);
	return sql_read_number(store, select);
}

size_t
store_list_hosted(struct store *store, int64_t host, int64_t *ids, size_t most)
{
	return sql_read(store,
	                SQL(store,
	                    "SELECT id FROM tournaments INDEXED BY tournaments_by_host WHERE host "
	                    "= ? AND host > 0 AND stage < 2 ORDER BY id DESC",
	                    host),
	                sql_number_reader, ids, sizeof *ids, most);
}

void
store_put_tournament(struct store *store, const struct tournament_row *tournament)
{
	sqlite3_stmt *put =
		SQL(store,
	            "REPLACE INTO tournaments (" TOURNAMENT_COLUMNS ") VALUES"
	            " (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?23, ?24)",
	            tournament->id, tournament->host, tournament->previous, tournament->due,
	            tournament->field, tournament->bot_ms, tournament->system, tournament->stage,
	            tournament->stopped_by, tournament->admits, tournament->games,
	            tournament->minutes, tournament->rated, tournament->listed, tournament->closed,
	            tournament->has_old_ranking, RULES_VALUES(tournament->rules));

	sql_bind_text(put, 23, tournament->code);
	sql_bind_text(put, 24, tournament->name);
	sql_write(store, put);
}

size_t
store_list_tournaments(struct store *store, int64_t player, int64_t cursor, int64_t *ids,
                       size_t most)
{
	return sql_read(store,
	                SQL(store, VISIBLE("<") " ORDER BY 1 DESC", player, sql_bound(cursor)),
	                sql_number_reader, ids, sizeof *ids, most);
}

int64_t
store_rewind_tournaments(struct store *store, int64_t player, int64_t cursor, unsigned rows)
{
	return sql_read_number(store, SQL(store, VISIBLE(">=") " ORDER BY 1 LIMIT 1 OFFSET ?3",
	                                  player, cursor, rows));
}

size_t
store_list_all_tournaments(struct store *store, int64_t cursor, int64_t *ids, size_t most)
{
	return sql_read(store,
	                SQL(store,
	                    "SELECT id FROM tournaments WHERE id < ? AND" NOT_CALLED_OFF
	                    "ORDER BY id DESC",
	                    sql_bound(cursor)),
	                sql_number_reader, ids, sizeof *ids, most);
}

/* A result of 5 is a void game. */
#define FINISHED_GAMES                                                                             \
	"SELECT id FROM games INDEXED BY games_by_tournament CROSS JOIN results ON game = id"      \
	" WHERE tournament = ? AND tournament > 0 AND result != 5"

size_t
store_list_tournament_games(struct store *store, int64_t tournament, int64_t cursor, int64_t *ids,
                            size_t most)
{
	return sql_read(store,
	                SQL(store, FINISHED_GAMES " AND id < ? ORDER BY id DESC", tournament,
	                    sql_bound(cursor)),
	                sql_number_reader, ids, sizeof *ids, most);
}

int64_t
store_rewind_tournament_games(struct store *store, int64_t tournament, int64_t cursor,
                              unsigned rows)
{
	return sql_read_number(
		store, SQL(store, FINISHED_GAMES " AND id >= ? ORDER BY id LIMIT 1 OFFSET ?",
	                   tournament, cursor, rows));
}

static void
read_entrant(struct sql_row *row, void *into)
{
	struct entrant_row *entrant = into;

	sql_seat(row, &entrant->who);
	entrant->state = sql_uint8(row);
	entrant->attendance = sql_uint8(row);
	entrant->absent = sql_int64(row);
	entrant->paused = sql_int64(row);
	entrant->starts_ahead = (int16_t)sql_int64(row);
	entrant->last_opponent = sql_uint16(row);
	entrant->draws_running = sql_uint8(row);
	entrant->score.halves = sql_uint32(row);
	entrant->score.wins = sql_uint32(row);
	entrant->score.draws = sql_uint32(row);
	entrant->score.losses = sql_uint32(row);
	entrant->score.missed = sql_uint32(row);
	for (size_t kind = 0; kind < STORE_FAULT_KINDS; kind++)
		entrant->faults[kind] = sql_uint16(row);
}

size_t
store_list_entrants(struct store *store, int64_t tournament, size_t first, struct entrant_row *rows,
                    size_t most)
{
	sqlite3_stmt *select = SQL(store,
	                           "SELECT id, name, bot, " ENTRANT_COLUMNS
	                           " FROM entrants LEFT JOIN players ON id = player"
	                           " WHERE entrants.tournament = ? AND number >= ? ORDER BY number",
	                           tournament, (int64_t)first);

	return sql_read(store, select, read_entrant, rows, sizeof *rows, most);
}

void
store_put_entrant(struct store *store, int64_t tournament, unsigned number,
                  const struct entrant_row *entrant)
{
	const struct score *score = &entrant->score;

	sql_write(store,
	          SQL(store,
	              "REPLACE INTO entrants (tournament, number, player, " ENTRANT_COLUMNS ")"
	              " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
	              tournament, number, entrant->who.player, entrant->state, entrant->attendance,
	              entrant->absent, entrant->paused, entrant->starts_ahead,
	              entrant->last_opponent, entrant->draws_running, score->halves, score->wins,
	              score->draws, score->losses, score->missed, entrant->faults[0],
	              entrant->faults[1], entrant->faults[2], entrant->faults[3]));
}

void
store_delete_entrants(struct store *store, int64_t tournament)
{
	sql_write(store, SQL(store, "DELETE FROM entrants WHERE tournament = ?", tournament));
}

static void
read_match(struct sql_row *row, void *into)
{
	struct match *match = into;

	for (size_t side = 0; side < 2; side++) {
		match->sides[side] = sql_uint16(row);
		match->halves[side] = sql_uint8(row);
		match->missed[side] = sql_uint32(row);
	}
	match->round = sql_uint8(row);
	match->games = sql_uint8(row);
	match->over = sql_uint32(row);
	match->decision = sql_uint8(row);
	match->winner = sql_uint8(row);
}

void
store_read_schedule(struct store *store, int64_t tournament, struct schedule *schedule)
{
	sqlite3_stmt *select = SQL(
		store, "SELECT " MATCH_COLUMNS " FROM matches WHERE tournament = ? ORDER BY number",
		tournament);

	schedule->count = (uint16_t)sql_read(store, select, read_match, schedule->matches,
	                                     sizeof *schedule->matches, SCHEDULE_MOST_MATCHES);
}

void
store_put_match(struct store *store, int64_t tournament, unsigned number, const struct match *match)
{
	sql_write(store,
	          SQL(store,
	              "REPLACE INTO matches (tournament, number, " MATCH_COLUMNS ")"
	              " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
	              tournament, number, match->sides[0], match->halves[0], match->missed[0],
	              match->sides[1], match->halves[1], match->missed[1], match->round,
	              match->games, match->over, match->decision, match->winner));
}

void
store_delete_matches(struct store *store, int64_t tournament)
{
	sql_write(store, SQL(store, "DELETE FROM matches WHERE tournament = ?", tournament));
}
