#include "client/bot/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/base/memory.h"

enum { MOST_CHILDREN = 256 };

static pid_t guardian;
static int to_guardian = -1;

/* It reads each group as it starts, and its negative as it ends, until the runner is gone. */
static _Noreturn void
guard(int news)
{
	pid_t groups[MOST_CHILDREN] = { 0 };

	setsid(); /* out of the way of Ctrl-C */
	close(STDOUT_FILENO);
	close(STDERR_FILENO);
	for (pid_t group; read(news, &group, sizeof group) == sizeof group;) {
		size_t place = 0;

		while (place + 1 < MOST_CHILDREN && groups[place] != (group < 0 ? -group : 0))
			place++;
		groups[place] = group < 0 ? 0 : group;
	}
	for (size_t place = 0; place < MOST_CHILDREN; place++)
		if (groups[place])
			kill(-groups[place], SIGKILL);
	_exit(EXIT_SUCCESS);
}

bool
child_begin(void)
{
	int ends[2];

	if (pipe2(ends, O_CLOEXEC) != 0 || (guardian = fork()) < 0)
		return false;
	close(ends[!guardian]);
	if (!guardian)
		guard(ends[0]);
	to_guardian = ends[1];
	return true;
}

void
child_end(void)
{
	close(to_guardian);
	waitpid(guardian, NULL, 0);
}

static void
tell_guardian(pid_t news)
{
	if (write(to_guardian, &news, sizeof news) < 0)
		return; /* someone has killed it, and the runner still stops its children itself */
}

/* The child announces itself, since the runner may be killed the moment after it has forked. */
static _Noreturn void
become(char *const *command, const int descriptors[3], int complaints)
{
	tell_guardian(setsid());
	signal(SIGPIPE, SIG_DFL);
	for (int i = 0; i < 3; i++)
		fcntl(dup2(descriptors[i], i), F_SETFD, 0);
	execvp(*command, command);
	_exit(write(complaints, &errno, sizeof errno) < 0);
}

pid_t
child_start(char *const *command, const int descriptors[3])
{
	int complaints[2];

	if (pipe2(complaints, O_CLOEXEC) != 0)
		return -1;

	const pid_t child = fork();
	int error = child < 0 ? errno : 0;

	if (child == 0)
		become(command, descriptors, complaints[1]);
	close(complaints[1]);
	if (TEMP_FAILURE_RETRY(read(complaints[0], &error, sizeof error)) > 0)
		child_stop(child);
	close(complaints[0]);
	errno = error;
	return error ? -1 : child;
}

bool
child_can_start(const char *name)
{
	const char *search_path = getenv("PATH");

	if (strchr(name, '/'))
		return access(name, X_OK) == 0;
	if (!search_path)
		return true;

	char *folders = must(strdup(search_path));
	bool can = false;

	for (char *rest = folders, *folder; !can && (folder = strsep(&rest, ":"));) {
		char *path = must_format("%s/%s", *folder ? folder : ".", name);

		can = access(path, X_OK) == 0;
		free(path);
	}
	free(folders);
	errno = ENOENT;
	return can;
}

int
child_stop(pid_t child)
{
	int status = 0;

	kill(-child, SIGKILL);
	tell_guardian(-child); /* while it is still a zombie, whose id no other can take */
	while (waitpid(child, &status, 0) < 0 && errno == EINTR)
		continue;
	return status;
}
