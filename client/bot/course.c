#include "client/bot/course.h"

#include <string.h>

#include "client/bot/steer.h"
#include "common/base/secret.h"
#include "common/base/ticks.h"
#include "common/ui/core/view.h"
#include "proto/limits.h"

enum { IDLE_PATIENCE = MINUTE };

static bool
serves(const struct course *course)
{
	return course->match->options->opponent == AGAINST_CHALLENGERS;
}

static const char *
own_name(const struct course *course)
{
	return course->match->options->entrants.list[0].name;
}

/* Returns false if the run has no more games. */
static bool
take_on_game(struct course *course)
{
	if (!course->fixture.number)
		course->fixture = match_take_fixture(course->match);
	return course->fixture.number > 0;
}

const Action *
course_move(struct course *course)
{
	action__init(&course->move);
	place__init(&course->place);
	course->place.cell = course->bout.answer;
	course->move.game = course->bout.game;
	course->move.move = course->bout.wanted.move;
	course->move.kind_case = ACTION__KIND_PLACE;
	course->move.place = &course->place;
	return &course->move;
}

void
course_finish(struct course *course)
{
	bout_end(&course->bout);
	if (course->problem)
		console_fail(&course->match->console, "%s", course->problem);
	course->stage = COURSE_DONE;
	course->match->jobs_left--;
}

/* A player is made, and named, by sitting down. So a new bot opens an invite, and cancels it. */
static const Action *
await_challenge(struct course *course, const View *view, bool was_refused)
{
	const struct bot_options *options = course->match->options;

	course->stage = COURSE_SEEKING;
	course->has_enrolled |= view->invite != NULL;
	if (view->screen != SCREEN_HOME)
		return steer_to_kind(view, ACTION__KIND_BACK);
	if (!view->player && course->has_enrolled) {
		console_fail(&course->match->console,
		             "that server is too old to have bots that serve");
		return NULL;
	}
	if (!view->player || !*view->player->name)
		return steer_to_kind(view, ACTION__KIND_INVITE);
	course->has_enrolled = false;
	if (!course->has_announced)
		console_say(&course->match->console,
		            "%s is taking challenges on the %s board. People will find it under "
		            "\"Who is here\".",
		            view->player->name, options->board);
	course->has_announced = true;
	return steer_to_kind(view, was_refused ? ACTION__KIND_DECLINE_CHALLENGE
	                                       : ACTION__KIND_ACCEPT_CHALLENGE);
}

static const Action *
leave(struct course *course, const View *view)
{
	const Action *way_out = steer_away(view);

	course->stage = COURSE_LEAVING;
	bout_end(&course->bout);
	if (way_out)
		return way_out;
	if (serves(course) && !course->problem && take_on_game(course))
		return await_challenge(course, view, false);
	course_finish(course);
	return NULL;
}

static const Action *
start_game(struct course *course, const View *view)
{
	const struct bot_options *options = course->match->options;
	const bool sets_rules = options->opponent < AGAINST_HOST && !course->has_played;
	/* With someone else, the other player picks for every second game. */
	const bool x_starts = bot_meets_someone(options)
	                              ? course->bout.played.record.starter != MARK_X
	                              : course->fixture.round % 2 == 0;
	const Action *change = sets_rules ? steer_to_rules(view, options) : NULL;
	Action *start = steer_to_start(view, x_starts ? MARK_X : MARK_O);

	if (!change && view->screen == SCREEN_RULES)
		console_fail(&course->match->console, "this server does not offer those rules");
	opening__init(&course->opening);
	course->opening.moves = (uint32_t)options->opening;
	course->opening.seed = (uint64_t)options->seed << 32 | course->fixture.round / 2;
	if (start)
		start->opening = &course->opening;
	return change ? change : start;
}

static bool
has_tie_buster(const Rules *rules)
{
	return rules && rules->full_board == FULL_BOARD_TIE_BUSTER &&
	       strcmp(rules->board, "classic") == 0;
}

static const Action *
play(struct course *course, const View *view)
{
	struct bout *bout = &course->bout;

	course->has_played = true;
	if (!bout->game)
		bout_begin(bout, view, course->fixture);
	bout_follow(bout, view);
	if (bout->is_counted)
		return steer_to_forfeit(view, bout->fault);
	if (bout->answer && bout->wanted.move == view->table->move && view->screen == SCREEN_GAME)
		return course_move(course);
	return steer_to_kind(view, view_offer(view, ACTION__KIND_CLAIM_WIN)
	                                   ? ACTION__KIND_CLAIM_WIN
	                                   : ACTION__KIND_DECLINE_RESTART);
}

/* An earlier run, with other options, may have left it at a table that it does not serve. */
static bool
is_foreign(const struct course *course, const View *view)
{
	return view->tournament || !view->table->rules->clock_seconds ||
	       !steer_has_rules(view, course->match->options);
}

