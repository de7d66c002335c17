#include "server/house/screens/puzzle.h"

#include "server/game/lessons.h"
#include "server/game/puzzle_list.h"
#include "server/game/ultimate/ultimate.h"
#include "server/house/play/puzzle.h"
#include "server/house/screens/screen.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/view/encode.h"
#include "server/house/view/game_view.h"
#include "server/house/view/words.h"

static struct puzzle_record_row
record_of(const struct session *session)
{
	return session->player
	               ? store_read_puzzle_record(session->house->store, session->player->row.id)
	               : (struct puzzle_record_row){ 0 };
}

/* Returns NULL if there is no run. */
static const char *
run_of_days(struct draft *draft, const struct session *session,
            const struct puzzle_record_row *record)
{
	const unsigned days = puzzle_days_running(session->house, record);

	return days ? draft_text(draft, "%u day%s in a row", days, days == 1 ? "" : "s") : NULL;
}

static void
note_run_of_days(struct draft *draft, const struct session *session)
{
	const struct puzzle_record_row record = record_of(session);
	const char *run = run_of_days(draft, session, &record);

	if (run)
		draft_note(draft, TONE_NEWS, "%s.", run);
}

static Offer *
offer_puzzle_by(struct draft *draft, const char *hotkey, const char *label, Deal deal,
                unsigned number)
{
	Offer *offer = draft_offer(draft, hotkey, label, ACTION__KIND_PUZZLE);
	Puzzle *puzzle = DRAFT_DETAILS(draft, puzzle, Puzzle, PUZZLE__INIT);

	puzzle->deal = deal;
	puzzle->number = number;
	return offer;
}

/* Home is drawn often, and the day's puzzle takes a search of the list to set up. */
static const struct daily_puzzle *
find_daily(struct house *house)
{
	struct daily_puzzle *daily = &house->daily_puzzle;

	if (!daily->number || daily->day != puzzle_today(house)) {
		daily->day = puzzle_today(house);
		daily->number = puzzle_of_day(daily->day);
		puzzle_set_up(daily->number, &daily->game);
	}
	return daily;
}

static unsigned
marks_at(const struct session *session, unsigned puzzle)
{
	return session->player
	               ? store_read_attempt(session->house->store, session->player->row.id, puzzle)
	               : 0;
}

/* Returns NULL while it can still be solved. */
static const char *
fate_of_daily(const struct session *session, const struct puzzle_record_row *record)
{
	const struct daily_puzzle *daily = find_daily(session->house);

	return record->last_day == daily->day                    ? "solved"
	       : marks_at(session, daily->number) & MARKED_SHOWN ? "given up"
	                                                         : NULL;
}

void
puzzle_describe_on_home(struct draft *draft, const struct session *session)
{
	const struct puzzle_record_row record = record_of(session);
	const char *run = run_of_days(draft, session, &record);
	const char *fate = run ? fate_of_daily(session, &record) : NULL;

	if (run)
		draft_note(draft, TONE_PLAIN, "Today's puzzle is %s. %s.", fate ? fate : "waiting",
		           run)
			->slot = SLOT_OMITTED;
}

void
puzzle_offer_on_home(struct draft *draft, const struct session *session)
{
	const struct daily_puzzle *daily = find_daily(session->house);
	const struct puzzle_record_row record = record_of(session);
	const char *run = run_of_days(draft, session, &record);
	const char *fate = fate_of_daily(session, &record);
	Offer *today = offer_puzzle_by(draft, "o", "Today's puzzle", DEAL_TODAY, 0);

	today->slot = SLOT_LEAD;
	today->alias = lend("Today’s puzzle");
	today->picture = encode_picture(draft, &daily->game);
	today->detail = DRAFT_JOIN(draft,
	                           fate ? fate
	                                : draft_text(draft, "%s wins in %u",
	                                             words_mark(daily->game.position.turn),
	                                             puzzle_length(daily->number)),
	                           run ? WORDS_DOT : "", run ? run : "");
	offer_puzzle_by(draft, "s", "Puzzles", DEAL_NEXT, 0)->detail =
		record.solved ? draft_text(draft, "%u solved", record.solved) : lend("");
	offer_puzzle_by(draft, "g", "Learn Ultimate", DEAL_LESSON, 1)->detail = lend("two minutes");
}

void
puzzle_note_record(struct draft *draft, const struct session *session)
{
	const struct puzzle_record_row record = record_of(session);

	if (record.solved)
		draft_note(draft, TONE_PLAIN,
		           "Puzzles solved: %u, and %u of them at the first try with no help.",
		           record.solved, record.solved_unaided);
}

