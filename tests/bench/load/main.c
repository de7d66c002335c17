/* noughts-load: the benchmark's driver, for a server on loopback that trusts 127.0.0.0/8. */
#include <err.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests/bench/load/crowd.h"
#include "tests/bench/stopwatch.h"

enum { MOST_PLAYERS = 1000000, STALLED_AFTER_SECONDS = 3 };

static const char usage[] =
	"Usage: noughts-load [OPTION]... PORT GAMES WARMUP SECONDS\n"
	"Prints \"seated\", waits for a line, prints \"start\" and \"stop\" around the timed\n"
	"window, and ends with MOVES P50_MS P99_MS.\n"
	"\n"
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
		{ "pause", required_argument, NULL, 'p' },
		{ "spectators", required_argument, NULL, 's' },
		{ "churn", no_argument, NULL, 'c' },
		{ "return", no_argument, NULL, 'r' },
		{ 0 },
	};
	struct crowd_plan plan = { 0 };
	bool returning = false;
	int flag;

	while ((flag = getopt_long(argc, argv, "", flags, NULL)) != -1 && flag != '?') {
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
