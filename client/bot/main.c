/* noughts-bot: has a program play tic-tac-toe. */
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "client/bot/child.h"
#include "client/bot/job.h"
#include "client/bot/referee.h"
#include "client/bot/summary.h"
#include "common/base/log.h"
#include "common/base/memory.h"

enum { EXIT_BY_SIGNAL = 128 };

static const int signal_numbers[] = { SIGINT, SIGTERM, SIGHUP };

enum { SIGNAL_COUNT = COUNT_OF(signal_numbers) };

static void
on_signal(evutil_socket_t number, short events, void *console)
{
	(void)events;
	((struct console *)console)->status = EXIT_BY_SIGNAL + number;
}

/* A coach on this machine would slow the programs, so it waits for a match to end. */
static bool
has_work(const struct match *match)
{
	const bool may_review =
		match->reviewer && (!match->jobs_left || bot_meets_someone(match->options));

	return (may_review && reviewer_work(match->reviewer)) || match->jobs_left;
}

static void
run_jobs(struct match *match, const struct address *address)
{
	struct console *console = &match->console;
	const unsigned count = (unsigned)match->options->jobs;
	struct job **jobs = must_alloc(count * sizeof(struct job *));

	if (match->options->reviews &&
	    !(match->reviewer = reviewer_new(match->base, console, match->options, address)))
		console->status = EXIT_FAILURE;
	match->jobs_left = count;
	for (unsigned i = 0; i < count && !console->status; i++)
		if (!(jobs[i] = job_start(match, address)))
			console->status = EXIT_FAILURE;
	while (!console->status && has_work(match))
		event_base_loop(match->base, EVLOOP_ONCE);
	for (unsigned i = 0; i < count; i++)
		job_free(jobs[i]);
	free(jobs);
	reviewer_free(match->reviewer);
	if (console->status != EXIT_FAILURE || elo_games(match->score.total))
		summary_print(match);
}

static int
run(struct bot_options *options)
{
	struct match *match = match_open(options);
	struct event *signals[SIGNAL_COUNT];
	struct address address = options->address;
	struct referee referee = { 0 };

	for (size_t i = 0; i < SIGNAL_COUNT; i++) {
		signals[i] = must(
			evsignal_new(match->base, signal_numbers[i], on_signal, &match->console));
		evsignal_add(signals[i], NULL);
	}
	if (!match->console.status &&
	    (*address.host ||
	     referee_start(&referee, options->opponent == AGAINST_GUEST, &address)))
		run_jobs(match, &address);
	else
		match->console.status = EXIT_FAILURE;
	record_file_close(&match->record);
	referee_stop(&referee);
	for (size_t i = 0; i < SIGNAL_COUNT; i++)
		event_free(signals[i]);

	const int status = match->console.status;

	match_close(match);
	return status;
}

int
main(int argc, char **argv)
{
	struct bot_options options;
	const enum usage result = bot_options_read(&options, argc, argv);

	if (result != USAGE_GOOD)
		return result == USAGE_BAD ? EXIT_USAGE : EXIT_SUCCESS;
	signal(SIGPIPE, SIG_IGN);
	if (!child_begin()) {
		log_failure("cannot start a process: %s", strerror(errno));
		return EXIT_FAILURE;
	}

	const int status = run(&options);

	child_end();
	return status;
}
