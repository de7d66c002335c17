#include "server/store/sql.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <uthash.h>

#include "common/base/memory.h"

struct prepared {
	const char *sql;
	sqlite3_stmt *statement;
	UT_hash_handle hh;
};

bool
sql_complain(char *problem, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(problem, STORE_PROBLEM_SIZE, format, arguments);
	va_end(arguments);
	return false;
}

static void
fail(struct store *store)
{
	if (!store->failed)
		snprintf(store->failure, sizeof store->failure, "%s", sqlite3_errmsg(store->db));
	store->failed = true;
}

static sqlite3_stmt *
prepare(struct store *store, const char *sql)
{
	struct prepared *prepared = NULL;
	sqlite3_stmt *statement = NULL;

	HASH_FIND_PTR(store->prepared, &sql, prepared);
	if (prepared)
		return prepared->statement;
	if (sqlite3_prepare_v3(store->db, sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, NULL)) {
		fail(store);
		return NULL;
	}
	prepared = must_alloc(sizeof *prepared);
	prepared->sql = sql;
	prepared->statement = statement;
	HASH_ADD_PTR(store->prepared, sql, prepared);
	return statement;
}

void
sql_forget(struct store *store)
{
	struct prepared *prepared = store->prepared;

	HASH_CLEAR(hh, store->prepared);
	for (struct prepared *next; prepared; prepared = next) {
		next = prepared->hh.next;
		sqlite3_finalize(prepared->statement);
		free(prepared);
	}
}

sqlite3_stmt *
sql_bind(struct store *store, const char *sql, const int64_t *values, size_t count)
{
	sqlite3_stmt *statement = prepare(store, sql);

	for (size_t i = 0; statement && i < count; i++)
		sqlite3_bind_int64(statement, (int)i + 1, values[i]);
	return statement;
}

void
sql_bind_text(sqlite3_stmt *statement, int parameter, const char *text)
{
	sqlite3_bind_text(statement, parameter, text, -1, SQLITE_STATIC);
}

sqlite3_stmt *
sql_with_hash(sqlite3_stmt *statement, int parameter, const struct hash *hash)
{
	sqlite3_bind_blob(statement, parameter, hash->bytes, sizeof hash->bytes, SQLITE_STATIC);
	return statement;
}

static void
run(struct store *store, sqlite3_stmt *statement)
{
	if (!store->failed && sqlite3_step(statement) != SQLITE_DONE)
		fail(store);
	sqlite3_reset(statement);
}

static const char begin[] = "BEGIN IMMEDIATE";

static int
step(struct store *store, const char *sql)
{
	sqlite3_stmt *statement = prepare(store, sql);
	const int status = sqlite3_step(statement);

	sqlite3_reset(statement);
	return status;
}

/* Any other fault will be met again by the first write. */
bool
store_begin(struct store *store)
{
	return !sqlite3_get_autocommit(store->db) || step(store, begin) != SQLITE_BUSY;
}

void
sql_write(struct store *store, sqlite3_stmt *statement)
{
	if (sqlite3_get_autocommit(store->db))
		run(store, prepare(store, begin));
	store->writing = true;
	run(store, statement);
}

bool
store_is_pending(const struct store *store)
{
	return store->writing || store->failed;
}

bool
store_has_failed(const struct store *store)
{
	return store->failed;
}

void
store_checkpoint_at_commit(struct store *store)
{
	store->wants_checkpoint = true;
}

bool
store_commit(struct store *store)
{
	if (store->writing)
		run(store, prepare(store, "COMMIT"));

	const bool committed = !store->failed;

	/* Some failures roll back by themselves, and some do not. This also frees an unused lock.
	 */
	if (!sqlite3_get_autocommit(store->db))
		step(store, "ROLLBACK");
	if (committed && store->wants_checkpoint)
		sqlite3_wal_checkpoint(store->db, NULL);
	store->writing = store->failed = store->wants_checkpoint = false;
	return committed;
}

const char *
store_failure(const struct store *store)
{
	return store->failure;
}

size_t
sql_read(struct store *store, sqlite3_stmt *statement, sql_reader *read, void *array, size_t size,
         size_t most)
{
	size_t count = 0;
	int status = SQLITE_DONE;

	while (count < most && (status = sqlite3_step(statement)) == SQLITE_ROW) {
		void *element = (char *)array + size * count++;

		memset(element, 0, size);
		read(&(struct sql_row){ .statement = statement }, element);
	}
	if (status != SQLITE_ROW && status != SQLITE_DONE)
		fail(store);
	/* A statement left open would keep the write-ahead log from being reused. */
	sqlite3_reset(statement);
	return count;
}

void
sql_number_reader(struct sql_row *row, void *into)
{
	*(int64_t *)into = sql_int64(row);
}

int64_t
sql_read_number(struct store *store, sqlite3_stmt *statement)
{
	int64_t number = 0;

	sql_read(store, statement, sql_number_reader, &number, sizeof number, 1);
	return number;
}

int64_t
sql_int64(struct sql_row *row)
{
	return sqlite3_column_int64(row->statement, row->column++);
}

uint32_t
sql_uint32(struct sql_row *row)
{
	return (uint32_t)sql_int64(row);
}

uint16_t
sql_uint16(struct sql_row *row)
{
	return (uint16_t)sql_int64(row);
}

uint8_t
sql_uint8(struct sql_row *row)
{
	return (uint8_t)sql_int64(row);
}

double
sql_double(struct sql_row *row)
{
	return sqlite3_column_double(row->statement, row->column++);
}

void
sql_text(struct sql_row *row, char *text, size_t size)
{
	const unsigned char *stored = sqlite3_column_text(row->statement, row->column++);

	snprintf(text, size, "%s", stored ? (const char *)stored : "");
}

void
sql_seat(struct sql_row *row, struct seat_row *seat)
{
	seat->player = sql_int64(row);
	sql_text(row, seat->name, sizeof seat->name);
	seat->bot = sql_int64(row);
}

void
sql_rules(struct sql_row *row, struct rules_row *rules)
{
	rules->board = sql_uint8(row);
	rules->tie_rule = sql_uint8(row);
	rules->skill = sql_uint8(row);
	rules->computer = sql_uint8(row);
	rules->clock_seconds = sql_uint32(row);
	rules->watchable = sql_uint8(row);
}

int64_t
sql_ask_number(struct store *store, const char *sql)
{
	return sql_read_number(store, sql_bind(store, sql, NULL, 0));
}