static char *
share_text(struct draft *draft, const struct session *session)
{
	const struct table_puzzle *puzzle = &session->table->row.puzzle;
	const unsigned marks = marks_at(session, puzzle->number);
	const char *deed = !(marks & MARKED_SOLVED) || marks & MARKED_SHOWN ? "Can you find it?"
	                   : marks == MARKED_SOLVED ? "I solved it at the first try."
	                   : marks & MARKED_HINTED  ? "I solved it with a hint."
	                                            : "I solved it in the end.";

	return draft_text(draft, "Noughts puzzle %u: %s to move and win in %u. %s", puzzle->number,
	                  words_mark(session_side(session)), puzzle_length(puzzle->number), deed);
}

static void
describe_lesson(struct draft *draft, const struct table *table)
{
	const struct lesson *lesson = lesson_numbered(table->row.puzzle.number);
	const bool is_over = table->row.phase == PHASE_OVER;

	draft->view.title = draft_text(draft, "Learn Ultimate: %u of %d", table->row.puzzle.number,
	                               LESSON_COUNT);
	draft->view.status = lend(!is_over                   ? lesson->task
	                          : puzzle_went_wrong(table) ? "Not quite."
	                                                     : "Right!");
	draft_add_note(draft, TONE_NEWS,
	               !is_over                   ? lesson->rule
	               : puzzle_went_wrong(table) ? lesson->undone
	                                          : lesson->done);
}

static void
describe_wrong_move(struct draft *draft, const struct table *table)
{
	const struct game *game = &table->game;
	const enum puzzle_verdict verdict = table->row.puzzle.verdict;
	const unsigned length = puzzle_length(table->row.puzzle.number);
	const char *other = words_mark(table->row.rules.computer);

	if (verdict == PUZZLE_LOSES || verdict == PUZZLE_DRAWS)
		draft->view.status =
			lend(verdict == PUZZLE_LOSES ? "That loses." : "That only draws.");
	else
		draft->view.status =
			draft_text(draft,
		                   verdict == PUZZLE_SLOWER    ? "That wins, but not in %u."
		                   : verdict == PUZZLE_UNCLEAR ? "That may win, but not in %u."
		                                               : "That does not win in %u.",
		                   length);
	if (game->position.turn == table->row.rules.computer)
		return; /* It left no move to reply with. */
	draft_note(draft, TONE_NEWS, "After your %u, %s plays %u and %s.%s",
	           boards[game->board]->number(game->events[game->event_count - 2]), other,
	           boards[game->board]->number(game->position.last),
	           verdict == PUZZLE_LOSES ? game->result == RESULT_OPEN ? "wins by force" : "wins"
	           : verdict == PUZZLE_DRAWS ? "holds the draw"
	                                     : "holds out for longer",
	           puzzle_is_miss(verdict) ? "" : " It is not counted against you.");
}

static void
describe_ending(struct draft *draft, const struct session *session)
{
	const struct table *table = session->table;
	const struct game *game = &table->game;
	const unsigned given = table->row.given_moves;

	if (puzzle_went_wrong(table)) {
		describe_wrong_move(draft, table);
	} else if (table->row.puzzle.answer) {
		draft->view.status = lend("That is how it is won.");
		draft_note(draft, TONE_NEWS, "The answer: %s.",
		           words_line(draft, boards[game->board], session_side(session),
		                      &game->events[given], game->moves - given));
	} else {
		draft->view.status = lend("Solved!");
		if (marks_at(session, table->row.puzzle.number) & MARKED_SHOWN)
			draft_add_note(draft, TONE_PLAIN,
			               "It does not count, since you have seen the answer.");
		else if (table->row.puzzle.deal == DEAL_TODAY)
			note_run_of_days(draft, session);
	}
}

static void
describe_task(struct draft *draft, const struct session *session, Board *board)
{
	static const char *const places[] = { "at the top left",    "at the top",
		                              "at the top right",   "on the left",
		                              "in the middle",      "on the right",
		                              "at the bottom left", "at the bottom",
		                              "at the bottom right" };
	const struct table *table = session->table;
	const char *mark = words_mark(session_side(session));

	if (table_awaits_search(table) && !table->wants_hint) {
		draft->view.status = lend("The computer is thinking.");
		return;
	}
	draft->view.status =
		draft_text(draft, "%s to move and win in %u.", mark, puzzle_moves_left(table));
	if (table->game.moves > table->row.given_moves)
		draft_add_note(draft, TONE_NEWS, "Right so far.");
	if (table->row.hint > board->n_parts) {
		board->hint = table->row.hint;
		draft_note(draft, TONE_NEWS, "Hint: put %s on %u.", mark, board->hint);
	} else if (table->row.hint) {
		draft_note(draft, TONE_NEWS, "Hint: play in board %u, %s.", table->row.hint,
		           places[table->row.hint - 1]);
	}
}

