#include "tests/unit/test.h"

#include "server/game/game.h"
#include "server/game/ultimate/rules.h"
#include "server/game/ultimate/search.h"
#include "server/game/ultimate/ultimate.h"

static uint64_t
sequences(const struct ultimate *game, unsigned length)
{
	uint8_t cells[BOARD_MOST_CELLS];
	const unsigned count = ultimate_moves(game, cells);
	uint64_t total = length == 1 ? count : 0;

	for (unsigned i = 0; length > 1 && i < count; i++) {
		struct ultimate next = *game;

		ultimate_play(&next, cells[i] / GRID_CELLS, cells[i] % GRID_CELLS);
		total += sequences(&next, length - 1);
	}
	return total;
}

static void
move_counts_are_the_known_ones(void **state)
{
	static const uint64_t known[] = { 81, 720, 6336, 55080, 473256, 4020960, 33782544 };
	struct position position;

	(void)state;
	position_clear(&position, SIDE_X);

	const struct ultimate game = ultimate_read(&position);

	for (unsigned length = 1; length <= ROWS(known); length++)
		assert_int_equal(sequences(&game, length), known[length - 1]);
}

/* A character for each small board: won by X or O, drawn, empty, or with two x in a row. */
static struct survey
survey_of(const char *parts, unsigned last_number, struct position *position)
{
	static const char kinds[] = "XO=.x";
	static const char *const fills[] = { "XXX......", "OOO......", "XOXXOOOXX", ".........",
		                             "XX......." };
	struct survey survey;

	position_clear(position, SIDE_X);
	for (unsigned cell = 0; cell < BOARD_MOST_CELLS; cell++) {
		const char mark = fills[strchr(kinds, parts[cell / 9]) - kinds][cell % 9];

		position->cells[cell] = mark == 'X' ? SIDE_X : mark == 'O' ? SIDE_O : SIDE_NONE;
	}
	position->last = (uint8_t)board_cell(&ultimate_board, last_number);
	ultimate_board.survey(position, &survey);
	return survey;
}

static void
closed_board_frees_the_next_move(void **state)
{
	struct position position;
	struct survey survey = survey_of("X=O......", 21, &position);

	(void)state;
	assert_int_equal(survey.move_count, 6 * 9);
	assert_int_equal(survey_of("X=O......", 22, &position).move_count, 6 * 9);
	assert_true(survey.parts[1].closed);
	assert_int_equal(survey.parts[1].winner, SIDE_NONE);

	survey = survey_of("X=O......", 25, &position);
	assert_int_equal(survey.move_count, 9);
	assert_int_equal(ultimate_board.number(survey.moves[0]), 51);
}

static void
game_ends_by_a_line_or_for_want_of_a_move(void **state)
{
	static const struct {
		const char *parts;
		enum result result;
	} rows[] = {
		{ "XXX......", RESULT_X_WON }, { "O.XXO...O", RESULT_O_WON },
		{ "X=X......", RESULT_OPEN }, /* a drawn board counts for neither */
		{ "===......", RESULT_OPEN },  { "XOXXOOOXX", RESULT_DRAW },
		{ "XX=X====X", RESULT_DRAW }, /* more boards is no win */
	};
	struct position position;

	(void)state;
	for (size_t i = 0; i < ROWS(rows); i++) {
		const struct survey survey = survey_of(rows[i].parts, 11, &position);

		assert_int_equal(survey.result, rows[i].result);
		assert_int_equal(survey.move_count > 0, rows[i].result == RESULT_OPEN);
		assert_int_equal(survey.parts[0].winning,
		                 result_winner(rows[i].result) != SIDE_NONE);
	}
}

static void
searchers_take_a_win_in_one(void **state)
{
	struct position position;

	(void)state;
	survey_of("XXx......", 11, &position);
	for (enum skill skill = SKILL_MEDIUM; skill < SKILL_COUNT; skill++)
		assert_int_equal(ultimate_board.number(ultimate_board.choose(
					 &position, skill, &(struct effort){ 0 })),
		                 33);
}

/* 1, 0 or -1 for the side to move. */
static int
solve(const struct ultimate *game)
{
	uint8_t cells[BOARD_MOST_CELLS];
	const unsigned count = ultimate_moves(game, cells);
	const enum side winner = ultimate_winner(game);
	int best = count || winner == side_other(game->turn) ? -1 : winner == game->turn;

	for (unsigned i = 0; i < count && best < 1; i++) {
		struct ultimate next = *game;

		ultimate_play(&next, cells[i] / GRID_CELLS, cells[i] % GRID_CELLS);

		const int worth = -solve(&next);

		best = worth > best ? worth : best;
	}
	return best;
}

static unsigned
squares_left(struct ultimate game)
{
	uint8_t cells[BOARD_MOST_CELLS];

	ultimate_send(&game, GRID_FULL);
	return ultimate_moves(&game, cells);
}

