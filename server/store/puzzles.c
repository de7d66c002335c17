/* What each player has made of the puzzles. */
#include "server/store/sql.h"

#define RECORD_COLUMNS "last_day, days_running, solved, solved_unaided, dealt, length, run"

static void
read_record(struct sql_row *row, void *into)
{
	struct puzzle_record_row *record = into;

	record->last_day = sql_int64(row);
	record->days_running = sql_uint32(row);
	record->solved = sql_uint32(row);
	record->solved_unaided = sql_uint32(row);
	record->dealt = sql_uint16(row);
	record->length = sql_uint8(row);
	record->run = (int8_t)sql_int64(row);
}

struct puzzle_record_row
store_read_puzzle_record(struct store *store, int64_t player)
{
	struct puzzle_record_row record = { 0 };

	sql_read(store,
	         SQL(store, "SELECT " RECORD_COLUMNS " FROM puzzle_records WHERE player = ?",
	             player),
	         read_record, &record, sizeof record, 1);
	return record;
}

void
store_put_puzzle_record(struct store *store, int64_t player, const struct puzzle_record_row *record)
{
	sql_write(store, SQL(store,
	                     "REPLACE INTO puzzle_records (player, " RECORD_COLUMNS
	                     ") VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
	                     player, record->last_day, record->days_running, record->solved,
	                     record->solved_unaided, record->dealt, record->length, record->run));
}

unsigned
store_read_attempt(struct store *store, int64_t player, unsigned puzzle)
{
	return (unsigned)sql_read_number(
		store, SQL(store, "SELECT marks FROM attempts WHERE player = ? AND puzzle = ?",
	                   player, puzzle));
}

void
store_mark_attempt(struct store *store, int64_t player, unsigned puzzle, unsigned marks)
{
	sql_write(store, SQL(store,
	                     "INSERT INTO attempts VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET "
	                     "marks = marks | ?3",
	                     player, puzzle, marks));
}

size_t
store_list_attempts(struct store *store, int64_t player, int64_t *puzzles, size_t most)
{
	return sql_read(
		store,
		SQL(store, "SELECT puzzle FROM attempts WHERE player = ? ORDER BY puzzle", player),
		sql_number_reader, puzzles, sizeof *puzzles, most);
}
