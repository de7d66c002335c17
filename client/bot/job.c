#include "client/bot/job.h"

#include <stdlib.h>
#include <string.h>

#include "client/bot/bout.h"
#include "client/bot/steer.h"
#include "client/link/backoff.h"
#include "client/link/keyring.h"
#include "client/link/link.h"
#include "common/base/memory.h"
#include "common/base/secret.h"
#include "common/base/text.h"
#include "common/base/ticks.h"
#include "common/ui/core/view.h"
#include "common/wire/arena.h"
#include "proto/limits.h"

enum { MOST_REFUSALS_RUNNING = 10 };

struct job {
	struct match *match;
	const struct bot_options *options;
	struct link *link;
	struct keyring *keyring;
	struct backoff backoff;
	struct event *retry;
	struct bout bout;
	enum {
		ARRIVING,
		SEEKING,
		PLAYING,
		LEAVING,
		DONE
	} stage;    /* it arrives by leaving what an earlier run left */
	int number; /* of the game that it has taken on and not finished, from 1; or 0 */
	unsigned refusals;
	bool awaits_reply, has_connected, has_shown_code;
	bool has_played;     /* at this table, whose rules are then as someone wants them */
	const char *problem; /* a literal, to fail with once it has left */
	char name[BOUT_NAME_SIZE];
};

static void
connect_now(evutil_socket_t unused, short events, void *context)
{
	struct job *job = context;
	Hello hello = HELLO__INIT;

	(void)unused;
	(void)events;
	keyring_greet(job->keyring, &hello);
	hello.bot = true;
	hello.ping_seconds = LINK_PING_SECONDS;
	job->awaits_reply = true;
	link_open(job->link, hello);
}

static void
on_lost(void *context, const char *problem, bool final)
{
	struct job *job = context;
	const bool is_news = !job->backoff.lost_at;
	const int64_t wait = backoff_next(
		&job->backoff,
		job->has_connected && !final ? (int64_t)job->options->retry_seconds * SECOND : 0);
	const struct timeval pause = ticks_span(wait);

	if (wait < 0)
		match_fail(job->match, problem);
	else if (is_news)
		match_say(job->match, "%s; trying again...", problem);
	job->awaits_reply = true;
	link_close(job->link);
	evtimer_add(job->retry, &pause);
}

static void
send_message(struct job *job, const ClientMessage *message)
{
	job->awaits_reply = true;
	link_send(job->link, message);
}

/* Answers that are not wanted are ignored, so all go with every way to a table. `offered` may be
 * NULL. */
