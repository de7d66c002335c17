/* noughtsd: the tic-tac-toe server. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/log.h"
#include "server/admin/command.h"
#include "server/files.h"
#include "server/server.h"

/* It is more than the default limit on connections needs, and costs the kernel 512 KB. */
enum { DESCRIPTORS_RESERVED = 65536 };

/*
 * Linux doubles its table of descriptors as it fills. Once there are threads, each doubling stops
 * the loop for about 20 ms, so the table is grown now by opening one with a high number.
 */
static void
reserve_descriptors(void)
{
	struct rlimit files;

	if (getrlimit(RLIMIT_NOFILE, &files) != 0)
		return;
	files.rlim_cur = files.rlim_max;
	setrlimit(RLIMIT_NOFILE, &files);
	close(fcntl(STDERR_FILENO, F_DUPFD, (int)MIN(files.rlim_max, DESCRIPTORS_RESERVED) - 1));
}

static void
prepare_process(void)
{
	/* The database, its sockets and its backups are ours alone. */
	umask(S_IXUSR | S_IRWXG | S_IRWXO);
	signal(SIGPIPE, SIG_IGN);
	signal(SIGXFSZ, SIG_IGN); /* a limit on file size is a full disk, and no reason to die */
	reserve_descriptors();
}

static bool
run(struct options *options)
{
	if (options->backup && options->remove_player)
		return log_failure("give --backup or --remove-player, not both");
	if (options->check_config)
		return files_check(options);
	if (options->backup)
		return command_back_up(options->db, options->backup, false);
	if (options->remove_player)
		return command_remove(options->db, options->remove_player);
	return server_run(options);
}

int
main(int argc, char **argv)
{
	struct options options;
	const enum usage result = options_read(&options, argc, argv);
	int status = result == USAGE_BAD ? EXIT_USAGE : EXIT_SUCCESS;

	if (result == USAGE_GOOD) {
		prepare_process();
		status = run(&options) ? EXIT_SUCCESS : EXIT_FAILURE;
	}
	options_free(&options);
	return status;
}
