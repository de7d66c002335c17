/* Puzzles and lessons, as a player meets them. */
#include "server/game/lessons.h"
#include "server/game/puzzle_list.h"
#include "tests/unit/rig.h"

static const int64_t a_day = 24LL * 60 * 60 * SECOND;

static const struct table *
table_of(const struct guest *guest)
{
	return guest->session->table;
}

static unsigned
length_of(const struct guest *guest)
{
	return puzzle_length(table_of(guest)->row.puzzle.number);
}

/* Returns a first move with a verdict in that range, or NO_CELL. */
static unsigned
find_move(const struct game *game, unsigned length, enum puzzle_verdict least,
          enum puzzle_verdict most)
{
	for (unsigned cell = 0; cell < BOARD_MOST_CELLS; cell++) {
		struct game tried = *game;

		if (!game_apply(&tried, cell) || tried.result != RESULT_OPEN)
			continue;

		const enum puzzle_verdict verdict =
			puzzle_judge(&tried.position, length - 1, &(struct effort){ 0 }).verdict;

		if (verdict >= least && verdict <= most)
			return cell;
	}
	return NO_CELL;
}

static void
miss(struct guest *guest)
{
	guest_move(guest, find_move(&table_of(guest)->game, length_of(guest), PUZZLE_TOO_SLOW,
	                            PUZZLE_LOSES));
}

static unsigned
right_move(const struct guest *guest)
{
	uint8_t line[PUZZLE_LONGEST_LINE];

	assert_true(puzzle_find_line(&table_of(guest)->game.position, line, &(struct effort){ 0 }));
	return line[0];
}

static void
solve(struct guest *guest)
{
	while (table_of(guest)->row.phase == PHASE_PLAYING)
		guest_move(guest, right_move(guest));
	assert_string_equal(guest->view->status, "Solved!");
}

static void
open_number(struct guest *guest, unsigned number)
{
	char address[32];

	snprintf(address, sizeof address, "puzzle=%u", number);
	guest_visit(guest, address);
	rig_pass(guest->rig, 0);
}

static const char *
record_of(struct guest *guest)
{
	guest_pick(guest, "Back");
	guest_pick(guest, "My record");
	return guest_screen(guest);
}

static void
the_moves_left_are_counted_down_to_solved(void **state)
{
	struct guest *guest = rig_guest(*state);

	open_number(guest, puzzle_deal(3, NULL, 0));
	assert_contains(guest->view->status, " to move and win in 3.");
	guest_move(guest, right_move(guest));
	assert_contains(guest->view->status, " to move and win in 2.");
	solve(guest);
	assert_contains(guest->view->share_text, "win in 3. I solved it at the first try.");
	assert_contains(record_of(guest), "Puzzles solved: 1, and 1 of them at the first try");
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM tallies"), 0);
}

static void
a_wrong_move_is_refuted_and_stays_counted(void **state)
{
	struct guest *guest = rig_guest(*state);
	const unsigned number = puzzle_deal(2, NULL, 0);

	open_number(guest, number);

	const unsigned given = table_of(guest)->game.moves;

	miss(guest);
	assert_int_equal(table_of(guest)->game.moves, given + 2);
	assert_contains(guest_screen(guest), "After your ");
	guest_pick(guest, "Try again");
	assert_int_equal(table_of(guest)->game.moves, given);
	open_number(guest, number);
	solve(guest);
	assert_contains(record_of(guest), "Puzzles solved: 1, and 0 of them");
}

static void
a_slower_win_is_not_counted_against_the_player(void **state)
{
	struct guest *guest = rig_guest(*state);
	unsigned slower = NO_CELL;

	for (unsigned number = 1; slower == NO_CELL; number++) {
		if (puzzle_length(number) != 2)
			continue;
		open_number(guest, number);
		slower = find_move(&table_of(guest)->game, 2, PUZZLE_SLOWER, PUZZLE_SLOWER);
	}
	guest_move(guest, slower);
	assert_string_equal(guest->view->status, "That wins, but not in 2.");
	guest_pick(guest, "Try again");
	solve(guest);
	assert_contains(record_of(guest), "Puzzles solved: 1, and 1 of them");
}

static void
hints_name_the_board_and_then_the_square(void **state)
{
	struct guest *guest = rig_guest(*state);
	char hint[32];

	for (unsigned number = 1; number == 1 || !strstr(guest_screen(guest), "any open"); number++)
		open_number(guest, number);

	const unsigned cell = right_move(guest);

	guest_ask(guest, "Hint");
	snprintf(hint, sizeof hint, "Hint: play in board %u, ", cell / 9 + 1);
	assert_contains(guest_screen(guest), hint);
	guest_ask(guest, "Hint");
	assert_int_equal(guest->view->table->board->hint, (cell / 9 + 1) * 10 + cell % 9 + 1);
	assert_null(guest_offer(guest, "Hint"));
	solve(guest);
	assert_contains(guest->view->share_text, "I solved it with a hint.");
}

static void
a_puzzle_whose_answer_was_shown_never_counts(void **state)
{
	struct guest *guest = rig_guest(*state);

	open_number(guest, puzzle_deal(3, NULL, 0));

	const unsigned given = table_of(guest)->game.moves;

	miss(guest);
	guest_ask(guest, "Show the answer");
	assert_int_equal(table_of(guest)->game.moves, given + 5);
	assert_contains(guest_screen(guest), "The answer: ");
	guest_pick(guest, "Try again");
	solve(guest);
	assert_contains(guest_screen(guest), "It does not count");
	assert_null(strstr(record_of(guest), "Puzzles solved"));
}

