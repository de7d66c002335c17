/* noughts: tic-tac-toe in a terminal. */
#include <signal.h>
#include <stdlib.h>

#include "client/noughts/client.h"
#include "client/noughts/print.h"

int
main(int argc, char **argv)
{
	struct options options;
	const enum usage result = options_read(&options, argc, argv);

	if (result != USAGE_GOOD)
		return result == USAGE_BAD ? EXIT_USAGE : EXIT_SUCCESS;
	signal(SIGPIPE, SIG_IGN);
	return options.exports || options.shows_status ? print_run(&options) : client_run(&options);
}
