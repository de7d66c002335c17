/* Opening, checking, migrating and closing the database file. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "server/store/schema.h"
#include "server/store/sql.h"

/* Before the loop runs, and off it, a short wait for someone else's lock does no harm. */
enum { PATIENCE_MS = 2000 };

static bool
complain_foreign(const char *path, char *problem)
{
	return sql_complain(problem, "%s is not a Noughts database; name another file with --db",
	                    path);
}

static bool
complain_sqlite(const struct store *store, const char *path, char *problem)
{
	const int code = sqlite3_errcode(store->db);
	const int system = code == SQLITE_CANTOPEN ? sqlite3_system_errno(store->db) : 0;
	const char *advice = code == SQLITE_BUSY ? "close the program that has it open"
	                     : code == SQLITE_CORRUPT
	                             ? "restore a backup"
	                             : "check that it and its folder can be written";

	if (code == SQLITE_NOTADB)
		return complain_foreign(path, problem);
	return sql_complain(problem,
	                    "cannot use the database %s: %s; %s, or name another file with --db",
	                    path, system ? strerror(system) : sqlite3_errmsg(store->db), advice);
}

static bool
run_script(struct store *store, const char *script)
{
	return sqlite3_exec(store->db, script, NULL, NULL, NULL) == SQLITE_OK;
}

/* Only reads, so that someone else's file is left exactly as it was. */
static bool
identify(struct store *store, const char *path, int64_t *version, char *problem)
{
	if (!run_script(store, "SELECT 1 FROM sqlite_schema"))
		return complain_sqlite(store, path, problem);

	const int64_t id = sql_ask_number(store, "PRAGMA application_id");
	const bool used = sql_ask_number(store, "SELECT 1 FROM sqlite_schema");

	*version = sql_ask_number(store, "PRAGMA user_version");
	if (id != SCHEMA_APPLICATION_ID && (id || used || *version))
		return complain_foreign(path, problem);
	if (*version < 0 || *version > SCHEMA_VERSION)
		return sql_complain(
			problem,
			"%s was written by a newer noughtsd; upgrade this one, or restore a backup",
			path);
	return true;
}

const char *
store_path(const struct store *store)
{
	return sqlite3_db_filename(store->db, "main");
}

/* SQLite would let a second server write too. Its exclusive mode would also shut out backups. */
int
store_lock(const char *path)
{
	char *name = must_format("%s-lock", path);
	const int file = open(name, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

	free(name);
	if (file < 0 || flock(file, LOCK_EX | LOCK_NB) == 0)
		return file;
	close(file);
	return -1;
}

static bool
lock(struct store *store, const char *path, char *problem)
{
	const char *file = store_path(store);

	if (!*file)
		return true; /* in memory */
	store->lock = store_lock(file);
	if (store->lock >= 0)
		return true;
	if (errno == EWOULDBLOCK)
		return sql_complain(
			problem,
			"another noughtsd is using %s; stop it, or name another file with --db",
			path);
	return sql_complain(problem, "cannot lock %s: %s; check that its folder can be written",
	                    path, strerror(errno));
}

/* Always writes, which also proves that it can. */
static bool
migrate(struct store *store, int64_t version)
{
	char stamp[128];
	bool good = run_script(store, "BEGIN IMMEDIATE");

	for (; good && version < SCHEMA_VERSION; version++)
		for (size_t i = 0; good && i < SCHEMA_MOST_SCRIPTS && schema_steps[version][i]; i++)
			good = run_script(store, schema_steps[version][i]);
	snprintf(stamp, sizeof stamp,
	         "PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
	         SCHEMA_APPLICATION_ID, SCHEMA_VERSION);
	return good && run_script(store, stamp);
}

static bool
prepare_file(struct store *store, const char *path, bool sync_every_commit, char *problem)
{
	const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
	int64_t version = 0;

	if (sqlite3_open_v2(path, &store->db, flags, NULL) != SQLITE_OK)
		return complain_sqlite(store, path, problem);
	sqlite3_busy_timeout(store->db, PATIENCE_MS);
	if (!identify(store, path, &version, problem) || !lock(store, path, problem))
		return false;
	/* The size is twice what the log usually reaches. Only a long outside reader makes it more.
	 */
	if (!run_script(store, "PRAGMA journal_mode = WAL; PRAGMA temp_store = MEMORY; PRAGMA "
	                       "journal_size_limit = 8388608") ||
	    !run_script(store, sync_every_commit ? "PRAGMA synchronous = FULL"
	                                         : "PRAGMA synchronous = NORMAL") ||
	    !migrate(store, version))
		return complain_sqlite(store, path, problem);
	sqlite3_busy_timeout(store->db, 0);
	return true;
}

struct store *
store_open(const char *path, bool sync_every_commit, char problem[STORE_PROBLEM_SIZE])
{
	struct store *store = must_alloc(sizeof *store);

	store->lock = -1;
	sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0); /* or each allocation takes a lock */
	if (prepare_file(store, path, sync_every_commit, problem))
		return store;
	store_close(store);
	return NULL;
}

void
store_close(struct store *store)
{
	if (!store)
		return;
	sql_forget(store);
	sqlite3_close(store->db);
	if (store->lock >= 0)
		close(store->lock);
	free(store);
}
