#include "server/admin/command.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/disk.h"
#include "common/base/log.h"
#include "common/base/memory.h"
#include "common/wire/json.h"
#include "proto/limits.h"
#include "server/admin/admin.h"
#include "server/doors/sockets.h"

static FILE *
connect_to(const char *db)
{
	char *path = must_format("%s" ADMIN_SUFFIX, db);
	const int socket = sockets_connect_local(path);

	if (socket < 0)
		log_failure("cannot reach a server through %s: %s; it must be running, with this "
		            "--db or --config, and you must be its user or root",
		            path, strerror(errno));
	free(path);
	return socket < 0 ? NULL : must(fdopen(socket, "r"));
}

/* Sends `command`. Returns the size of what follows the answer, or -1. */
static long long
ask(FILE *server, const char *command, int64_t *cursor)
{
	char answer[LIMIT_REQUEST];
	char *rest;

	dprintf(fileno(server), "%s\n", command);
	if (!fgets(answer, sizeof answer, server)) {
		log_failure("the server did not answer; see its log");
		return -1;
	}
	if (strncmp(answer, "ok ", 3) != 0) {
		log_failure("%.*s", (int)strcspn(answer + 3, "\n"), answer + 3);
		return -1;
	}

	const long long size = strtoll(answer + 3, &rest, 10);

	*cursor = strtoll(rest, NULL, 10);
	return size;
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
	return size == 0 && fflush(file) == 0;
}

static char *unfinished; /* the file being written, for a signal to remove */

static void
on_interrupt(int number)
{
	unlink(unfinished);
	raise(number);
}

/* Returns its size, or -1. */
static long long
fetch_backup(FILE *server, FILE *file, const char *path)
{
	const long long size = ask(server, "backup", &(int64_t){ 0 });

	if (size < 0)
		return -1;
	if (file != stdout && !disk_has_room(unfinished, size))
		log_failure("there is too little room for %s, which needs %lld MB", path,
		            (size >> 20) + 1);
	else if (!copy_out(server, size, file) ||
	         (file != stdout && (fsync(fileno(file)) != 0 || rename(unfinished, path) != 0)))
		log_failure("cannot finish %s: %s", path, strerror(errno));
	else
		return size;
	return -1;
}

/* The file gets its name only once it is whole. */
static long long
back_up(FILE *server, const char *path)
{
	const struct sigaction tidy = { .sa_handler = on_interrupt, .sa_flags = (int)SA_RESETHAND };
	long long size = -1;

	unfinished = must_format("%s.XXXXXX", path);
	sigaction(SIGINT, &tidy, NULL);
	sigaction(SIGTERM, &tidy, NULL);
	sigaction(SIGHUP, &tidy, NULL);

	const bool is_new = access(path, F_OK) != 0;
	const int descriptor = is_new ? mkostemp(unfinished, O_CLOEXEC) : -1;
	FILE *file = descriptor >= 0 ? fdopen(descriptor, "w") : NULL;

	if (file) {
		size = fetch_backup(server, file, path);
		fclose(file);
		unlink(unfinished);
	} else {
		log_failure(
			"cannot create %s: %s; name a new file, in a folder that you can write to",
			path, strerror(is_new ? errno : EEXIST));
	}
	return size;
}

static void
say_backed_up(const char *path, long long size, bool as_json)
{
	struct buffer quoted = { 0 };

	json_add_string(&quoted, path);
	if (as_json)
		printf("{\"file\":%.*s,\"bytes\":%lld}\n", (int)quoted.length,
		       (const char *)quoted.bytes, size);
	else
		printf("Backed up %lld bytes to %s.\n", size, path);
	buffer_clear(&quoted);
}

bool
command_back_up(const char *db, const char *path, bool as_json)
{
	const bool is_piped = strcmp(path, "-") == 0;

	if (is_piped && isatty(STDOUT_FILENO))
		return log_failure(
			"a database is not for a terminal; name a file, or send the output to one");

	FILE *server = connect_to(db);

	if (!server)
		return false;

	const long long size =
		is_piped ? fetch_backup(server, stdout, "the backup") : back_up(server, path);

	fclose(server);
	if (size >= 0 && !is_piped)
		say_backed_up(path, size, as_json);
	return size >= 0;
}

/* False, with nothing logged, if it is too long. Any tab or line end in a word becomes a space. */
static bool
write_order(const struct order *order, struct buffer *line)
{
	line->length = 0;
	buffer_printf(line, "%s\t%" PRId64, order->command, order->cursor);
	for (size_t i = 0; i < COUNT_OF(order->words); i++) {
		buffer_add_text(line, "\t");
		for (const char *at = order->words[i]; at && *at; at++)
			buffer_add(line, strchr("\t\r\n", *at) ? " " : at, 1);
	}
	buffer_add(line, "", 1);
	return line->length < LIMIT_REQUEST;
}

bool
command_ask(const char *db, struct order order, FILE *out)
{
	struct buffer line = { 0 };
	bool good;

	do {
		FILE *server =
			write_order(&order, &line) || log_failure("that is too long for a command")
				? connect_to(db)
				: NULL;
		const long long size =
			server ? ask(server, (const char *)line.bytes, &order.cursor) : -1;

		good = size >= 0 && (copy_out(server, size, out) ||
		                     log_failure("the answer was cut short: %s", strerror(errno)));
		if (server)
			fclose(server);
	} while (good && order.cursor);
	buffer_clear(&line);
	return good;
}

bool
command_remove(const char *db, const char *player)
{
	FILE *nowhere = must(fopen("/dev/null", "we"));
	const bool removed = command_ask(
		db, (struct order){ .command = "remove", .words = { player } }, nowhere);
	const char *hash = strrchr(player, '#');

	fclose(nowhere);
	if (removed)
		printf("Removed player #%s.\n", hash ? hash + 1 : player);
	return removed;
}
