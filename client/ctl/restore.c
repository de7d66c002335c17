#include "client/ctl/restore.h"

#include <errno.h>
#include <grp.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "client/ctl/show.h"
#include "common/base/disk.h"
#include "common/base/log.h"
#include "common/base/memory.h"
#include "server/store/backup.h"

/* After a crash, the last moves are in this second file of a database. */
#define LOG_SUFFIX "-wal"

/* It owns all of these. */
struct restoration {
	FILE *backup, *backup_log; /* The second is usually NULL. */
	char *db;                  /* in full, with links resolved, as the server has it */
	char *kept;    /* the new name of the database that is replaced, or NULL if there is none */
	char *ssh_key; /* the backup's, or NULL */
};

static bool
open_backup(struct restoration *restoration, const char *path)
{
	if (strcmp(path, "-") == 0) {
		restoration->backup = stdin;
		return !isatty(STDIN_FILENO) ||
		       log_failure("a backup cannot be typed; name a file, or send one as input");
	}

	char *log = must_format("%s" LOG_SUFFIX, path);

	restoration->backup_log = fopen(log, "re");
	free(log);
	restoration->backup = fopen(path, "re");
	return restoration->backup || log_failure("cannot read %s: %s", path, strerror(errno));
}

/*
 * Root does the rest as the server's user. The files then belong to that user, and no link that
 * the server has left in its folder can lead root to any other file.
 */
static bool
become_owner(const char *db)
{
	char *folder = must(strdup(db));
	struct stat owner = { 0 };

	if (stat(dirname(folder), &owner) == 0 && !owner.st_uid && lstat(db, &owner) == 0 &&
	    !owner.st_uid)
		stat(db, &owner);
	free(folder);
	return geteuid() != 0 || !owner.st_uid ||
	       (setgroups(0, NULL) == 0 && setgid(owner.st_gid) == 0 &&
	        setuid(owner.st_uid) == 0) ||
	       log_failure("cannot act as the owner of %s: %s", db, strerror(errno));
}

static bool
find_database(struct restoration *restoration, const char *db)
{
	struct stat status;

	if (lstat(db, &status) == 0) {
		restoration->db = realpath(db, NULL);
		return (restoration->db && stat(db, &status) == 0 && S_ISREG(status.st_mode)) ||
		       log_failure("%s is not a file, or is a link to none; check --db or --config",
		                   db);
	}

	char *copy = must(strdup(db));
	char *folder = realpath(dirname(copy), NULL);
	const char *slash = strrchr(db, '/');

	if (folder)
		restoration->db = must_format("%s/%s", folder, slash ? slash + 1 : db);
	else
		log_failure("cannot use the folder of %s: %s; check --db or --config", db,
		            strerror(errno));
	free(folder);
	free(copy);
	return restoration->db != NULL;
}

static bool
save(FILE *from, const char *path, const char *suffix)
{
	char *name = must_format("%s%s", path, suffix);
	FILE *file = fopen(name, "wxe");
	char bytes[BUFSIZ];
	bool is_saved = file != NULL;

	for (size_t count; is_saved && (count = fread(bytes, 1, sizeof bytes, from));)
		is_saved = fwrite(bytes, 1, count, file) == count;
	is_saved &= file && fclose(file) == 0 && !ferror(from);
	if (!is_saved)
		log_failure("cannot copy the backup to %s: %s", name, strerror(errno));
	free(name);
	return is_saved;
}

/* Removes the files that SQLite keeps beside that database. */
static void
remove_companions(const char *db)
{
	static const char *const suffixes[] = { LOG_SUFFIX, "-shm" };

	for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
		char *name = must_format("%s%s", db, suffixes[i]);

		unlink(name);
		free(name);
	}
}

static bool
make_draft(struct restoration *restoration, const char *name, const char *draft)
{
	char *incoming = must_format("%s-incoming", draft);
	char problem[STORE_PROBLEM_SIZE];

	unlink(incoming); /* An interrupted restore may have left it. */
	remove_companions(incoming);

	const bool is_made =
		save(restoration->backup, incoming, "") &&
		(!restoration->backup_log || save(restoration->backup_log, incoming, LOG_SUFFIX)) &&
		(backup_make_ready(incoming, draft, &restoration->ssh_key, problem) ||
	         log_failure("cannot restore %s: %s; nothing was changed",
	                     restoration->backup == stdin ? "the input" : name, problem));

	unlink(incoming);
	remove_companions(incoming);
	free(incoming);
	return is_made;
}