static void
send_action(struct job *job, const Action *offered)
{
	const char *const given[][2] = { { "name", job->name },
		                         { "name_x", job->name },
		                         { "name_o", "Second Program" },
		                         { "code", job->options->code ? job->options->code : "" } };
	Answer answers[COUNT_OF(given)];
	Answer *list[COUNT_OF(given)];
	ClientMessage message = CLIENT_MESSAGE__INIT;

	if (!offered)
		return;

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

static void
send_move(struct job *job)
{
	Action action = ACTION__INIT;
	Place place = PLACE__INIT;

	place.cell = job->bout.answer;
	action.game = job->bout.game;
	action.move = job->bout.asked_for;
	action.kind_case = ACTION__KIND_PLACE;
	action.place = &place;
	send_action(job, &action);
}

/* After a fault, a fresh view shows the way out of the game. */
static void
on_decided(void *context)
{
	struct job *job = context;
	ClientMessage look = CLIENT_MESSAGE__INIT;

	look.kind_case = CLIENT_MESSAGE__KIND_VISIT;
	look.visit = lend("");
	if (job->awaits_reply)
		return;
	if (job->bout.answer)
		send_move(job);
	else
		send_message(job, &look);
}

static void
leave(struct job *job, const View *view)
{
	const Action *way_out = steer_away(view);

	job->stage = LEAVING;
	bout_end(&job->bout);
	send_action(job, way_out);
	if (way_out)
		return;
	if (job->problem)
		match_fail(job->match, job->problem);
	job->stage = DONE;
	job->match->jobs_left--;
}

/* Returns false if the run has no more games. */
static bool
take_on_game(struct job *job)
{
	struct match *match = job->match;

	if (!job->number && (!job->options->games || match->games_begun < job->options->games))
		job->number = ++match->games_begun;
	return job->number > 0;
}

static void
start_game(struct job *job, const View *view)
{
	const struct bot_options *options = job->options;
	const bool sets_rules = options->opponent != AGAINST_HOST && !job->has_played;
	/* At an invite, the other player picks for every second game. */
	const bool x_starts = options->opponent >= AGAINST_GUEST
	                              ? job->bout.record.starter != MARK_X
	                              : job->number % 2;
	const Action *change = sets_rules ? steer_to_rules(view, options) : NULL;
	Action *start = steer_to_start(view, x_starts ? MARK_X : MARK_O);
	Opening opening = OPENING__INIT;

	if (!change && view->screen == SCREEN_RULES) {
		match_fail(job->match, "this server does not offer those rules");
		return;
	}
	opening.moves = (uint32_t)options->opening;
	opening.seed = (uint64_t)options->seed << 32 | (uint32_t)(job->number - 1) / 2;
	if (start)
		start->opening = &opening;
	send_action(job, change ? change : start);
}

static bool
has_tie_buster(const Rules *rules)
{
	return rules && rules->full_board == FULL_BOARD_TIE_BUSTER &&
	       strcmp(rules->board, "classic") == 0;
}

static void
play(struct job *job, const View *view)
{
	struct bout *bout = &job->bout;

	job->has_played = true;
	if (!bout->game)
		bout_begin(bout, view->table, job->number);
	bout_follow(bout, view);
	if (bout->is_counted)
		send_action(job, steer_to_forfeit(view));
	else if (bout->answer && bout->asked_for == view->table->move &&
	         view->screen == SCREEN_GAME)
		send_move(job);
	else if (view_offer(view, ACTION__KIND_CLAIM_WIN))
		send_action(job, steer_to_kind(view, ACTION__KIND_CLAIM_WIN));
	else
		send_action(job, steer_to_kind(view, ACTION__KIND_DECLINE_RESTART));
}

static void
go_on_at_table(struct job *job, const View *view)
{
	const Table *table = view->table;
	const bool is_deserted =
		!view->tournament && (table->seats[0]->left || table->seats[1]->left);

	if (table->turn && has_tie_buster(table->rules))
		job->problem = NO_TIE_BUSTER;
	if (job->problem || is_deserted || (!job->bout.game && !take_on_game(job)))
		leave(job, view);
	else if (table->outcome)
		send_action(job, steer_to_kind(view, view->tournament ? ACTION__KIND_NEXT_GAME
		                                                      : ACTION__KIND_PLAY_AGAIN));
	else if (table->turn && table->board)
		play(job, view);
	else
		start_game(job, view);
}

static void
go_on_in_tournament(struct job *job, const View *view)
{
	const Tournament *tournament = view->tournament;

	if (tournament->entered && tournament->rules && has_tie_buster(tournament->rules->rules))
		job->problem = NO_TIE_BUSTER;
	if (tournament->entered && !job->problem) {
		if (!job->has_shown_code)
			match_say(job->match, "%s is in %s.", job->name, tournament->name);
		job->has_shown_code = true;
		send_action(job, tournament->resting ? steer_to_kind(view, ACTION__KIND_COME_BACK)
		                                     : NULL);
		return;
	}
	for (size_t i = 0; i < view->n_notes && !job->problem; i++)
		if (view->notes[i]->tone == TONE_NEWS)
			match_print(job->match, view->notes[i]->text);
	if (tournament->stage > STAGE_RUNNING)
		match_print(job->match, view->status);
	leave(job, view);
}

static void
show_invite(struct job *job, const View *view)
{
	for (size_t i = 0; i < view->n_notes && !job->has_shown_code; i++)
		match_print(job->match, view->notes[i]->text);
	job->has_shown_code = true;
}

/* Counts the game that was on, and lets it go, if the view shows that it is over. */
static void
settle_bout(struct job *job, const View *view)
{
	struct bout *bout = &job->bout;
	const Table *table = view->table && view->table->game == bout->game ? view->table : NULL;

	if (!bout->game || (table && !table->outcome))
		return;
	if (table && table->board)
		bout_follow(bout, view);
	if (bout->is_counted)
		job->number = 0;
	bout_end(bout);
}

static bool
is_ours(const struct job *job, const View *view)
{
	const char *code = view->tournament ? view->tournament->code
	                   : view->table    ? view->table->code
	                                    : "";
	char wanted[CODE_LENGTH + 1];

	return job->options->code && secret_read(job->options->code, wanted, CODE_LENGTH) &&
	       strcmp(code, wanted) == 0;
}

static void
go_on(struct job *job, const View *view)
{
	if (job->stage == ARRIVING && !is_ours(job, view) && view->screen != SCREEN_HOME) {
		send_action(job, steer_away(view) ? steer_away(view)
		                                  : steer_to_kind(view, ACTION__KIND_BACK));
		return;
	}
	settle_bout(job, view);
	job->has_played &= view->screen != SCREEN_HOME;
	if (job->stage <= SEEKING)
		job->stage = view->table || view->tournament || view->invite ? PLAYING : SEEKING;
	if (job->stage == LEAVING)
		leave(job, view);
	else if (view->table && view->table->rules)
		go_on_at_table(job, view);
	else if (view->tournament)
		go_on_in_tournament(job, view);
	else if (view->invite)
		show_invite(job, view);
	else
		send_action(job, steer_to_table(view, job->options));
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

	if (cause == CAUSE_BAD_KEY && keyring_guessed(job->keyring)) {
		connect_now(-1, 0, job);
	} else if (cause == CAUSE_BAD_NAME && *refusal->suggestion &&
	           differ_only_in_form(job->name, refusal->suggestion)) {
		snprintf(job->name, sizeof job->name, "%s", refusal->suggestion);
		connect_now(-1, 0, job);
	} else if (refusal->closing ? refusal->retry
	                            : cause == CAUSE_STORE_FAILED || cause == CAUSE_LIMIT) {
		on_lost(job, refusal->text, false);
	} else if (cause == CAUSE_BAD_CODE && job->stage == PLAYING && !refusal->view) {
		leave(job, &(View)VIEW__INIT); /* the table closed while the link was down */
	} else if (!refusal->view || (cause == CAUSE_BAD_CODE && job->stage != PLAYING) ||
	           ++job->refusals > MOST_REFUSALS_RUNNING) {
		match_fail(job->match, refusal->text);
	} else {
		return true;
	}
	return false;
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

	if (job->stage == DONE || job->match->status || (refusal && !hear_refusal(job, refusal)) ||
	    !view)
		return;
	view_mend(view);
	if (view->identity && !keyring_follow(job->keyring, view->identity, !refusal))
		match_say(job->match,
		          "This player's key could not be saved, so the next run will be another.");
	if (job->awaits_reply &&
	    view->pushed) { /* the reply will be newer, but may not show this result */
		settle_bout(job, view);
		return;
	}
	if (!refusal && view->number > 1) {
		job->refusals = 0;
		job->backoff.lost_at = 0;
	}
	job->awaits_reply = false;
	job->has_connected = true;
	go_on(job, view);
}

/* A bot's saved player is apart from any person's of the same name. */
struct job *
job_start(struct match *match, const struct address *address)
{
	const struct bot_options *options = match->options;
	struct job *job = must_alloc(sizeof *job);

	job->match = match;
	job->options = options;
	job->bout = (struct bout){ .match = match, .decided = on_decided, .context = job };
	snprintf(job->name, sizeof job->name, "%s",
	         options->name    ? options->name
	         : options->rival ? "First Program"
	                          : "Bot");

	char *profile = must_format("bot %s", job->name);

	job->keyring = keyring_open(address, profile, options->name && *options->address.host);
	job->retry = must(evtimer_new(match->base, connect_now, job));
	job->link = link_new(match->base, address, options->ca_file,
	                     (struct link_events){ job, on_heard, on_lost });
	free(profile);
	if (!job->link) {
		job_free(job);
		return NULL;
	}
	connect_now(-1, 0, job);
	return job;
}

void
job_free(struct job *job)
{
	if (!job)
		return;
	bout_end(&job->bout);
	link_free(job->link);
	event_free(job->retry);
	keyring_close(job->keyring);
	free(job);
}
