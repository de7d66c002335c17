#include "client/bot/bout.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>

#include "common/base/memory.h"
#include "common/ui/core/view.h"
#include "common/wire/arena.h"

enum {
	FIRST_MOVE_FACTOR = 10,
	FAULTS_TOLD_IN_FULL = 10,
	MOST_ERROR_LINES = 8,
	CANNOT_RUN = 126,
	NOT_FOUND = 127
};

static Mark
other_mark(Mark mark)
{
	return mark == MARK_X ? MARK_O : MARK_X;
}

void
bout_begin(struct bout *bout, const Table *table, int number)
{
	const Rules *rules = table->rules;

	bout->game = table->game;
	bout->number = number;
	bout->own = table->seats[0]->yours ? MARK_X : MARK_O;
	bout->asked_for = bout->answer = 0;
	bout->is_counted = false;
	snprintf(bout->board, sizeof bout->board, "%s", rules->board);
	bout->record = (struct record){ .id = "",
		                        .mode = table->mode,
		                        .board = bout->board,
		                        .full_board = rules->full_board,
		                        .level = rules->level,
		                        .clock_seconds = rules->clock_seconds,
		                        .helped = bout->match->options->opening > 0 };
	for (size_t side = 0; side < 2; side++) {
		snprintf(bout->names[side], sizeof bout->names[side], "%s",
		         table->seats[side]->name);
		bout->record.names[side] = bout->names[side];
		bout->record.tags[side] = table->seats[side]->tag;
	}
}

static void
stop_programs(struct bout *bout)
{
	for (size_t side = 0; side < 2; side++) {
		program_free(bout->programs[side]);
		bout->programs[side] = NULL;
	}
}

void
bout_end(struct bout *bout)
{
	stop_programs(bout);
	buffer_clear(&bout->question);
	bout->game = 0;
}

static void
count(struct bout *bout, Outcome outcome, const char *ending)
{
	bout->record.outcome = outcome;
	bout->record.ending = ending;
	bout->record.ended_at = time(NULL);
	bout->is_counted = true;
	stop_programs(bout);
	match_count(bout->match, &bout->record, bout->own);
}

static void
tell_errors(struct match *match, const char *errors)
{
	const char *start = errors + strlen(errors);

	for (int lines = 0; start > errors && lines <= MOST_ERROR_LINES;)
		lines += *--start == '\n';
	if (*start)
		match_say(match, "  The end of its standard error:");
	for (; *(start += strspn(start, "\r\n")); start += strcspn(start, "\r\n"))
		match_say(match, "    %.*s", (int)strcspn(start, "\r\n"), start);
}

static void
tell_details(struct bout *bout, enum answer answer, const char *line, const char *errors)
{
	struct buffer sent = { 0 };

	for (const uint8_t *byte = bout->question.bytes; byte[1]; byte++)
		buffer_printf(&sent, *byte == '\n' ? " / " : "%c", *byte);
	match_say(bout->match, "  It was sent: %.*s", (int)sent.length, (const char *)sent.bytes);
	match_say(bout->match, "  It said: %s", *line ? line : "nothing");
	if (answer == ANSWER_LATE)
		match_say(bout->match, "  If it did print a move, end the line and flush the "
		                       "output, as with print(..., flush=True) or fflush(stdout).");
	tell_errors(bout->match, errors);
	buffer_clear(&sent);
}

static char *
explain(enum answer answer, int status)
{
	if (answer == ANSWER_GIVEN)
		return must_format("its answer is not a legal move");
	if (answer == ANSWER_LATE)
		return must_format("it did not answer in time");
	if (WIFSIGNALED(status))
		return must_format("it crashed (%s)", strsignal(WTERMSIG(status)));
	return must_format("it exited with status %d", WEXITSTATUS(status));
}

static void
forfeit(struct bout *bout, enum answer answer, const char *line)
{
	static const char *const endings[] = { "illegal move", "out of time", "crashed" };
	struct match *match = bout->match;
	const bool is_rival = bout->turn != bout->own;
	const char *errors = "";
	const int status = program_stop(bout->programs[bout->turn == MARK_O], &errors);
	char *cause = explain(answer, status);

	if (is_rival && WIFEXITED(status) &&
	    (WEXITSTATUS(status) == CANNOT_RUN || WEXITSTATUS(status) == NOT_FOUND)) {
		tell_errors(match, errors);
		match_fail(match, "cannot run the command of --versus");
	} else {
		match_say(match, "Game %d, move %u: %s (%s) loses, as %s.", bout->number,
		          bout->asked_for, is_rival ? "the second program" : "the first program",
		          bout->turn == MARK_X ? "X" : "O", cause);
		if (match->faults++ < FAULTS_TOLD_IN_FULL)
			tell_details(bout, answer, line, errors);
		count(bout, bout->turn == MARK_X ? OUTCOME_O_WON : OUTCOME_X_WON, endings[answer]);
	}
	free(cause);
}

