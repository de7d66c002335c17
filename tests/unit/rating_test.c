/* Ratings, as games between two people change them. */
#include "tests/unit/rig.h"

#include "server/game/glicko.h"

static void
win(struct guest *winner, struct guest *loser)
{
	rig_play(winner, loser,
	         guest_offer(winner, "Put X on 1") || guest_offer(winner, "Put O on 1") ? "14253"
	                                                                                : "415293");
	rig_cross(winner, "Play again?", loser, "Play again?");
}

static void
check_rating(struct rig *rig, int64_t player, struct glicko expected)
{
	struct rating_row row;

	assert_true(store_read_rating(rig->store, player, 0, &row));
	assert_float_equal(row.rating, expected.rating, 0.01);
	assert_float_equal(row.deviation, expected.deviation, 0.01);
}

static struct glicko
after(struct glicko player, struct glicko opponent, double score)
{
	return glicko_rate(player, &(struct glicko_game){ opponent, score }, 1);
}

/* Alice wins a game, and `days` later Bob does. */
static void
check_upset(struct rig *rig, int days)
{
	const struct glicko high = glicko_rest(after(glicko_newcomer, glicko_newcomer, 1), days);
	const struct glicko low = glicko_rest(after(glicko_newcomer, glicko_newcomer, 0), days);
	struct guest *alice;
	struct guest *bob;

	rig_strangers(rig, &alice, &bob);
	win(alice, bob);
	rig->now.unix_time += (int64_t)days * (DAY / SECOND);
	win(bob, alice);
	check_rating(rig, 1, after(high, low, 0));
	check_rating(rig, 2, after(low, high, 1));
}

static void
each_is_rated_against_the_other(void **state)
{
	check_upset(*state, 0);
}

static void
rest_days_make_a_rating_less_sure(void **state)
{
	check_upset(*state, 200);
}

static void
one_game_under_a_wrong_date_does_not_stop_the_ratings(void **state)
{
	struct rig *rig = *state;
	struct guest *alice;
	struct guest *bob;

	rig_strangers(rig, &alice, &bob);
	rig->now.unix_time += (int64_t)365 * (DAY / SECOND);
	win(alice, bob);
	rig->now.unix_time -= (int64_t)365 * (DAY / SECOND);
	for (int day = 0; day < 2 * LIMIT_RATED_DAILY; day++) {
		rig->now.unix_time += DAY / SECOND;
		win(alice, bob);
	}
	assert_int_equal(rig_count(rig, "SELECT sum(rated) FROM results"),
	                 1 + 2 * LIMIT_RATED_DAILY);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(each_is_rated_against_the_other),
		RIG_TEST(rest_days_make_a_rating_less_sure),
		RIG_TEST(one_game_under_a_wrong_date_does_not_stop_the_ratings),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
