#include "client/ctl/restore.h"

#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "client/ctl/show.h"
#include "common/base/log.h"
#include "common/base/memory.h"
#include "server/store/backup.h"

/* It owns its strings. */
struct restoration {
	char *db;       /* with links resolved, as the server has it */
	char *incoming; /* where standard input is put */
	char *draft;    /* the checked copy of the backup */
	char *kept; /* the new name of the database that is replaced, or NULL if there is none */
	struct stat owner;
};

/* Root may be doing this for the server's user, who owns the database, or else its folder. */
static bool
find_owner(struct restoration *restoration)
{
	char *path = must(strdup(restoration->db));
	const bool is_found = stat(path, &restoration->owner) == 0 ||
	                      stat(dirname(path), &restoration->owner) == 0 ||
	                      log_failure("cannot use the folder of %s: %s; check --db or --config",
	                                  restoration->db, strerror(errno));

	free(path);
	return is_found;
}

static bool
hand_over(const struct restoration *restoration, const char *path)
{
	return geteuid() != 0 ||
	       lchown(path, restoration->owner.st_uid, restoration->owner.st_gid) == 0 ||
	       log_failure("cannot give %s to the server's user: %s", path, strerror(errno));
}

static bool
save_input(const char *path)
{
	char bytes[BUFSIZ];

	if (isatty(STDIN_FILENO))
		return log_failure("a backup cannot be typed; name a file, or send one as input");

	FILE *file = fopen(path, "wxe");
	bool is_saved = file != NULL;

	for (size_t count; is_saved && (count = fread(bytes, 1, sizeof bytes, stdin));)
		is_saved = fwrite(bytes, 1, count, file) == count;
	is_saved &= file && fclose(file) == 0;
	return is_saved || log_failure("cannot write %s: %s", path, strerror(errno));
}

static bool
make_draft(const struct restoration *restoration, const char *backup)
{
	const bool is_piped = strcmp(backup, "-") == 0;
	char problem[STORE_PROBLEM_SIZE];

	if (is_piped && !save_input(restoration->incoming))
		return false;
	if (!backup_make_ready(is_piped ? restoration->incoming : backup, restoration->draft,
	                       problem))
		return log_failure("cannot restore %s: %s; nothing was changed",
		                   is_piped ? "the input" : backup, problem);
	return hand_over(restoration, restoration->draft);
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

/* After a crash the last moves are in the files beside the database, so those go with it. */
static bool
set_aside(const struct restoration *restoration, const char *suffix)
{
	char *from = must_format("%s%s", restoration->db, suffix);
	char *to = restoration->kept ? must_format("%s%s", restoration->kept, suffix) : NULL;
	const bool is_gone = (to ? rename(from, to) : unlink(from)) == 0 || errno == ENOENT ||
	                     log_failure("cannot move %s: %s", from, strerror(errno));

	free(from);
	free(to);
	return is_gone;
}

static bool
replace(struct restoration *restoration)
{
	restoration->kept = name_kept(restoration->db);
	return set_aside(restoration, "") && set_aside(restoration, "-wal") &&
	       set_aside(restoration, "-shm") &&
	       (rename(restoration->draft, restoration->db) == 0 ||
	        log_failure("cannot make %s: %s", restoration->db, strerror(errno)));
}

static bool
restore_while_locked(struct restoration *restoration, const char *backup)
{
	/* An interrupted restore may have left these. */
	unlink(restoration->incoming);
	unlink(restoration->draft);

	const bool is_restored = make_draft(restoration, backup) && replace(restoration);

	unlink(restoration->incoming);
	unlink(restoration->draft);
	return is_restored;
}

static bool
restore(struct restoration *restoration, const char *backup)
{
	const int lock = store_lock(restoration->db);

	if (lock < 0 && errno == EWOULDBLOCK)
		return log_failure("the server is running on %s; stop it, and then restore",
		                   restoration->db);
	if (lock < 0)
		return log_failure("cannot lock %s: %s; you must be the server's user, or root",
		                   restoration->db, strerror(errno));

	char *lock_path = must_format("%s" STORE_LOCK_SUFFIX, restoration->db);
	const bool is_restored =
		hand_over(restoration, lock_path) && restore_while_locked(restoration, backup);

	free(lock_path);
	close(lock);
	return is_restored;
}

static void
say_restored(const struct restoration *restoration, bool as_json)
{
	if (as_json) {
		json_t *facts = json_pack("{s:s,s:s?}", "restored", restoration->db, "kept",
		                          restoration->kept);

		show_json(facts);
		json_decref(facts);
		return;
	}
	printf("Restored %s. You can start the server now.\n", restoration->db);
	if (restoration->kept)
		printf("The database that was there is kept as %s.\n", restoration->kept);
}

bool
restore_run(const char *db, const char *backup, bool as_json)
{
	struct restoration restoration = { .db = realpath(db, NULL) };

	if (!restoration.db)
		restoration.db = must(strdup(db));
	restoration.incoming = must_format("%s-incoming", restoration.db);
	restoration.draft = must_format("%s-restoring", restoration.db);

	const bool is_restored = find_owner(&restoration) && restore(&restoration, backup);

	if (is_restored)
		say_restored(&restoration, as_json);
	free(restoration.db);
	free(restoration.incoming);
	free(restoration.draft);
	free(restoration.kept);
	return is_restored;
}
