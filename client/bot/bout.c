#include "client/bot/bout.h"

#include <stdlib.h>
#include <time.h>

#include "client/bot/fault.h"
#include "common/ui/core/view.h"
#include "proto/limits.h"

/* After so many of one program's faults, only their causes are told. */
enum { FAULTS_TOLD_IN_FULL = 10 };

static unsigned
entrant_of(const struct bout *bout, Mark mark)
{
	return bout->played.fixture.entrants[mark != bout->played.own];
}

static Mark
mark_asked(const struct bout *bout)
{
	return mark_of_move(bout->played.record.starter, bout->asked.move);
}

static int
time_allowed(const struct side *side)
{
	return side->answered ? side->bout->move_ms : side->bout->first_move_ms;
}

static void
begin_record(struct bout *bout, const Table *table)
{
	const struct bot_options *options = bout->match->options;
	const Rules *rules = table->rules;
	struct record *record = &bout->played.record;

	snprintf(bout->board, sizeof bout->board, "%s", rules->board);
	snprintf(bout->id, sizeof bout->id, "%s", table->id);
	*record = (struct record){ .id = bout->id,
		                   .mode = table->mode,
		                   .board = bout->board,
		                   .full_board = rules->full_board,
		                   .level = rules->level,
		                   .clock_seconds = rules->clock_seconds,
		                   .starter = mark_of_move(table->turn, table->move),
		                   .helped = options->opening > 0 };
	for (size_t side = 0; side < 2; side++) {
		const struct entrant *entrant =
			&options->entrants.list[bout->played.fixture.entrants[side]];

		snprintf(bout->names[side], sizeof bout->names[side], "%s",
		         options->is_league ? entrant->name : table->seats[side]->name);
		record->names[side] = bout->names[side];
		record->tags[side] = table->seats[side]->tag;
	}
}

void
bout_begin(struct bout *bout, const View *view, struct fixture fixture)
{
	struct match *match = bout->match;
	const struct bot_options *options = match->options;
	const Table *table = view->table;
	const int host_ms = view->tournament ? (int)(view->tournament->bot_ms % HOUR) : 0;

	*bout = (struct bout){
		.match = match,
		.decided = bout->decided,
		.context = bout->context,
		.game = table->game,
		.sides = { { .bout = bout }, { .bout = bout } },
		.move_ms = host_ms ? host_ms : options->move_ms,
		.first_move_ms = host_ms ? FIRST_MOVE_FACTOR * host_ms : options->first_move_ms,
		.rng = { (uint64_t)options->seed << 32 | (uint32_t)fixture.number },
		.played = { .fixture = fixture, .own = table->seats[0]->yours ? MARK_X : MARK_O },
	};
	begin_record(bout, table);
	if (!diagram_read(&bout->diagram, table->board))
		console_fail(&match->console, "that board is too large for this noughts-bot");
	else if (options->log)
		bout->log = game_log_open(&match->console, options->log, fixture.number,
		                          &bout->diagram, &bout->played.record);
}

/* `cause` is that of a fault, or NULL. */
static void
stop(struct bout *bout, const char *cause)
{
	for (size_t side = 0; side < 2; side++) {
		program_free(bout->sides[side].program);
		bout->sides[side].program = NULL;
	}
	game_log_close(bout->log, cause);
	bout->log = NULL;
}

void
bout_end(struct bout *bout)
{
	stop(bout, NULL);
	bout->game = 0;
}

static void
count(struct bout *bout, Outcome outcome, Ending ending, const char *cause)
{
	struct played *played = &bout->played;
	const bool shows_play = bout->sides[played->own == MARK_O].answered &&
	                        (bout->match->options->opponent != AGAINST_PROGRAM ||
	                         bout->sides[played->own != MARK_O].answered);

	played->record.outcome = outcome;
	played->record.ending = record_ending(ending);
	played->record.ended_at = time(NULL);
	played->ending = ending;
	/* The server keeps a game once both have moved, and a forfeit only if it was shared. */
	if (played->record.moves.count < 2 ||
	    (ending_is_fault(ending) && !bot_meets_someone(bout->match->options)))
		played->record.id = "";
	bout->is_counted = true;
	stop(bout, cause);
	match_count(bout->match, played, shows_play);
}

/* A league's table counts them, so there only an entrant's first of each kind is told. */
static void
tell_fault(struct bout *bout, const struct fault *fault, const char *cause)
{
	struct match *match = bout->match;
	const Mark mark = mark_asked(bout);
	struct conduct *conduct = &match->score.conduct[entrant_of(bout, mark)];
	const unsigned kind = 1U << fault_ending(fault);
	const bool is_new = !(conduct->faults_told & kind);

	conduct->faults_told |= kind;
	if (!is_new && match->options->is_league)
		return;
	console_say(&match->console, "Game %d, move %u: %s (%s) loses, as %s.",
	            bout->played.fixture.number, bout->asked.move, bout->names[mark == MARK_O],
	            mark_letter(mark), cause);
	if (!is_new && conduct->forfeits >= FAULTS_TOLD_IN_FULL)
		return;
	fault_tell_details(fault, &match->console, &bout->diagram, &bout->played.record);
	game_log_point_to(bout->log);
}

