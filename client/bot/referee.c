#include "client/bot/referee.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client/bot/child.h"
#include "client/link/private.h"
#include "common/base/log.h"
#include "common/base/memory.h"
#include "common/wire/arena.h"

#define LISTENING "listening proto "

static bool
spawn(struct referee *referee, bool for_a_guest)
{
	char *program = private_program();
	char *db = must_format("--db=%s/games.db", referee->folder);
	char *private = must_format("--private=%s", referee->socket);
	char *const command[] = { program,
		                  db,
		                  lend("--ignore-environment"),
		                  lend("--sync=normal"),
		                  lend("--port=0"),
		                  lend("--http-port=0"),
		                  lend("--telnet-port=0"),
		                  for_a_guest ? NULL : private,
		                  NULL };
	int log[2];

	referee->id = -1;
	if (pipe2(log, O_CLOEXEC) == 0) {
		referee->log = log[0];
		referee->id = child_start(command, (int[]){ log[0], log[1], log[1] });
	}
	if (referee->id < 0)
		log_failure("cannot start %s: %s; install it beside noughts-bot", program,
		            strerror(errno));
	else
		close(log[1]);
	free(private);
	free(db);
	free(program);
	return referee->id > 0;
}

/* The server's first line says where it is listening, or why it is not. */
bool
referee_start(struct referee *referee, bool for_a_guest, struct address *address)
{
	char line[512] = "";

	referee->folder = must(strdup(P_tmpdir "/noughts-bot-XXXXXX"));
	if (!mkdtemp(referee->folder))
		return log_failure("cannot make a folder in " P_tmpdir ": %s", strerror(errno));
	referee->socket = must_format("%s/socket", referee->folder);
	if (!spawn(referee, for_a_guest))
		return false;

	const bool has_spoken = read(referee->log, line, sizeof line - 1) > 0;

	line[strcspn(line, "\n")] = '\0';
	if (strncmp(line, LISTENING, strlen(LISTENING)) != 0)
		return log_failure("cannot start a private server: %s",
		                   has_spoken ? line : "it gave no reason");
	address->socket = referee->socket;
	return !for_a_guest || address_read(line + strlen(LISTENING), address);
}

static int
remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
	(void)status;
	(void)kind;
	(void)walk;
	return remove(path);
}

void
referee_stop(struct referee *referee)
{
	if (referee->id > 0) {
		child_stop(referee->id);
		close(referee->log);
	}
	if (referee->socket)
		nftw(referee->folder, remove_entry, 2, FTW_DEPTH | FTW_PHYS);
	free(referee->folder);
	free(referee->socket);
}
