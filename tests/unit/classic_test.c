#include <math.h>

#include "tests/unit/test.h"

#include "common/wire/names.h"
#include "server/game/boards.h"
#include "server/game/classic.h"
#include "server/game/coach.h"

enum { POSITIONS = 19683 }; /* three to the ninth */

static struct game
played(const char *squares, enum tie_rule rule, uint64_t seed)
{
	struct game game;

	game_start(&game, board_named("classic"), rule, SIDE_X);
	for (; *squares; squares++)
		assert_true(game_play(&game, (unsigned)(*squares - '1'), &(struct rng){ seed }));
	return game;
}

static unsigned
index_of(const struct game *game)
{
	unsigned index = 0;

	for (unsigned cell = 0; cell < 9; cell++)
		index = index * 3 + game->position.cells[cell];
	return index;
}

static bool
next_game(const struct game *game, unsigned cell, struct game *next)
{
	*next = *game;
	return game_apply(next, cell);
}

struct census {
	bool seen[POSITIONS];
	unsigned positions, games[RESULT_VOID], final_boards[RESULT_VOID];
};

static void
count_tree(const struct game *game, struct census *census)
{
	struct game next;

	census->games[game->result]++;
	census->positions += !census->seen[index_of(game)];
	census->final_boards[game->result] += !census->seen[index_of(game)];
	census->seen[index_of(game)] = true;
	for (unsigned cell = 0; cell < 9; cell++)
		if (next_game(game, cell, &next))
			count_tree(&next, census);
}

static void
game_tree_has_the_known_counts(void **state)
{
	static struct census census;
	const struct game game = played("", TIE_DRAW, 0);

	(void)state;
	count_tree(&game, &census);
	assert_int_equal(census.positions, 5478);
	assert_int_equal(census.games[RESULT_X_WON], 131184);
	assert_int_equal(census.games[RESULT_O_WON], 77904);
	assert_int_equal(census.games[RESULT_DRAW], 46080);
	assert_int_equal(census.final_boards[RESULT_X_WON], 626);
	assert_int_equal(census.final_boards[RESULT_O_WON], 316);
	assert_int_equal(census.final_boards[RESULT_DRAW], 16);
}

/*
 * Plain minimax, sharing nothing with the player.
 * For the side to move, a win is worth 10 less the moves at its end.
 */
static int
true_worth(const struct game *game)
{
	static int known[2][POSITIONS]; /* worth + 100, or 0 */
	int *entry = &known[game->position.turn][index_of(game)];
	struct game next;

	if (game->result != RESULT_OPEN)
		return game->result == RESULT_DRAW ? 0 : game->moves - 10;
	for (unsigned cell = *entry ? 9 : 0; cell < 9; cell++)
		if (next_game(game, cell, &next) && 100 - true_worth(&next) > *entry)
			*entry = 100 - true_worth(&next);
	return *entry - 100;
}

/* The squares that `skill` picks over many tries, one bit each. */
static unsigned
picks(const struct game *game, enum skill skill, int tries)
{
	struct effort effort = { .rng = { index_of(game) } };
	unsigned squares = 0;

	while (tries--)
		squares |= 1U << boards[game->board]->choose(&game->position, skill, &effort);
	return squares;
}

/* Every position, so every sequence of moves with either mark and starter leads through these. */
static void
check_hard_everywhere(const struct game *game, bool seen[POSITIONS])
{
	if (game->result != RESULT_OPEN || seen[index_of(game)])
		return;
	seen[index_of(game)] = true;

	const unsigned squares = picks(game, SKILL_HARD, 24);
	struct game next;

	for (unsigned cell = 0; cell < 9; cell++) {
		if (!next_game(game, cell, &next))
			continue;
		if (squares >> cell & 1)
			assert_int_equal(-true_worth(&next), true_worth(game));
		check_hard_everywhere(&next, seen);
	}
}

static void
hard_always_takes_its_fastest_win(void **state)
{
	(void)state;
	for (enum side starter = SIDE_X; starter <= SIDE_O; starter++) {
		bool seen[POSITIONS] = { false };
		struct game game;

		game_start(&game, board_named("classic"), TIE_DRAW, starter);
		check_hard_everywhere(&game, seen);
	}
}