static void
forfeit(struct bout *bout, struct side *side, struct reply reply)
{
	struct match *match = bout->match;
	const Mark mark = mark_asked(bout);
	const int status = program_stop(side->program);
	const struct fault fault = { .question = &bout->asked,
		                     .reply = reply,
		                     .ms = time_allowed(side),
		                     .status = status,
		                     .errors = program_errors(side->program),
		                     .is_catching_up = bout->asked.move < bout->wanted.move };
	char *cause = fault_cause(&fault);

	if (match->options->rival && mark != bout->played.own && fault_is_of_command(&fault)) {
		fault_tell_errors(&fault, &match->console);
		console_fail(&match->console, "cannot run the command of --versus");
	} else {
		tell_fault(bout, &fault, cause);
		bout->fault = fault_ending(&fault);
		count(bout, mark == MARK_X ? OUTCOME_O_WON : OUTCOME_X_WON, bout->fault, cause);
	}
	free(cause);
}

/* A program that has come late to the game is taken through its earlier moves first. */
static void
ask(struct bout *bout, struct side *side)
{
	const uint32_t next = side->answered ? side->answered + 2 : 2 - bout->wanted.move % 2;

	bout->asked = next < bout->wanted.move
	                      ? question_from_past(&bout->played.record.moves, next)
	                      : bout->wanted;

	char *text = question_text(&bout->asked, &bout->diagram, "\n");

	program_ask(side->program, text, time_allowed(side));
	free(text);
}

static void
on_heard(void *context, struct reply reply)
{
	struct side *side = context;
	struct bout *bout = side->bout;
	struct conduct *conduct = &bout->match->score.conduct[entrant_of(bout, mark_asked(bout))];
	const unsigned square =
		reply.kind == REPLY_GIVEN ? diagram_find(&bout->diagram, reply.line) : 0;

	game_log_reply(bout->log, &bout->asked, reply);
	if (!square || !squares_have(&bout->asked.allowed, square)) {
		forfeit(bout, side, reply);
		bout->decided(bout->context);
		return;
	}
	score_time_move(conduct, reply.microseconds, !side->answered);
	side->answered = bout->asked.move;
	if (!squares_have(&bout->asked.listed, square) && !side->has_left_opening) {
		side->has_left_opening = true;
		conduct->openings_left++;
	}
	if (side->answered < bout->wanted.move) {
		ask(bout, side);
		return;
	}
	bout->answer = square;
	bout->decided(bout->context);
}

static void
on_complaint(void *context, const char *text)
{
	const struct side *side = context;

	game_log_errors(side->bout->log, side == side->bout->sides ? MARK_X : MARK_O, text);
}

static void
take_turn(struct bout *bout, const View *view)
{
	const Mark turn = mark_of_move(bout->played.record.starter, view->table->move);
	struct side *side = &bout->sides[turn == MARK_O];

	bout->wanted = question_from_view(view, &bout->rng);
	bout->answer = 0;
	if (side->answered >= bout->wanted.move) { /* The server has gone back to a backup. */
		program_free(side->program);
		*side = (struct side){ .bout = bout };
	}
	if (!side->program && bout->wanted.move > 2)
		console_say(
			&bout->match->console,
			"Game %d is at move %u already, so %s is taken through its moves so far.",
			bout->played.fixture.number, bout->wanted.move,
			bout->names[turn == MARK_O]);
	if (!side->program)
		side->program = match_start_program(
			bout->match, entrant_of(bout, turn),
			(struct program_events){ side, on_heard, on_complaint });
	if (side->program)
		ask(bout, side);
}

/*
 * An older server gives only the last move. While the link was down, that may have become
 * the reply to our own.
 */
static void
note_moves(struct bout *bout, const Table *table)
{
	struct squares *moves = &bout->played.record.moves;

	if (table->n_moves + 1 == table->move)
		moves->count = 0;
	for (size_t i = moves->count; i < table->n_moves; i++)
		squares_add(moves, table->moves[i]);
	if (moves->count + 3 == table->move && bout->wanted.move == moves->count + 1)
		squares_add(moves, bout->answer);
	if (moves->count + 2 == table->move)
		squares_add(moves, table->board->last);
}

void
bout_follow(struct bout *bout, const View *view)
{
	const Table *table = view->table;
	struct record *record = &bout->played.record;

	if (bout->is_counted || bout->match->console.status)
		return;
	note_moves(bout, table);
	record->rated = table->seats[0]->rating > 0;
	game_log_moves(bout->log);
	if (table->outcome == OUTCOME_VOID)
		stop(bout, NULL);
	else if (table->outcome)
		count(bout, table->outcome, table->ending, NULL);
	else if (table->move != record->moves.count + 1)
		console_fail(&bout->match->console,
		             "that server is too old to say how this game has gone so far");
	else if (view_count_moves(view) && bout->wanted.move != table->move)
		take_turn(bout, view);
}
