/* Copying the database, on a connection of its own. */
#include <inttypes.h>
#include <stdio.h>

#include "common/base/disk.h"
#include "server/store/sql.h"

enum { PATIENCE_MS = 2000, STEPS_BETWEEN_LOOKS = 1000 };

static int
is_cancelled(void *cancelled)
{
	return *(const atomic_bool *)cancelled;
}

static bool
copy_into(struct store *source, const char *path, const char *copy, char *problem)
{
	const int64_t size = sql_read_number(
		source, sql_bind(source,
	                         "SELECT page_size * (page_count - freelist_count) FROM "
	                         "pragma_page_size, pragma_page_count, pragma_freelist_count",
	                         NULL, 0));

	if (!disk_has_room(path, size)) {
		snprintf(problem, STORE_PROBLEM_SIZE,
		         "a backup needs %" PRId64
		         " MB beside the database, and more to play on; make room on that disk",
		         (size >> 20) + 1);
		return false;
	}

	/* The copy is only passing through, and to sync it would hold up the server's own syncs. */
	char *sql = sqlite3_mprintf("PRAGMA synchronous = OFF; VACUUM INTO %Q", copy);
	const bool copied = sqlite3_exec(source->db, sql, NULL, NULL, NULL) == SQLITE_OK;

	if (!copied)
		snprintf(problem, STORE_PROBLEM_SIZE, "cannot copy the database: %s",
		         sqlite3_errmsg(source->db));
	sqlite3_free(sql);
	return copied;
}

bool
store_backup(const char *path, const char *copy, const atomic_bool *cancelled,
             char problem[STORE_PROBLEM_SIZE])
{
	struct store source = { 0 };

	/* A failure to open shows in the first statement. */
	sqlite3_open_v2(path, &source.db, SQLITE_OPEN_READONLY, NULL);
	sqlite3_busy_timeout(source.db, PATIENCE_MS);
	sqlite3_progress_handler(source.db, STEPS_BETWEEN_LOOKS, is_cancelled, (void *)cancelled);

	const bool copied = copy_into(&source, path, copy, problem);

	sql_forget(&source);
	sqlite3_close(source.db);
	return copied;
}