/* The wait begins when the table is first seen with no game on. */
static bool
has_waited_too_long(struct course *course, const Table *table)
{
	if (table->turn)
		course->gives_up_at = 0;
	else if (!course->gives_up_at)
		course->gives_up_at = ticks_now() + IDLE_PATIENCE;
	return course->gives_up_at && ticks_now() >= course->gives_up_at;
}

static const Action *
go_on_at_table(struct course *course, const View *view)
{
	const Table *table = view->table;
	const bool is_deserted =
		!view->tournament && (table->seats[0]->left || table->seats[1]->left);

	if (serves(course) && (has_waited_too_long(course, table) || is_foreign(course, view)))
		return leave(course, view);
	if (table->turn && has_tie_buster(table->rules))
		course->problem = NO_TIE_BUSTER;
	if (course->problem || is_deserted || (!course->bout.game && !take_on_game(course)))
		return leave(course, view);
	if (table->turn && table->board)
		return play(course, view);
	if (!table->outcome)
		return start_game(course, view);
	/* Whoever has been waiting comes before a rematch. */
	if (serves(course) && view_offer(view, ACTION__KIND_ACCEPT_CHALLENGE))
		return leave(course, view);
	return steer_to_kind(view,
	                     view->tournament ? ACTION__KIND_NEXT_GAME : ACTION__KIND_PLAY_AGAIN);
}

static void
announce_tournament(struct course *course, const Tournament *tournament)
{
	struct console *console = &course->match->console;

	if (!course->has_announced)
		console_say(console, "%s is in %s.", own_name(course), tournament->name);
	if (tournament->bot_ms && tournament->bot_ms != course->bot_ms)
		console_say(
			console,
			"The host allows every bot %u ms a move, and ten times that for its first.",
			tournament->bot_ms);
	course->has_announced = true;
	course->bot_ms = tournament->bot_ms;
}

static const Action *
go_on_in_tournament(struct course *course, const View *view)
{
	struct console *console = &course->match->console;
	const Tournament *tournament = view->tournament;

	if (tournament->entered && tournament->rules && has_tie_buster(tournament->rules->rules))
		course->problem = NO_TIE_BUSTER;
	if (tournament->entered && !course->problem)
		return tournament->resting ? steer_to_kind(view, ACTION__KIND_COME_BACK) : NULL;
	if (tournament->removed)
		console_print(console, "The host has removed %s from %s.", own_name(course),
		              tournament->name);
	if (tournament->removed || course->problem)
		return leave(course, view);
	for (size_t i = 0; i < view->n_notes; i++)
		if (view->notes[i]->tone == TONE_NEWS)
			console_print(console, "%s", view->notes[i]->text);
	console_print(console, "%s", view->status);
	return leave(course, view);
}

static void
show_invite(struct course *course, const View *view)
{
	for (size_t i = 0; i < view->n_notes && !course->has_announced; i++)
		console_print(&course->match->console, "%s", view->notes[i]->text);
	course->has_announced = true;
}

void
course_settle(struct course *course, const View *view)
{
	struct bout *bout = &course->bout;
	const Table *table = view->table && view->table->game == bout->game ? view->table : NULL;

	if (!bout->game || (table && !table->outcome))
		return;
	if (table && table->board)
		bout_follow(bout, view);
	if (bout->is_counted)
		course->fixture.number = 0;
	if (serves(course) && bout->fault == ENDING_CRASHED &&
	    !score_has_moved(&course->match->score, 0))
		course->problem =
			"the program has never made a move, so it is no longer offered to people";
	bout_end(bout);
}

static bool
is_ours(const struct course *course, const View *view)
{
	const char *given = course->match->options->code;
	const char *code = view->tournament ? view->tournament->code
	                   : view->table    ? view->table->code
	                                    : "";
	char wanted[CODE_LENGTH + 1];

	if (serves(course))
		return view->table && view->table->mode == MODE_INVITE;
	return given && secret_read(given, wanted, CODE_LENGTH) && strcmp(code, wanted) == 0;
}

const Action *
course_next(struct course *course, const View *view, bool was_refused)
{
	if (course->stage == COURSE_ARRIVING && !is_ours(course, view) &&
	    view->screen != SCREEN_HOME)
		return steer_away(view) ? steer_away(view) : steer_to_kind(view, ACTION__KIND_BACK);
	course_settle(course, view);
	if (view->screen == SCREEN_HOME) {
		course->has_played = false;
		course->gives_up_at = 0;
	}
	if (course->stage <= COURSE_SEEKING)
		course->stage = view->table || view->tournament || view->invite ? COURSE_PLAYING
		                                                                : COURSE_SEEKING;
	if (course->stage == COURSE_LEAVING)
		return leave(course, view);
	if (view->tournament && view->tournament->entered)
		announce_tournament(course, view->tournament);
	if (view->table && view->table->rules)
		return go_on_at_table(course, view);
	if (serves(course))
		return await_challenge(course, view, was_refused);
	if (view->tournament)
		return go_on_in_tournament(course, view);
	if (!view->invite)
		return steer_to_table(view, course->match->options);
	show_invite(course, view);
	return NULL;
}
