#include "server/store/backup.h"

#include <errno.h>
#include <inttypes.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/disk.h"
#include "common/base/memory.h"
#include "server/store/schema.h"
#include "server/store/sql.h"

enum { PATIENCE_MS = 2000, STEPS_BETWEEN_LOOKS = 1000, FIRST_VERSION_WITH_A_MARK = 3 };

/* This connection is not the server's. A failure to open shows in the first statement. */
static struct store
open_aside(const char *path, int flags)
{
	struct store store = { 0 };

	sqlite3_open_v2(path, &store.db, flags, NULL);
	sqlite3_busy_timeout(store.db, PATIENCE_MS);
	return store;
}

static void
close_aside(struct store *store)
{
	sql_forget(store);
	sqlite3_close(store->db);
}

/* Frees `sql`. */
static bool
run(struct store *store, char *sql, char *problem)
{
	const bool is_done = sqlite3_exec(store->db, must(sql), NULL, NULL, NULL) == SQLITE_OK;

	sqlite3_free(sql);
	return is_done ||
	       sql_complain(problem, "cannot copy the database: %s", sqlite3_errmsg(store->db));
}

static bool
copy_into(struct store *source, const char *copy, const char *sync, char *problem)
{
	char *folder = must_format("%s", copy);
	const int64_t size = sql_ask_number(
		source, "SELECT page_size * (page_count - freelist_count) FROM pragma_page_size, "
			"pragma_page_count, pragma_freelist_count");
	const bool has_room = disk_has_room(dirname(folder), size);

	free(folder);
	if (!has_room)
		return sql_complain(problem,
		                    "a backup needs %" PRId64
		                    " MB beside the database, and more to "
		                    "play on; make room on that disk",
		                    (size >> 20) + 1);
	return run(source, sqlite3_mprintf("PRAGMA synchronous = %s; VACUUM INTO %Q", sync, copy),
	           problem);
}

/* With no `ssh_key`, the copy keeps the one that it has. */
static bool
mark(const char *copy, const char *ssh_key, const char *sync, char *problem)
{
	struct store store = open_aside(copy, SQLITE_OPEN_READWRITE);
	const bool is_marked = run(
		&store,
		sqlite3_mprintf(
			"PRAGMA synchronous = %s; PRAGMA journal_mode = MEMORY; UPDATE counters "
			"SET is_backup = 1, ssh_key = coalesce(%Q, ssh_key)",
			sync, ssh_key),
		problem);

	close_aside(&store);
	return is_marked;
}

static int
is_cancelled(void *cancelled)
{
	return *(const atomic_bool *)cancelled;
}

/* The copy is only passing through, and to sync it would hold up the server's own syncs. */
bool
backup_make(const char *path, const char *copy, const atomic_bool *cancelled,
            char problem[STORE_PROBLEM_SIZE])
{
	struct store source = open_aside(path, SQLITE_OPEN_READONLY);
	char *key_path = must_format("%s" SSH_KEY_SUFFIX, path);
	char *ssh_key = disk_read_text(key_path);
	bool is_made = ssh_key || errno == ENOENT ||
	               sql_complain(problem, "cannot read %s: %s", key_path, strerror(errno));

	sqlite3_progress_handler(source.db, STEPS_BETWEEN_LOOKS, is_cancelled, (void *)cancelled);
	is_made = is_made && copy_into(&source, copy, "OFF", problem) &&
	          mark(copy, ssh_key, "OFF", problem);
	close_aside(&source);
	free(ssh_key);
	free(key_path);
	return is_made;
}

static void
read_ssh_key(struct sql_row *row, void *into)
{
	*(char **)into = must_format("%s", sqlite3_column_text(row->statement, 0));
}

/* Returns the key for the caller to free, or NULL if there is none. */
static char *
find_ssh_key(struct store *store)
{
	char *key = NULL;

	sql_read(store,
	         sql_bind(store, "SELECT ssh_key FROM counters WHERE ssh_key != ''", NULL, 0),
	         read_ssh_key, &key, sizeof key, 1);
	return key;
}

static bool
check(struct store *backup, char *problem)
{
	const int64_t id = sql_ask_number(backup, "PRAGMA application_id");
	const int code = backup->failed ? sqlite3_errcode(backup->db) : SQLITE_OK;

	if (code == SQLITE_CORRUPT)
		return sql_complain(problem, "it is damaged");
	if (code != SQLITE_OK && code != SQLITE_NOTADB)
		return sql_complain(problem, "%s", backup->failure);
	if (id != SCHEMA_APPLICATION_ID)
		return sql_complain(problem, "it is not a Noughts database");
	if (sql_ask_number(backup, "PRAGMA user_version") > SCHEMA_VERSION)
		return sql_complain(problem,
		                    "a newer noughtsd wrote it, so upgrade this one first");
	return sql_ask_number(backup, "SELECT quick_check = 'ok' FROM pragma_quick_check") ||
	       sql_complain(problem, "it is damaged");
}

bool
backup_make_ready(const char *backup, const char *copy, char **ssh_key,
                  char problem[STORE_PROBLEM_SIZE])
{
	struct store source = open_aside(backup, SQLITE_OPEN_READONLY);
	const bool is_ready =
		check(&source, problem) && copy_into(&source, copy, "FULL", problem) &&
		(sql_ask_number(&source, "PRAGMA user_version") < FIRST_VERSION_WITH_A_MARK ||
	         mark(copy, NULL, "FULL", problem));

	*ssh_key = find_ssh_key(&source);
	close_aside(&source);
	return is_ready;
}

static bool
write_ssh_key(struct store *store, const char *path, char *problem)
{
	char *key_path = must_format("%s" SSH_KEY_SUFFIX, path);
	char *key = find_ssh_key(store);
	const bool is_written = !key || access(key_path, F_OK) == 0 ||
	                        disk_write_text(key_path, key, rename) ||
	                        sql_complain(problem, "cannot write the ssh host key %s: %s",
	                                     key_path, strerror(errno));

	free(key);
	free(key_path);
	return is_written;
}

/* The key is cleared, so that to remove its file is still the way to get a new one. */
bool
backup_take_up(struct store *store, const char *path, bool *was_backup,
               char problem[STORE_PROBLEM_SIZE])
{
	*was_backup = sql_ask_number(store, "SELECT is_backup FROM counters");
	if (!*was_backup)
		return true;
	if (!write_ssh_key(store, path, problem))
		return false;
	sql_write(store,
	          sql_bind(store,
	                   "UPDATE tables SET deadline = clock + 1000 * clock_seconds, due = 0, "
	                   "is_reminded = 0, is_restored = 1, x_is_set_back = 1, "
	                   "o_is_set_back = 1 FROM counters WHERE is_slow AND phase = 2",
	                   NULL, 0));
	sql_write(store,
	          sql_bind(store, "UPDATE counters SET is_backup = 0, ssh_key = ''", NULL, 0));
	return store_commit(store) ||
	       sql_complain(problem, "cannot use the backup in %s: %s", path, store_failure(store));
}
