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
	const enum options_result result = options_read(&options, argc, argv);

	if (result != OPTIONS_GOOD)
		return result == OPTIONS_BAD ? EXIT_USAGE : EXIT_SUCCESS;
	signal(SIGPIPE, SIG_IGN);
	return options.exports ? export_run(&options) : client_run(&options);
}