static void
hard_plays_endgames_perfectly(void **state)
{
	struct effort effort = { .rng = { 7 } };

	(void)state;
	for (int endgames = 0; endgames < 100;) {
		struct game game;

		game_start(&game, board_named("ultimate"), endgames % 2 ? TIE_MOST_PARTS : TIE_BUST,
		           SIDE_X);
		while (squares_left(ultimate_read(&game.position)) > 11) {
			assert_int_equal(game_moves_left(&game), 0);
			assert_true(game_play(
				&game, ultimate_board.choose(&game.position, SKILL_EASY, &effort),
				&effort.rng));
		}
		if (game.result != RESULT_OPEN)
			continue;

		const struct ultimate before = ultimate_read(&game.position);

		assert_true(game_play(&game,
		                      ultimate_board.choose(&game.position, SKILL_HARD, &effort),
		                      &effort.rng));

		const struct ultimate after = ultimate_read(&game.position);

		assert_int_equal(-solve(&after), solve(&before));
		assert_int_equal(game.busts, 0);
		endgames++;
	}
}

/* Counted here from the cells, apart from the rules' own bits. */
static void
most_boards_win_only_under_that_rule(void **state)
{
	struct rng rng = { 3 };
	unsigned won_so = 0;

	(void)state;
	for (int games = 0; games < 300; games++) {
		struct game plain;
		struct game counted;
		struct survey survey;
		int lead = 0;

		game_start(&plain, board_named("ultimate"), TIE_DRAW, SIDE_X);
		game_start(&counted, board_named("ultimate"), TIE_MOST_PARTS, SIDE_X);
		while (plain.result == RESULT_OPEN) {
			const unsigned cell =
				board_any_move(&ultimate_board, &plain.position, &rng);

			assert_true(game_apply(&plain, cell) && game_apply(&counted, cell));
		}
		game_survey(&plain, &survey);
		for (size_t part = 0; part < GRID_CELLS; part++)
			lead += (survey.parts[part].winner == SIDE_X) -
			        (survey.parts[part].winner == SIDE_O);
		assert_int_equal(counted.result, plain.result != RESULT_DRAW || !lead ? plain.result
		                                 : lead > 0                           ? RESULT_X_WON
		                                            : RESULT_O_WON);
		assert_int_equal(game_is_won_on_parts(&counted), counted.result != plain.result);
		won_so += counted.result != plain.result;
	}
	assert_in_range(won_so, 20, 100);
}

/* Where there is no AVX2, this still shows that updated sums equal fresh ones. */
static void
kernels_agree_exactly_and_updates_do_not_drift(void **state)
{
	const struct network *network = &network_trained;
	struct rng rng = { 5 };
	struct sums updated;

	(void)state;
	network_clear(network, &updated);
	for (int games = 0; games < 20; games++) {
		struct ultimate game = { .in_play = GRID_FULL, .most_parts_win = games % 2 };
		uint8_t cells[BOARD_MOST_CELLS];

		for (unsigned count; (count = ultimate_moves(&game, cells));) {
			const unsigned cell = cells[rng_below(&rng, count)];
			struct inputs inputs = inputs_of_marks(&game, game.turn);
			struct sums fresh;

			inputs_add_sending(&inputs, &game);
			network_clear(network, &fresh);
			kernel_portable.update(network, &fresh, &inputs, &fresh);
			kernel_fastest()->update(network, &updated, &inputs, &updated);
			assert_memory_equal(fresh.wide, updated.wide, sizeof fresh.wide);
			assert_true(network_value(network, &kernel_portable, &fresh,
			                          game.most_parts_win) ==
			            network_value(network, kernel_fastest(), &updated,
			                          game.most_parts_win));
			ultimate_play(&game, cell / GRID_CELLS, cell % GRID_CELLS);
		}
	}
}

static void
each_weaker_level_loses_to_the_next(void **state)
{
	struct effort effort = { .rng = { 9 } };

	(void)state;
	for (const enum skill *weaker = skill_ladder; weaker[1] != SKILL_HARD; weaker++) {
		int lead = 0;

		for (int games = 0; games < 40; games++) {
			struct game game;

			game_start(&game, board_named("ultimate"), TIE_DRAW,
			           games % 2 ? SIDE_O : SIDE_X);
			while (game.result == RESULT_OPEN)
				game_apply(&game, ultimate_board.choose(&game.position,
				                                        weaker[game.position.turn],
				                                        &effort));
			lead += (game.result == RESULT_O_WON) - (game.result == RESULT_X_WON);
		}
		assert_true(lead >= 10);
	}
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(move_counts_are_the_known_ones),
		cmocka_unit_test(closed_board_frees_the_next_move),
		cmocka_unit_test(game_ends_by_a_line_or_for_want_of_a_move),
		cmocka_unit_test(searchers_take_a_win_in_one),
		cmocka_unit_test(hard_plays_endgames_perfectly),
		cmocka_unit_test(most_boards_win_only_under_that_rule),
		cmocka_unit_test(kernels_agree_exactly_and_updates_do_not_drift),
		cmocka_unit_test(each_weaker_level_loses_to_the_next),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
