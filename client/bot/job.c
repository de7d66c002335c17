#include "client/bot/job.h"

#include <stdlib.h>
#include <string.h>

#include "client/bot/course.h"
#include "client/link/backoff.h"
#include "client/link/keyring.h"
#include "client/link/link.h"
#include "common/base/text.h"
#include "common/base/ticks.h"
#include "common/ui/core/view.h"
#include "proto/limits.h"

enum { MOST_REFUSALS_RUNNING = 10, TIMER_SLACK = 20 };

struct job {
	struct console *console;
	const struct bot_options *options;
	char *name; /* It is the first entrant's, unless this is a league. */
	struct link *link;
	struct keyring *keyring;
	struct backoff backoff;
	struct event *retry, *idle;
	struct course course;
	unsigned refusals;
	bool awaits_reply, has_connected;
};

static void
connect_now(evutil_socket_t unused, short events, void *context)
{
	struct job *job = context;
	Hello hello = HELLO__INIT;
	Rules rules = RULES__INIT;

	(void)unused;
	(void)events;
	keyring_greet(job->keyring, &hello);
	rules.board = lend(job->options->board);
	rules.full_board = job->options->full_board;
	hello.bot = true;
	hello.serves = job->options->opponent == AGAINST_CHALLENGERS ? &rules : NULL;
	hello.refuses_challenges = !hello.serves;
	hello.ping_seconds = LINK_PING_SECONDS;
	job->awaits_reply = true;
	link_open(job->link, hello);
}

/* A bot that serves may start before its server does, and outlasts even a lapsed certificate. */
static void
on_lost(void *context, const char *problem, bool final)
{
	struct job *job = context;
	const bool tries_again = job->options->opponent == AGAINST_CHALLENGERS
	                                 ? job->has_connected || !final
	                                 : job->has_connected && !final;
	const bool is_news = !job->backoff.lost_at;
	const int64_t wait = backoff_next(
		&job->backoff, tries_again ? (int64_t)job->options->retry_seconds * SECOND : 0);
	const struct timeval pause = ticks_span(wait);

	job->awaits_reply = true;
	link_close(job->link);
	if (job->course.stage == COURSE_DONE)
		return;
	if (wait < 0)
		console_fail(job->console, "%s", problem);
	else if (is_news)
		console_say(job->console, "%s; trying again...", problem);
	evtimer_add(job->retry, &pause);
}

static void
send_message(struct job *job, const ClientMessage *message)
{
	job->awaits_reply = true;
	link_send(job->link, message);
}

/* Answers that are not wanted are ignored, so all go with every way to a table. */
static void
send_action(struct job *job, const Action *offered)
{
	const char *name = job->name ? job->name : FIRST_NAME;
	const char *const given[][2] = { { "name", name },
		                         { "name_x", name },
		                         { "name_o", SECOND_NAME },
		                         { "code", job->options->code ? job->options->code : "" } };
	Answer answers[COUNT_OF(given)];
	Answer *list[COUNT_OF(given)];
	ClientMessage message = CLIENT_MESSAGE__INIT;
	Action action = *offered;

	action.answers = list;
	for (size_t i = 0; i < COUNT_OF(given) && !action.game; i++) {
		answer__init(list[action.n_answers++] = &answers[i]);
		answers[i].field = lend(given[i][0]);
		answers[i].text = lend(given[i][1]);
	}
	message.kind_case = CLIENT_MESSAGE__KIND_ACTION;
	message.action = &action;
	send_message(job, &message);
}

/* Asks for a fresh view, unless one is on its way. */
static void
look_again(evutil_socket_t unused, short events, void *context)
{
	struct job *job = context;
	ClientMessage look = CLIENT_MESSAGE__INIT;

	(void)unused;
	(void)events;
	look.kind_case = CLIENT_MESSAGE__KIND_VISIT;
	look.visit = lend("");
	if (!job->awaits_reply)
		send_message(job, &look);
}

/* After a fault, a fresh view shows the way out of the game. */
static void
on_decided(void *context)
{
	struct job *job = context;

	if (job->course.bout.answer && !job->awaits_reply)
		send_action(job, course_move(&job->course));
	else
		look_again(-1, 0, job);
}

