/* noughts-load: the benchmark's driver, for a server on loopback that trusts 127.0.0.0/8. */
#include <err.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/bench/load/crowd.h"
#include "tests/bench/stopwatch.h"

enum { MOST_PLAYERS = 1000000, STALLED_AFTER_SECONDS = 3 };

static const char usage[] =
	"Usage: noughts-load [OPTION]... PORT GAMES WARMUP SECONDS\n"
	"Prints \"seated\", waits for a line, prints \"start\" and \"stop\" around the timed\n"
	"window, and ends with MOVES P50_MS P99_MS, and a line with the longest wait in ms.\n"
	"\n"
	"  --door DOOR      proto, tls, socket, secure-socket, events or telnet (proto)\n"
	"  --board BOARD    classic or ultimate (classic)\n"
	"  --pause SECONDS  wait this long before each move\n"
	"  --spectators N   watch the first table, and time moves to them\n"
	"  --churn          after each game, leave and come again as a new player\n"
	"  --return         after the line, reconnect everyone and print \"back SECONDS\"\n";

static int
count(const char *text)
{
	const long number = strtol(text, NULL, 10);

	return number >= 0 && number <= MOST_PLAYERS ? (int)number : 0;
}

static const struct dialect *
dialect_named(const char *name)
{
	static const struct dialect *const dialects[] = { &dialect_proto,
		                                          &dialect_tls,
		                                          &dialect_socket,
		                                          &dialect_secure_socket,
		                                          &dialect_events,
		                                          &dialect_telnet,
		                                          NULL };

	for (const struct dialect *const *dialect = dialects; *dialect; dialect++)
		if (strcmp((*dialect)->name, name) == 0)
			return *dialect;
	errx(2, "there is no door %s", name);
}

static void
run(struct crowd *crowd, const struct crowd_plan *plan, bool returning, double warmup,
    double seconds)
{
	if (returning) {
		const double began = stopwatch_now();

		crowd_return(crowd);
		printf("back %f\n", stopwatch_now() - began);
	}
	crowd_start(crowd);
	stopwatch_time(crowd_play, crowd, warmup, seconds);

	const int stalled = crowd_count_stalled(crowd, (double)STALLED_AFTER_SECONDS + plan->pause);

	if (stalled && seconds > 0)
		errx(EXIT_FAILURE, "%d players stalled", stalled);
}

int
main(int argc, char **argv)
{
	static const struct option flags[] = {
		{ "door", required_argument, NULL, 'd' },
		{ "board", required_argument, NULL, 'b' },
		{ "pause", required_argument, NULL, 'p' },
		{ "spectators", required_argument, NULL, 's' },
		{ "churn", no_argument, NULL, 'c' },
		{ "return", no_argument, NULL, 'r' },
		{ 0 },
	};
	struct crowd_plan plan = { .dialect = &dialect_proto, .board = "classic" };
	bool returning = false;
	int flag;

	while ((flag = getopt_long(argc, argv, "", flags, NULL)) != -1 && flag != '?') {
		plan.dialect = flag == 'd' ? dialect_named(optarg) : plan.dialect;
		plan.board = flag == 'b' ? optarg : plan.board;
		plan.pause = flag == 'p' ? strtod(optarg, NULL) : plan.pause;
		plan.spectators = flag == 's' ? count(optarg) : plan.spectators;
		plan.churn |= flag == 'c';
		returning |= flag == 'r';
	}
	if (flag == '?' || argc - optind != 4 || !count(argv[optind + 1])) {
		fputs(usage, stderr);
		return 2;
	}
	plan.port = count(argv[optind]);
	plan.games = count(argv[optind + 1]);

	struct crowd *crowd = crowd_seat(plan);

	if (stopwatch_await_signal())
		run(crowd, &plan, returning, strtod(argv[optind + 2], NULL),
		    strtod(argv[optind + 3], NULL));
	crowd_free(crowd);
	return 0;
}
