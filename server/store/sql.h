/* Inside the store: running statements, with failures remembered until the commit. */
#ifndef STORE_SQL_H
#define STORE_SQL_H

#include <sqlite3.h>

#include "server/store/store.h"

struct store {
	sqlite3 *db;
	int lock;                               /* the descriptor that holds the flock, or -1 */
	bool writing, failed, wants_checkpoint; /* since the last commit */
	char failure[STORE_PROBLEM_SIZE];
	struct prepared *prepared; /* by the address of their text */
};

/*
 * The statement for the string literal `sql`, with the integers that follow bound from ?1. The
 * store owns it. It is NULL after a failure, which every function here and in SQLite accepts.
 */
#define SQL(store, sql, ...)                                                                       \
	sql_bind(store, "" sql, (const int64_t[]){ __VA_ARGS__ },                                  \
	         sizeof((const int64_t[]){ __VA_ARGS__ }) / sizeof(int64_t))

sqlite3_stmt *sql_bind(struct store *store, const char *sql, const int64_t *values, size_t count);

/* Writes STORE_PROBLEM_SIZE bytes at most, and returns false. */
bool sql_complain(char *problem, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Frees every statement. */
void sql_forget(struct store *store);

/* Borrows `text` until the statement has run. */
void sql_bind_text(sqlite3_stmt *statement, int parameter, const char *text);

/* Likewise for `hash`. Returns the statement. */
sqlite3_stmt *sql_with_hash(sqlite3_stmt *statement, int parameter, const struct hash *hash);

/* Runs a statement that writes, inside the transaction. */
void sql_write(struct store *store, sqlite3_stmt *statement);

/* The columns of one row, taken from left to right. */
struct sql_row {
	sqlite3_stmt *statement;
	int column;
};

typedef void sql_reader(struct sql_row *row, void *into);

/* Reads up to `most` rows into an array whose elements have `size` bytes. Returns how many. */
size_t sql_read(struct store *store, sqlite3_stmt *statement, sql_reader *read, void *array,
                size_t size, size_t most);

/* The first column of the first row, or 0. */
int64_t sql_read_number(struct store *store, sqlite3_stmt *statement);

/* The same, for a string literal that has no parameters. */
int64_t sql_ask_number(struct store *store, const char *sql);

/* A reader for rows of one int64_t. */
void sql_number_reader(struct sql_row *row, void *into);

int64_t sql_int64(struct sql_row *row);
uint32_t sql_uint32(struct sql_row *row);
uint16_t sql_uint16(struct sql_row *row);
uint8_t sql_uint8(struct sql_row *row);
double sql_double(struct sql_row *row);
void sql_text(struct sql_row *row, char *text, size_t size);

/* Reads the columns player, name, bot. */
void sql_seat(struct sql_row *row, struct seat_row *seat);

#define RULES_COLUMNS "board, tie_rule, skill, computer, clock_seconds, watchable"
#define RULES_VALUES(rules)                                                                        \
	(rules).board, (rules).tie_rule, (rules).skill, (rules).computer, (rules).clock_seconds,   \
		(rules).watchable

/* Reads those columns. */
void sql_rules(struct sql_row *row, struct rules_row *rules);

/* What the ids on a page lie below. A cursor of 0 is the first page. */
static inline int64_t
sql_bound(int64_t cursor)
{
	return cursor ? cursor : INT64_MAX;
}

#endif