/* Returns how many games the computer loses, over every reply to every pick of its own. */
static unsigned
losses(const struct game *game, enum side computer, enum skill skill)
{
	if (game->result != RESULT_OPEN)
		return game->result == result_win_for(side_other(computer));

	const unsigned squares = game->position.turn == computer ? picks(game, skill, 8) : ~0U;
	unsigned count = 0;
	struct game next;

	for (unsigned cell = 0; cell < 9; cell++)
		if (squares >> cell & 1 && next_game(game, cell, &next))
			count += losses(&next, computer, skill);
	return count;
}

static void
hard_never_loses_and_medium_can(void **state)
{
	struct game game;

	(void)state;
	for (enum side computer = SIDE_X; computer <= SIDE_O; computer++) {
		for (enum side starter = SIDE_X; starter <= SIDE_O; starter++) {
			game_start(&game, board_named("classic"), TIE_DRAW, starter);
			assert_int_equal(losses(&game, computer, SKILL_HARD), 0);
			assert_int_not_equal(losses(&game, computer, SKILL_MEDIUM), 0);
		}
	}
}

static void
levels_pick_the_right_squares(void **state)
{
	static const struct {
		const char *squares;
		enum skill skill;
		unsigned picks; /* in octal: the bottom row first, and square 1 last */
	} rows[] = {
		{ "1253", SKILL_HARD, 0400 }, /* the win in one, not the fork */
		{ "", SKILL_HARD, 0777 },     { "5", SKILL_HARD, 0505 },
		{ "1425", SKILL_MEDIUM, 04 }, /* to win comes before to block */
		{ "152", SKILL_MEDIUM, 04 },  { "152", SKILL_EASY, 0754 },
	};

	(void)state;
	for (size_t i = 0; i < ROWS(rows); i++) {
		const struct game game = played(rows[i].squares, TIE_DRAW, 0);

		assert_int_equal(picks(&game, rows[i].skill, 100), rows[i].picks);
	}
}

static void
ninth_mark_wins_and_shows_every_line(void **state)
{
	static const struct {
		const char *squares;
		bool winning[9];
	} rows[] = {
		{ "123456879", { 1, 0, 0, 0, 1, 0, 0, 0, 1 } },
		{ "123476985", { 1, 0, 1, 0, 1, 0, 1, 0, 1 } },
	};
	struct survey survey;

	(void)state;
	for (size_t i = 0; i < ROWS(rows); i++) {
		for (enum tie_rule rule = 0; rule <= TIE_BUST; rule++) {
			const struct game game = played(rows[i].squares, rule, 0);

			game_survey(&game, &survey);
			assert_int_equal(game.result, RESULT_X_WON);
			assert_memory_equal(survey.winning, rows[i].winning,
			                    sizeof rows[i].winning);
		}
	}
}

static void
refusal_changes_nothing(void **state)
{
	static const struct {
		const char *squares;
		unsigned cell;
	} rows[] = {
		{ "5", 4 }, { "", 9 }, { "", 256 }, { "1", GAME_CLEARED }, { "14253", 5 },
	};

	(void)state;
	for (size_t i = 0; i < ROWS(rows); i++) {
		const struct game before = played(rows[i].squares, TIE_BUST, 0);
		struct game game = before;

		assert_false(game_play(&game, rows[i].cell, &(struct rng){ 0 }));
		assert_memory_equal(&game, &before, sizeof game);
	}
}

static void
full_board_follows_the_rule(void **state)
{
	struct game game = played("123546", TIE_BUST, 0);

	(void)state;
	assert_int_equal(game_moves_left(&game), 3);
	game = played("1235468", TIE_BUST, 0);
	assert_int_equal(game_moves_left(&game), 2);
	assert_int_equal(played("123546879", TIE_DRAW, 0).result, RESULT_DRAW);
	assert_int_equal(played("123546879", TIE_BOTH_LOSE, 0).result, RESULT_BOTH_LOST);

	game = played("123546879", TIE_BUST, 0);
	assert_int_equal(game.result, RESULT_OPEN);
	assert_int_equal(game.position.turn, SIDE_O);
	assert_int_equal(__builtin_popcount(picks(&game, SKILL_EASY, 50)), 2);
	assert_int_equal(game.position.cells[game_recent_bust(&game, 1)[1] - GAME_CLEARED],
	                 SIDE_NONE);
}

