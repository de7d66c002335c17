#include "client/link/private.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "client/link/home.h"
#include "common/base/buffer.h"
#include "common/wire/arena.h"

/* Relative to the working folder, because a socket's path must be short. */
#define SOCKET_NAME "socket"

int
private_dial(const char *path)
{
	struct sockaddr_un address = { .sun_family = AF_UNIX };
	const int server = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);

	snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
	if (server < 0 || connect(server, (const struct sockaddr *)&address, sizeof address) == 0)
		return server;
	close(server);
	return -1;
}

char *
private_program(void)
{
	char *self = must(realpath("/proc/self/exe", NULL));
	char *program = must_format("%s/noughtsd", dirname(self));

	free(self);
	return program;
}

/* In a session of its own, so that it outlives this terminal. Returns 0, or an errno. */
static int
spawn(char *program, const char *folder, int log)
{
	char *db = must_format("%snoughts.db", folder);
	char *arguments[] = { program,
		              lend("--private"),
		              lend(SOCKET_NAME),
		              lend("--db"),
		              db,
		              lend("--ignore-environment"),
		              NULL };
	posix_spawn_file_actions_t files;
	posix_spawnattr_t attributes;

	posix_spawn_file_actions_init(&files);
	posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
	posix_spawn_file_actions_adddup2(&files, log, STDOUT_FILENO);
	posix_spawn_file_actions_adddup2(&files, log, STDERR_FILENO);
	posix_spawnattr_init(&attributes);
	posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
	signal(SIGCHLD, SIG_IGN);

	const int error = posix_spawn(NULL, program, &files, &attributes, arguments, environ);

	posix_spawnattr_destroy(&attributes);
	posix_spawn_file_actions_destroy(&files);
	free(db);
	return error;
}

/* The server's first line says that it is listening, or why not. */
static void
start_server(const char *folder, char *problem, size_t problem_size)
{
	char *program = private_program();
	int log[2] = { -1, -1 };
	const int error = pipe2(log, O_CLOEXEC) == 0 ? spawn(program, folder, log[1]) : errno;

	close(log[1]);
	if (error) {
		snprintf(problem, problem_size, "cannot start %s: %s; install it beside noughts",
		         program, strerror(error));
	} else {
		char line[512] = "it gave no reason";
		const ssize_t size = read(log[0], line, sizeof line - 1);

		line[size > 0 ? strcspn(line, "\n") : strlen(line)] = '\0';
		snprintf(problem, problem_size, "cannot start your private server: %s", line);
	}
	close(log[0]);
	free(program);
}

int
private_connect(char *problem, size_t problem_size)
{
	char *folder = home_folder("private");
	const int lock = folder && chdir(folder) == 0
	                         ? open("start-lock", O_RDWR | O_CREAT | O_CLOEXEC, 0600)
	                         : -1;
	int server = -1;

	if (lock < 0 || flock(lock, LOCK_EX) != 0) {
		snprintf(problem, problem_size,
		         "cannot make a folder for your games: %s; set HOME or XDG_DATA_HOME to "
		         "one that you can write",
		         strerror(errno));
	} else if ((server = private_dial(SOCKET_NAME)) < 0) {
		start_server(folder, problem, problem_size);
		server = private_dial(SOCKET_NAME);
	}
	if (lock >= 0)
		close(lock);
	free(folder);
	return server;
}