static void
describe_puzzle(struct draft *draft, const struct session *session)
{
	const struct table_puzzle *puzzle = &session->table->row.puzzle;
	const char *token = table_token(session->house, session->table);
	Board *board = game_view_describe_board(draft, session, session->table);

	if (puzzle->deal == DEAL_LESSON) {
		draft->view.address = DRAFT_JOIN(draft, "puzzle=learn&table=", token);
		describe_lesson(draft, session->table);
		return;
	}
	draft->view.share = draft_text(draft, "puzzle=%u", puzzle->number);
	draft->view.share_text = share_text(draft, session);
	draft->view.address = DRAFT_JOIN(draft, draft->view.share, "&table=", token);
	draft->view.title = puzzle->number == find_daily(session->house)->number
	                            ? lend("Today's puzzle")
	                            : draft_text(draft, "Puzzle %u", puzzle->number);
	if (session->table->row.phase == PHASE_OVER)
		describe_ending(draft, session);
	else
		describe_task(draft, session, board);
}

static void
offer_after_lesson(struct draft *draft, unsigned number)
{
	if (number < LESSON_COUNT) {
		offer_puzzle_by(draft, "n", "Next lesson", DEAL_LESSON, number + 1)->role =
			ROLE_MAIN;
		return;
	}
	offer_puzzle_by(draft, "s", "Puzzles", DEAL_NEXT, 0);
	draft_offer(draft, "x", ultimate_board.play_label, ACTION__KIND_PLAY_NOW)->role = ROLE_MAIN;
	DRAFT_DETAILS(draft, play_now, PlayNow, PLAY_NOW__INIT)->board = lend(ultimate_board.name);
}

static void
offer_help(struct draft *draft, const struct session *session)
{
	const struct table *table = session->table;
	const bool is_over = table->row.phase == PHASE_OVER;
	const bool is_idle = !table_awaits_search(table);

	if (!is_over) {
		draft_offer(draft, "h", "Hint", ACTION__KIND_HINT)->slot = SLOT_TOOL;
		draft_dim_unless(draft, is_idle && table->row.hint <= BOARD_MOST_PARTS);
	}

	Offer *answer = draft_offer(draft, "a", "Show the answer", ACTION__KIND_SHOW_ANSWER);

	if (table->row.puzzle.deal == DEAL_TODAY &&
	    record_of(session).last_day != puzzle_today(session->house))
		answer->caution =
			lend("Show the answer? Today will not count towards a run of days.");
	else if (!(marks_at(session, table->row.puzzle.number) & (MARKED_SOLVED | MARKED_SHOWN)))
		answer->caution = lend("Show the answer? The puzzle will not count as solved.");
	answer->slot = SLOT_TOOL;
	draft_dim_unless(draft, is_idle);
}

static void
offer_puzzle(struct draft *draft, const struct session *session)
{
	const struct table *table = session->table;
	const struct table_puzzle *puzzle = &table->row.puzzle;
	const bool is_done = table->row.phase == PHASE_OVER && !puzzle_went_wrong(table);

	if (table_is_move_of(table, session->player) && !puzzle->answer)
		game_view_offer_moves(draft, &table->game);
	if (puzzle_went_wrong(table))
		draft_offer(draft, "t", "Try again", ACTION__KIND_TRY_AGAIN)->role = ROLE_MAIN;
	if (puzzle->deal == DEAL_LESSON && is_done) {
		offer_after_lesson(draft, puzzle->number);
	} else if (puzzle->deal != DEAL_LESSON) {
		if (!is_done)
			offer_help(draft, session);

		Offer *next = offer_puzzle_by(draft, "n", "Next puzzle", DEAL_NEXT, 0);

		next->role = is_done ? ROLE_MAIN : ROLE_NONE;
		next->slot = is_done ? SLOT_USUAL : SLOT_MENU;
		if (is_done && puzzle->answer)
			draft_offer(draft, "t", "Try again", ACTION__KIND_TRY_AGAIN)->slot =
				SLOT_LEAD;
		draft_offer_open(draft, "s", "Share", SCREEN_SHARE);
		draft_last_offer(draft)->slot = SLOT_OMITTED;
	}
	draft_offer_back(draft)->alias = lend("Leave it for now");
}

const struct screen screen_puzzle = {
	.title = "Puzzle",
	.help = "To win in 3 is to win the whole game with your third move, whatever the other "
		"side does. Any move that does so is right. "
		"Puzzles grow longer after you solve three in a row with no help, and shorter "
		"after two misses.",
	.place = OPEN_AT_TABLE,
	.describe = describe_puzzle,
	.offer = offer_puzzle,
};

static bool
has_puzzle(const struct session *session)
{
	return session->table->row.mode == MODE_PUZZLE &&
	       session->table->row.puzzle.deal != DEAL_LESSON;
}

static void
describe_share(struct draft *draft, const struct session *session)
{
	draft_add_note(draft, TONE_PLAIN, share_text(draft, session));
	if (session->from.page_url)
		draft_note(draft, TONE_PLAIN, "%s?puzzle=%u", session->from.page_url,
		           session->table->row.puzzle.number);
}

const struct screen screen_share = {
	.title = "Share",
	.help = "This line gives away no move.",
	.place = OPEN_AT_TABLE,
	.applies = has_puzzle,
	.describe = describe_share,
};
