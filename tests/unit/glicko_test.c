#include "tests/unit/test.h"

#include <math.h>

#include "server/game/glicko.h"

static void
glickmans_example(void **state)
{
	const struct glicko_game games[] = { { { 1400, 30, 0.06 }, 1 },
		                             { { 1550, 100, 0.06 }, 0 },
		                             { { 1700, 300, 0.06 }, 0 } };
	const struct glicko after =
		glicko_rate((struct glicko){ 1500, 200, 0.06 }, games, ROWS(games));

	(void)state;
	assert_int_equal(lround(after.rating * 1e4), 14640507);
	assert_int_equal(lround(after.deviation * 1e4), 1515165);
	assert_int_equal(lround(after.volatility * 1e6), 59996);
}

static void
games_settle_a_rating_and_rest_unsettles_it(void **state)
{
	struct glicko player = glicko_newcomer;

	(void)state;
	assert_true(glicko_is_provisional(player));
	for (int i = 0; i < 20; i++)
		player = glicko_rate(player, &(struct glicko_game){ { 1500, 80, 0.06 }, 0.5 }, 1);
	assert_false(glicko_is_provisional(player));
	assert_true(glicko_is_provisional(glicko_rest(player, 365)));
	assert_int_equal((int)glicko_rest(player, 1e6).deviation, 350);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(glickmans_example),
		cmocka_unit_test(games_settle_a_rating_and_rest_unsettles_it),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
