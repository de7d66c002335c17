/* The built-in puzzles, checked by rules and a solver that share nothing with the engine. */
#include <openssl/evp.h>

#include "common/base/memory.h"
#include "server/game/lessons.h"
#include "server/game/puzzle_list.h"
#include "tests/unit/test.h"

enum { RELEASED_PUZZLES = 2400, ANY = 9, FULL = 3, A_MONDAY = 20815 };

struct plain {
	char marks[9][9]; /* 1 for X, and 2 for O */
	char owners[9];   /* likewise, or FULL */
	char turn, sent_to;
};

static bool
has_line(const char grid[9], char side)
{
	static const int lines[8][3] = { { 0, 1, 2 }, { 3, 4, 5 }, { 6, 7, 8 }, { 0, 3, 6 },
		                         { 1, 4, 7 }, { 2, 5, 8 }, { 0, 4, 8 }, { 2, 4, 6 } };

	for (int i = 0; i < 8; i++)
		if (grid[lines[i][0]] == side && grid[lines[i][1]] == side &&
		    grid[lines[i][2]] == side)
			return true;
	return false;
}

static bool
is_legal(const struct plain *game, int cell)
{
	return (game->sent_to == ANY || game->sent_to == cell / 9) && !game->owners[cell / 9] &&
	       !game->marks[cell / 9][cell % 9];
}

static struct plain
after(struct plain game, int cell)
{
	game.marks[cell / 9][cell % 9] = game.turn;
	if (has_line(game.marks[cell / 9], game.turn))
		game.owners[cell / 9] = game.turn;
	else if (!memchr(game.marks[cell / 9], 0, 9))
		game.owners[cell / 9] = FULL;
	game.sent_to = (char)(game.owners[cell % 9] ? ANY : cell % 9);
	game.turn ^= 3;
	return game;
}

static bool wins_within(const struct plain *game, unsigned moves);

static bool
move_wins_within(const struct plain *game, int cell, unsigned moves)
{
	const struct plain next = after(*game, cell);
	bool has_reply = false;

	if (has_line(next.owners, game->turn))
		return true;
	for (int reply = 0; reply < 81 && moves > 1; reply++) {
		if (!is_legal(&next, reply))
			continue;

		const struct plain later = after(next, reply);

		if (has_line(later.owners, next.turn) || !wins_within(&later, moves - 1))
			return false;
		has_reply = true;
	}
	return has_reply;
}

static bool
wins_within(const struct plain *game, unsigned moves)
{
	for (int cell = 0; cell < 81 && moves; cell++)
		if (is_legal(game, cell) && move_wins_within(game, cell, moves))
			return true;
	return false;
}

static struct plain
read_puzzle(unsigned number)
{
	struct plain game = { .turn = 1, .sent_to = ANY };
	struct game played;

	puzzle_set_up(number, &played);
	for (unsigned i = 0; i < played.event_count; i++) {
		assert_true(is_legal(&game, played.events[i]));
		game = after(game, played.events[i]);
	}
	assert_false(has_line(game.owners, 1) || has_line(game.owners, 2));
	return game;
}

/* PUZZLES_EACH=400 proves them all. */
static void
a_sample_of_each_length_has_one_first_move_and_no_quicker_win(void **state)
{
	const char *wanted = getenv("PUZZLES_EACH");
	const unsigned each = wanted ? (unsigned)strtoul(wanted, NULL, 10) : 5;
	unsigned proved[PUZZLE_MOST_MOVES + 1] = { 0 };

	(void)state;
	for (unsigned number = 1; number <= puzzle_count; number++) {
		const struct plain game = read_puzzle(number);
		const unsigned length = puzzle_length(number);
		unsigned winners = 0;

		assert_in_range(length, 1, PUZZLE_MOST_MOVES);
		if (proved[length]++ >= each)
			continue;
		assert_false(wins_within(&game, length - 1));
		for (int cell = 0; cell < 81; cell++)
			winners += is_legal(&game, cell) && move_wins_within(&game, cell, length);
		assert_int_equal(winners, 1);
	}
	for (unsigned length = 1; length <= PUZZLE_MOST_MOVES; length++)
		assert_true(proved[length] >= RELEASED_PUZZLES / PUZZLE_MOST_MOVES);
}

static void
every_first_move_is_judged_as_the_plain_solver_has_it(void **state)
{
	unsigned judged[PUZZLE_MOST_MOVES + 1] = { 0 };

	(void)state;
	for (unsigned number = 1; number <= puzzle_count; number++) {
		const unsigned length = puzzle_length(number);

		if (length > 4 || judged[length]++ >= 3)
			continue;

		const struct plain game = read_puzzle(number);

		for (int cell = 0; cell < 81; cell++) {
			struct game tried;

			puzzle_set_up(number, &tried);
			if (!game_apply(&tried, (unsigned)cell) || tried.result != RESULT_OPEN)
				continue;

			const struct puzzle_judgement judgement =
				puzzle_judge(&tried.position, length - 1, &(struct effort){ 0 });
			const struct plain later = after(after(game, cell), (int)judgement.reply);
			const bool is_right = move_wins_within(&game, cell, length);

			assert_int_equal(judgement.verdict == PUZZLE_RIGHT, is_right);
			assert_true(game_apply(&tried, judgement.reply));
			/* The reply lasts as long as any can, or else it refutes the move. */
			assert_true(tried.result != RESULT_OPEN ||
			            !wins_within(&later, length - 1 - is_right));
		}
	}
}

