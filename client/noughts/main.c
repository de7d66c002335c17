/* noughts: tic-tac-toe in a terminal. */
#include <signal.h>
#include <stdlib.h>

#include "client/noughts/client.h"
#include "client/noughts/export.h"

enum { EXIT_USAGE = 2 };

int
main(int argc, char **argv)
{
	struct options options;
	const enum flags_result result = options_read(&options, argc, argv);

	if (result != FLAGS_GOOD)
		return result == FLAGS_BAD ? EXIT_USAGE : EXIT_SUCCESS;
	signal(SIGPIPE, SIG_IGN);
	return options.exports ? export_run(&options) : client_run(&options);
}