static void
dealt_puzzles_follow_the_player_and_are_always_new(void **state)
{
	struct guest *guest = rig_guest(*state);
	const char *lengths = "111222332";

	guest_pick(guest, "Puzzles");
	for (unsigned i = 0; lengths[i]; i++) {
		assert_int_equal(length_of(guest), lengths[i] - '0');
		assert_int_equal(rig_count(*state, "SELECT count(*) FROM attempts"), i + 1);
		(i < 6 ? solve : miss)(guest);
		guest_pick(guest, "Next puzzle");
	}

	const unsigned unfinished = table_of(guest)->row.puzzle.number;

	guest_pick(guest, "Back");
	guest_pick(guest, "Puzzles");
	assert_int_equal(table_of(guest)->row.puzzle.number, unfinished);
}

static void
come_back_after(struct guest *guest, int64_t days)
{
	rig_restart(guest->rig, days * a_day);
	guest_return(guest);
	guest_pick(guest, "Today's puzzle");
	solve(guest);
}

static void
the_run_of_days_grows_once_a_day_and_ends_with_a_gap(void **state)
{
	struct guest *guest = rig_guest(*state);

	come_back_after(guest, 0);
	assert_contains(guest_screen(guest), "1 day in a row.");
	come_back_after(guest, 1);
	come_back_after(guest, 0);
	guest_pick(guest, "Back");
	assert_contains(guest_screen(guest), "Today's puzzle is solved. 2 days in a row.");
	come_back_after(guest, 2);
	assert_contains(guest_screen(guest), "1 day in a row.");
	rig_restart(*state, a_day);
	guest_return(guest);
	guest_pick(guest, "Today's puzzle");
	guest_ask(guest, "Show the answer");
	guest_pick(guest, "Back");
	assert_contains(guest_screen(guest), "Today's puzzle is given up.");
}

static void
a_judgement_that_a_crash_cut_short_is_made_again(void **state)
{
	struct rig *rig = *state;
	struct guest *guest = rig_guest(rig);
	char address[LIMIT_LINE];

	open_number(guest, puzzle_deal(2, NULL, 0));
	snprintf(address, sizeof address, "%s", guest->view->address);
	guest_put(guest, right_move(guest));
	rig_restart(rig, SECOND);
	guest->address = address;
	guest_return(guest);
	rig_think(rig);
	rig_pass(rig, 0);
	assert_contains(guest->view->status, " to move and win in 1.");
}

static void
puzzles_that_are_left_behind_do_not_pile_up(void **state)
{
	struct guest *guest = rig_guest(*state);

	guest->shares = true;
	guest_return(guest);
	for (unsigned number = 1; number < 3 * LIMIT_FLEETING_TABLES; number++)
		open_number(guest, number);
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM tables"), LIMIT_FLEETING_TABLES);
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM games"), LIMIT_FLEETING_TABLES);
	solve(guest);
}

static void
a_hint_ends_a_run_of_puzzles_solved(void **state)
{
	struct guest *guest = rig_guest(*state);

	guest_pick(guest, "Puzzles");
	for (unsigned i = 0; i < 4; i++) {
		if (i == 2)
			guest_ask(guest, "Hint");
		solve(guest);
		guest_pick(guest, "Next puzzle");
	}
	assert_int_equal(length_of(guest), 1);
}

static void
an_address_with_no_such_puzzle_says_so(void **state)
{
	static const char *const addresses[] = { "puzzle=0", "puzzle=99999", "puzzle=-1",
		                                 "puzzle=x" };
	struct guest *guest = rig_guest(*state);

	for (size_t i = 0; i < ROWS(addresses); i++) {
		guest_visit(guest, addresses[i]);
		rig_pass(*state, 0);
		assert_contains(guest->refusal, "there is no such puzzle");
	}
}

static void
the_lessons_lead_from_one_to_the_next_and_then_to_a_game(void **state)
{
	struct guest *guest = rig_guest(*state);

	guest_pick(guest, "Learn Ultimate");
	guest_pick(guest, "Put X on 55");
	assert_string_equal(guest->view->status, "Not quite.");
	guest_pick(guest, "Try again");
	for (unsigned number = 1; number <= LESSON_COUNT; number++) {
		unsigned cell = 0;
		struct game tried = table_of(guest)->game;

		while (!game_apply(&tried, cell) ||
		       !lesson_numbered(number)->is_done(&table_of(guest)->game.position, cell)) {
			tried = table_of(guest)->game;
			cell++;
		}
		guest_move(guest, cell);
		assert_string_equal(guest->view->status, "Right!");
		guest_pick(guest, number < LESSON_COUNT ? "Next lesson" : "Play Ultimate");
	}
	assert_int_equal(guest->view->screen, SCREEN_GAME);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(the_moves_left_are_counted_down_to_solved),
		RIG_TEST(a_wrong_move_is_refuted_and_stays_counted),
		RIG_TEST(a_slower_win_is_not_counted_against_the_player),
		RIG_TEST(hints_name_the_board_and_then_the_square),
		RIG_TEST(a_puzzle_whose_answer_was_shown_never_counts),
		RIG_TEST(dealt_puzzles_follow_the_player_and_are_always_new),
		RIG_TEST(the_run_of_days_grows_once_a_day_and_ends_with_a_gap),
		RIG_TEST(a_judgement_that_a_crash_cut_short_is_made_again),
		RIG_TEST(puzzles_that_are_left_behind_do_not_pile_up),
		RIG_TEST(a_hint_ends_a_run_of_puzzles_solved),
		RIG_TEST(an_address_with_no_such_puzzle_says_so),
		RIG_TEST(the_lessons_lead_from_one_to_the_next_and_then_to_a_game),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
