#include "server/admin/command.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/disk.h"
#include "common/base/log.h"
#include "common/base/memory.h"
#include "server/admin/admin.h"
#include "server/doors/sockets.h"

/* Sends `command`. Returns the size of what follows the answer, or -1. */
static long long
ask(FILE *server, const char *command)
{
	char answer[1024];

	dprintf(fileno(server), "%s\n", command);
	if (!fgets(answer, sizeof answer, server)) {
		log_failure("the server did not answer; see its log");
		return -1;
	}
	if (strncmp(answer, "ok ", 3) == 0)
		return strtoll(answer + 3, NULL, 10);
	log_failure("%.*s", (int)strcspn(answer + 3, "\n"), answer + 3);
	return -1;
}

/* It goes to the disk a little at a time, since one great sync would hold up the server's own. */
static bool
copy_out(FILE *server, long long size, FILE *file)
{
	static char bytes[512 * 1024];

	for (size_t count; (count = fread(bytes, 1, sizeof bytes, server));
	     size -= (long long)count) {
		if (fwrite(bytes, 1, count, file) != count)
			return false;
		sync_file_range(fileno(file), 0, 0,
		                SYNC_FILE_RANGE_WRITE | SYNC_FILE_RANGE_WAIT_AFTER);
	}
	errno = ECONNRESET;
	return size == 0 && fflush(file) == 0 && fsync(fileno(file)) == 0;
}

static char *unfinished; /* the file being written, for a signal to remove */

static void
on_interrupt(int number)
{
	unlink(unfinished);
	raise(number);
}

static bool
fetch_backup(FILE *server, FILE *file, const char *path)
{
	const long long size = ask(server, "backup");

	if (size < 0)
		return false;
	if (!disk_has_room(unfinished, size))
		return log_failure("there is too little room for %s, which needs %lld MB", path,
		                   (size >> 20) + 1);
	if (!copy_out(server, size, file) || rename(unfinished, path) != 0)
		return log_failure("cannot finish %s: %s", path, strerror(errno));
	printf("Backed up %lld bytes to %s.\n", size, path);
	return true;
}

/* The file gets its name only once it is whole. */
static bool
back_up(FILE *server, const char *path)
{
	const struct sigaction tidy = { .sa_handler = on_interrupt, .sa_flags = (int)SA_RESETHAND };
	bool whole = false;

	unfinished = must_format("%s.XXXXXX", path);
	sigaction(SIGINT, &tidy, NULL);
	sigaction(SIGTERM, &tidy, NULL);
	sigaction(SIGHUP, &tidy, NULL);

	const bool is_new = access(path, F_OK) != 0;
	const int descriptor = is_new ? mkostemp(unfinished, O_CLOEXEC) : -1;
	FILE *file = descriptor >= 0 ? fdopen(descriptor, "w") : NULL;

	if (file) {
		whole = fetch_backup(server, file, path);
		fclose(file);
		unlink(unfinished);
	} else {
		log_failure(
			"cannot create %s: %s; name a new file, in a folder that you can write to",
			path, strerror(is_new ? errno : EEXIST));
	}
	return whole;
}

static bool
remove_player(FILE *server, const char *player)
{
	const char *hash = strrchr(player, '#');
	const char *tag = hash ? hash + 1 : player;

	if (!*tag || strlen(tag) > 18 || tag[strspn(tag, "0123456789")])
		return log_failure("--remove-player needs a tag, such as 4821 or \"Alice #4821\"");

	char *command = must_format("remove %s", tag);
	const bool removed = ask(server, command) >= 0;

	free(command);
	if (removed)
		printf("Removed player #%s.\n", tag);
	return removed;
}

bool
admin_command(const char *db, const char *backup, const char *player)
{
	char *path = must_format("%s" ADMIN_SUFFIX, db);
	const int socket = sockets_connect_local(path);
	bool done = false;

	if (backup && player) {
		log_failure("give --backup or --remove-player, not both");
	} else if (socket < 0) {
		log_failure("cannot reach a server through %s: %s; it must be running, with this "
		            "--db or --config, and you must be its user or root",
		            path, strerror(errno));
	} else {
		FILE *server = must(fdopen(socket, "r"));

		done = backup ? back_up(server, backup) : remove_player(server, player);
		fclose(server);
	}
	free(path);
	return done;
}
