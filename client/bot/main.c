/* noughts-bot: has a program play tic-tac-toe. */
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "client/bot/child.h"
#include "client/bot/job.h"
#include "client/bot/referee.h"
#include "common/base/log.h"
#include "common/base/memory.h"

enum { EXIT_BY_SIGNAL = 128 };

static const int signal_numbers[] = { SIGINT, SIGTERM, SIGHUP };

enum { SIGNAL_COUNT = COUNT_OF(signal_numbers) };

static void
on_signal(evutil_socket_t number, short events, void *match)
{
	(void)events;
	((struct match *)match)->status = EXIT_BY_SIGNAL + number;
}

static void
run_jobs(struct match *match, const struct address *address)
{
	const unsigned count = (unsigned)match->options->jobs;
	struct job **jobs = must_alloc(count * sizeof(struct job *));

	match->jobs_left = count;
	for (unsigned i = 0; i < count && !match->status; i++)
		if (!(jobs[i] = job_start(match, address)))
			match->status = EXIT_FAILURE;
	while (match->jobs_left && !match->status)
		event_base_loop(match->base, EVLOOP_ONCE);
	for (unsigned i = 0; i < count; i++)
		job_free(jobs[i]);
	free(jobs);
	if (match->status != EXIT_FAILURE || match->score.won || match->score.drawn ||
	    match->score.lost)
		match_print_score(match);
}

static int
run(const struct bot_options *options)
{
	struct match match = { .options = options, .base = must(event_base_new()) };
	struct event *signals[SIGNAL_COUNT];
	struct address address = options->address;
	struct referee referee = { 0 };

	for (size_t i = 0; i < SIGNAL_COUNT; i++) {
		signals[i] = must(evsignal_new(match.base, signal_numbers[i], on_signal, &match));
		evsignal_add(signals[i], NULL);
	}
	if (match_open_record(&match) &&
	    (*address.host ||
	     referee_start(&referee, options->opponent == AGAINST_GUEST, &address)))
		run_jobs(&match, &address);
	else
		match.status = EXIT_FAILURE;
	match_close_record(&match);
	referee_stop(&referee);
	for (size_t i = 0; i < SIGNAL_COUNT; i++)
		event_free(signals[i]);
	event_base_free(match.base);
	return match.status;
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