static int
compare_shapes(const void *one, const void *other)
{
	return memcmp(one, other, 81);
}

static void
no_two_are_alike_under_symmetry(void **state)
{
	char(*shapes)[81] = must_alloc(puzzle_count * sizeof *shapes);

	(void)state;
	for (unsigned number = 1; number <= puzzle_count; number++) {
		const struct plain game = read_puzzle(number);
		int order[9] = { 0, 1, 2, 3, 4, 5, 6, 7, 8 };

		/* Two mirrors, used in turn, give all eight ways to lay the board. */
		for (int way = 0; way < 8; way++) {
			char shape[81];

			for (int i = 0; i < 9; i++)
				order[i] = order[i] % 3 * (way % 2 ? 3 : -1) +
				           (way % 2 ? order[i] / 3 : order[i] / 3 * 3 + 2);
			for (int cell = 0; cell < 81; cell++) {
				const char mark = game.marks[order[cell / 9]][order[cell % 9]];

				shape[cell] = (char)(mark ? 1 + (mark == game.turn) : 0);
			}
			if (memcmp(shape, shapes[number - 1], sizeof shape) > 0)
				memcpy(shapes[number - 1], shape, sizeof shape);
		}
	}
	qsort(shapes, puzzle_count, sizeof *shapes, compare_shapes);
	for (unsigned i = 1; i < puzzle_count; i++)
		assert_memory_not_equal(shapes[i - 1], shapes[i], sizeof *shapes);
	free(shapes);
}

/* `head -n 2400 server/game/puzzles.txt | sha256sum` begins with the same bytes. */
static void
released_numbers_keep_their_meaning(void **state)
{
	EVP_MD_CTX *context = EVP_MD_CTX_new();
	uint8_t digest[EVP_MAX_MD_SIZE];

	(void)state;
	assert_true(puzzle_count >= RELEASED_PUZZLES);
	EVP_DigestInit(context, EVP_sha256());
	for (unsigned i = 0; i < RELEASED_PUZZLES; i++) {
		EVP_DigestUpdate(context, puzzle_lines[i], strlen(puzzle_lines[i]));
		EVP_DigestUpdate(context, "\n", 1);
	}
	EVP_DigestFinal(context, digest, NULL);
	EVP_MD_CTX_free(context);
	assert_memory_equal(digest, "\xd8\x1c\xdc\xeb\xbe\xb0\xee\x39", 8);
	assert_int_equal(puzzle_of_day(A_MONDAY), 2222);
	assert_int_equal(puzzle_of_day(A_MONDAY + 1000), 837);
}

static void
days_grow_harder_through_the_week_and_do_not_repeat_for_years(void **state)
{
	bool *is_used = must_alloc(puzzle_count + 1);

	(void)state;
	for (int day = 0; day < 200 * 7; day++) {
		const unsigned number = puzzle_of_day(A_MONDAY + day);

		assert_int_equal(puzzle_length(number), "2233456"[day % 7] - '0');
		assert_false(is_used[number]);
		is_used[number] = true;
	}
	assert_int_equal(puzzle_length(puzzle_of_day(A_MONDAY - 1)), 6);
	free(is_used);
}

static void
each_lesson_has_a_right_move_and_a_wrong_one(void **state)
{
	(void)state;
	for (unsigned number = 1; number <= LESSON_COUNT; number++) {
		const struct lesson *lesson = lesson_numbered(number);
		struct survey survey;
		struct game game;
		unsigned right = 0;

		lesson_set_up(number, &game);
		assert_int_equal(game.moves, lesson->moves);
		assert_int_equal(game.position.turn, SIDE_X);
		game_survey(&game, &survey);
		for (unsigned i = 0; i < survey.move_count; i++)
			right += lesson->is_done(&game.position, survey.moves[i]);
		assert_in_range(right, 1, survey.move_count - 1);
	}
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_sample_of_each_length_has_one_first_move_and_no_quicker_win),
		cmocka_unit_test(every_first_move_is_judged_as_the_plain_solver_has_it),
		cmocka_unit_test(no_two_are_alike_under_symmetry),
		cmocka_unit_test(released_numbers_keep_their_meaning),
		cmocka_unit_test(days_grow_harder_through_the_week_and_do_not_repeat_for_years),
		cmocka_unit_test(each_lesson_has_a_right_move_and_a_wrong_one),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