/* Returns NULL if there is no database to keep. */
static char *
name_kept(const char *db)
{
	char stamp[sizeof "20000101-000000"];
	char *name = NULL;

	if (access(db, F_OK) != 0)
		return NULL;
	for (time_t when = time(NULL); !name || access(name, F_OK) == 0; when++) {
		strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", gmtime_r(&when, &(struct tm){ 0 }));
		free(name);
		name = must_format("%s-replaced-%s", db, stamp);
	}
	return name;
}

static bool
keep(const struct restoration *restoration, const char *suffix)
{
	char *from = must_format("%s%s", restoration->db, suffix);
	char *to = must_format("%s%s", restoration->kept, suffix);
	const bool is_kept =
		link(from, to) == 0 || errno == ENOENT ||
		log_failure("cannot keep %s: %s; nothing was changed", from, strerror(errno));

	free(from);
	free(to);
	return is_kept;
}

/* The old database gets a second name first, so that there is never a moment with none. */
static bool
replace(struct restoration *restoration, const char *draft, int lock)
{
	restoration->kept = name_kept(restoration->db);
	if (restoration->kept && !(keep(restoration, "") && keep(restoration, LOG_SUFFIX)))
		return false;
	remove_companions(restoration->db);
	return (rename(draft, restoration->db) == 0 && syncfs(lock) == 0) ||
	       log_failure("cannot make %s: %s", restoration->db, strerror(errno));
}

static bool
restore(struct restoration *restoration, const char *name)
{
	const int lock = store_lock(restoration->db);

	if (lock < 0 && errno == EWOULDBLOCK)
		return log_failure("the server is running on %s; stop it, and then restore",
		                   restoration->db);
	if (lock < 0)
		return log_failure("cannot lock %s: %s; you must be the server's user, or root",
		                   restoration->db, strerror(errno));

	char *draft = must_format("%s-restoring-%d", restoration->db, (int)getpid());

	unlink(draft);

	const bool is_restored =
		make_draft(restoration, name, draft) && replace(restoration, draft, lock);

	unlink(draft);
	free(draft);
	close(lock);
	return is_restored;
}

static void
warn_of_other_ssh_key(const struct restoration *restoration)
{
	char *path = must_format("%s" SSH_KEY_SUFFIX, restoration->db);
	char *key = disk_read_text(path);

	if (key && restoration->ssh_key && strcmp(key, restoration->ssh_key) != 0)
		log_warning(
			"The ssh host key in %s is not the backup's, and stays in use. To use the "
			"backup's, remove that file before you start the server.",
			path);
	free(key);
	free(path);
}

static void
say_restored(const struct restoration *restoration, bool as_json)
{
	json_t *facts =
		json_pack("{s:s,s:s?}", "restored", restoration->db, "kept", restoration->kept);

	if (as_json)
		show_json(facts);
	else if (restoration->kept)
		printf("Restored %s. The database that was there is kept as %s.\n", restoration->db,
		       restoration->kept);
	else
		printf("Restored %s. There was no database there, so check that this is the one "
		       "that your server uses.\n",
		       restoration->db);
	json_decref(facts);
	fflush(stdout);
	warn_of_other_ssh_key(restoration);
}

bool
restore_run(const char *db, const char *backup, bool as_json)
{
	struct restoration restoration = { 0 };
	const bool is_restored = open_backup(&restoration, backup) && become_owner(db) &&
	                         find_database(&restoration, db) && restore(&restoration, backup);

	if (is_restored)
		say_restored(&restoration, as_json);
	if (restoration.backup)
		fclose(restoration.backup);
	if (restoration.backup_log)
		fclose(restoration.backup_log);
	free(restoration.db);
	free(restoration.kept);
	free(restoration.ssh_key);
	return is_restored;
}