/* 0 if it is none of the legal moves. */
static uint32_t
read_square(const struct bout *bout, const char *line)
{
	char *middle;
	char *end;
	const long row = strtol(line, &middle, 10);
	const long column = strtol(middle, &end, 10);

	for (size_t i = 0; end > middle && i < bout->choice_count; i++)
		if (bout->choices[i].row == row && bout->choices[i].column == column)
			return bout->choices[i].number;
	return 0;
}

static void
on_heard(void *context, enum answer answer, const char *line)
{
	struct bout *bout = context;

	bout->answer = answer == ANSWER_GIVEN ? read_square(bout, line) : 0;
	if (!bout->answer)
		forfeit(bout, answer, line);
	bout->decided(bout->context);
}

static struct choice
locate(const Board *board, uint32_t number)
{
	const unsigned across = board->parts_across * board->cells_across;

	for (unsigned row = 0; number && row < across; row++)
		for (unsigned column = 0; column < across; column++)
			if (board->numbers[board_index(board, row, column)] == number)
				return (struct choice){ number, (int)row, (int)column };
	return (struct choice){ number, -1, -1 };
}

static void
add_choice(struct buffer *question, struct choice choice)
{
	buffer_printf(question, "%d %d\n", choice.row, choice.column);
}

/* A move of the opening is given as the only one, though a program that knows better is believed.
 */
static void
write_question(struct bout *bout, const View *view)
{
	const Board *board = view_board(view);
	struct buffer *question = &bout->question;

	bout->choice_count = 0;
	for (size_t i = 0; i < view_count_moves(view) && i < COUNT_OF(bout->choices); i++)
		bout->choices[bout->choice_count++] = locate(board, offer_cell(view->offers[i]));
	question->length = 0;
	add_choice(question, locate(board, board->last));
	buffer_printf(question, "%zu\n", board->hint ? 1 : bout->choice_count);
	for (size_t i = 0; i < bout->choice_count; i++)
		if (!board->hint || bout->choices[i].number == board->hint)
			add_choice(question, bout->choices[i]);
	buffer_add(question, "", 1);
}

static void
ask(struct bout *bout, const View *view)
{
	const struct bot_options *options = bout->match->options;
	char *const rival[] = { lend("/bin/sh"), lend("-c"), options->rival, NULL };
	struct program **program = &bout->programs[view->table->turn == MARK_O];
	const bool is_first = !*program;

	bout->turn = view->table->turn;
	bout->asked_for = view->table->move;
	bout->answer = 0;
	if (is_first)
		*program = program_start(
			bout->match->base,
			options->rival && bout->turn != bout->own ? rival : options->command,
			on_heard, bout);
	if (!*program) {
		char *problem =
			must_format("cannot run %s: %s", *options->command, strerror(errno));

		match_fail(bout->match, problem);
		free(problem);
		return;
	}
	write_question(bout, view);
	program_ask(*program, (const char *)bout->question.bytes,
	            options->move_ms * (is_first ? FIRST_MOVE_FACTOR : 1));
}

/* While the link was down, the answer to ours may have been made too. */
static void
note_moves(struct bout *bout, const Table *table)
{
	struct squares *moves = &bout->record.moves;

	if (!bout->record.starter && table->turn)
		bout->record.starter = table->move % 2 ? table->turn : other_mark(table->turn);
	if (bout->answer && bout->asked_for == moves->count + 1 &&
	    table->move > bout->asked_for + 1 && moves->count < RECORD_MOST_SQUARES)
		moves->numbers[moves->count++] = bout->answer;
	if (table->move == moves->count + 2 && moves->count < RECORD_MOST_SQUARES)
		moves->numbers[moves->count++] = table->board->last;
}

void
bout_follow(struct bout *bout, const View *view)
{
	const Table *table = view->table;

	if (bout->is_counted)
		return;
	note_moves(bout, table);
	bout->record.rated = table->seats[0]->rating > 0;
	if (table->outcome == OUTCOME_VOID)
		stop_programs(bout);
	else if (table->outcome)
		count(bout, table->outcome, record_ending(table->ending));
	else if (view_count_moves(view) && bout->asked_for != table->move)
		ask(bout, view);
}