static void
fourth_full_board_is_a_draw(void **state)
{
	unsigned draws = 0;

	(void)state;
	for (uint64_t seed = 0; seed < 200; seed++) {
		struct game game = played("123546879", TIE_BUST, seed);
		struct effort effort = { .rng = { seed } };
		struct game replayed;

		while (game.result == RESULT_OPEN)
			game_play(&game,
			          boards[game.board]->choose(&game.position, SKILL_MEDIUM, &effort),
			          &effort.rng);
		draws += game.result == RESULT_DRAW;
		assert_true(game.result != RESULT_DRAW || (game.busts == 3 && game.moves == 15));
		game_rewind(&game, game.moves, &replayed);
		assert_memory_equal(&replayed, &game, sizeof game);
	}
	assert_int_not_equal(draws, 0);
}

static int
chances_after(const struct game *game, unsigned cell)
{
	struct game next;

	assert_true(next_game(game, cell, &next));
	return true_worth(&next) < 0 ? 100 : true_worth(&next) > 0 ? 0 : 50;
}

/* Only the last move is studied, since the rest have been. */
static void
check_coach_everywhere(const struct game *game)
{
	const int best = true_worth(game) > 0 ? 100 : true_worth(game) < 0 ? 0 : 50;
	struct review review;
	struct game next;

	for (unsigned cell = 0; cell < 9; cell++) {
		const struct verdict *verdict = &review.verdicts[game->moves];

		if (!next_game(game, cell, &next))
			continue;
		coach_begin(&review, &next);
		coach_study(&review, NULL);
		assert_true(verdict->played == chances_after(game, cell) && verdict->best == best &&
		            verdict->best_is_proved);
		assert_int_equal(chances_after(game, verdict->best_cell), best);
		if (best && !verdict->played) /* every losing mistake has its reason */
			assert_int_not_equal(coach_explain(&review, next.moves).kind,
			                     OVERSIGHT_DEEP);
		check_coach_everywhere(&next);
	}
}

static void
coach_is_exact_over_the_whole_tree(void **state)
{
	const struct game game = played("", TIE_DRAW, 0);

	(void)state;
	check_coach_everywhere(&game);
}

/* With one square left, its chances are those of the tie buster, which are counted here by playing
 * it. */
static void
coach_weighs_the_tie_buster_as_it_falls(void **state)
{
	enum { TRIALS = 300 };
	const struct game start = played("12354687", TIE_BUST, 0);
	struct rng rng = { 1 };
	struct findings expected;
	double total = 0;

	(void)state;
	classic_board.appraise(&start.position, 1, NULL, &expected);
	for (int trial = 0; trial < TRIALS; trial++) {
		struct game game = start;
		struct findings replies;

		assert_true(game_play(&game, expected.moves[0].cell, &rng));
		classic_board.appraise(&game.position, 0, NULL, &replies);
		total -= replies.moves[replies.best].value;
	}
	assert_false(expected.moves[0].is_proved);
	assert_true(expected.moves[0].value < -0.1 &&
	            fabs(total / TRIALS - expected.moves[0].value) < 0.1);
}

static void
clients_know_every_board_by_its_name(void **state)
{
	(void)state;
	for (size_t board = 0; board < BOARD_COUNT; board++)
		assert_string_equal(names_of_boards[board], boards[board]->name);
	assert_null(names_of_boards[BOARD_COUNT]);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(clients_know_every_board_by_its_name),
		cmocka_unit_test(game_tree_has_the_known_counts),
		cmocka_unit_test(hard_always_takes_its_fastest_win),
		cmocka_unit_test(hard_never_loses_and_medium_can),
		cmocka_unit_test(levels_pick_the_right_squares),
		cmocka_unit_test(ninth_mark_wins_and_shows_every_line),
		cmocka_unit_test(refusal_changes_nothing),
		cmocka_unit_test(full_board_follows_the_rule),
		cmocka_unit_test(fourth_full_board_is_a_draw),
		cmocka_unit_test(coach_is_exact_over_the_whole_tree),
		cmocka_unit_test(coach_weighs_the_tie_buster_as_it_falls),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