static bool
differ_only_in_form(const char *one, const char *other)
{
	char *folded[] = { text_fold(one), text_fold(other) };
	const bool same = strcmp(folded[0], folded[1]) == 0;

	free(folded[0]);
	free(folded[1]);
	return same;
}

/* Returns whether to go on from the refusal's view. */
static bool
hear_refusal(struct job *job, const Refusal *refusal)
{
	const Cause cause = refusal->cause;
	const bool is_playing = job->course.stage == COURSE_PLAYING;

	if (cause == CAUSE_BAD_KEY && keyring_guessed(job->keyring)) {
		connect_now(-1, 0, job);
	} else if (cause == CAUSE_BAD_NAME && job->name && *refusal->suggestion &&
	           differ_only_in_form(job->name, refusal->suggestion)) {
		snprintf(job->name, ENTRANT_NAME_SIZE, "%s", refusal->suggestion);
		connect_now(-1, 0, job);
	} else if (refusal->closing ? refusal->retry
	                            : cause == CAUSE_STORE_FAILED || cause == CAUSE_LIMIT) {
		on_lost(job, refusal->text, false);
	} else if (cause == CAUSE_BAD_CODE && is_playing && !refusal->view) {
		course_finish(&job->course); /* The table closed while the link was down. */
	} else if (!refusal->view || (cause == CAUSE_BAD_CODE && !is_playing) ||
	           ++job->refusals > MOST_REFUSALS_RUNNING) {
		console_fail(job->console, "%s", refusal->text);
	} else {
		return true;
	}
	return false;
}

static void
go_on(struct job *job, const View *view, bool was_refused)
{
	const Action *action = course_next(&job->course, view, was_refused);
	const struct timeval patience =
		ticks_span(job->course.gives_up_at + TIMER_SLACK - ticks_now());

	if (action)
		send_action(job, action);
	else if (job->course.gives_up_at > ticks_now())
		evtimer_add(job->idle, &patience);
	if (was_refused || (action && view->number == 1))
		return;
	/* The link is good only once something has been done on it, or there is nothing to do. */
	if (job->backoff.lost_at)
		console_say(job->console, "Connected again.");
	job->refusals = 0;
	job->backoff.lost_at = 0;
}

static void
on_heard(void *context, const ServerMessage *message)
{
	struct job *job = context;
	const Refusal *refusal =
		message->kind_case == SERVER_MESSAGE__KIND_REFUSAL ? message->refusal : NULL;
	View *view = refusal                                           ? refusal->view
	             : message->kind_case == SERVER_MESSAGE__KIND_VIEW ? message->view
	                                                               : NULL;

	if (job->course.stage == COURSE_DONE || job->console->status ||
	    (refusal && !hear_refusal(job, refusal)) || !view)
		return;
	view_mend(view);
	if (view->identity && !keyring_follow(job->keyring, view->identity, !refusal))
		console_say(
			job->console,
			"This player's key could not be saved, so the next run will be another.");
	if (job->awaits_reply && view->pushed) {
		/* The reply will be newer, but may not show this result. */
		course_settle(&job->course, view);
		return;
	}
	job->awaits_reply = false;
	job->has_connected = true;
	go_on(job, view, refusal != NULL);
}

struct job *
job_start(struct match *match, const struct address *address)
{
	struct bot_options *options = match->options;
	struct job *job = must_alloc(sizeof *job);

	job->console = &match->console;
	job->options = options;
	job->name = options->is_league ? NULL : options->entrants.list[0].name;
	job->course.match = match;
	job->course.bout = (struct bout){ .match = match, .decided = on_decided, .context = job };
	job->keyring = keyring_open_bot(
		address, options->name && *options->address.host ? options->name : NULL);
	job->retry = must(evtimer_new(match->base, connect_now, job));
	job->idle = must(evtimer_new(match->base, look_again, job));
	job->link = link_new(match->base, address, options->ca_file,
	                     (struct link_events){ job, on_heard, on_lost });
	if (!job->link) {
		job_free(job);
		return NULL;
	}
	if (bot_meets_someone(options)) /* A move clock may be as short as ten seconds. */
		link_watch_closely(job->link);
	connect_now(-1, 0, job);
	return job;
}

void
job_free(struct job *job)
{
	if (!job)
		return;
	bout_end(&job->course.bout);
	link_free(job->link);
	event_free(job->retry);
	event_free(job->idle);
	keyring_close(job->keyring);
	free(job);
}
