/* The runner's verdicts, checked against simulated players whose true strengths are known. */
#include <math.h>

#include "client/bot/ratings.h"
#include "client/bot/sprt.h"
#include "common/base/rng.h"
#include "tests/unit/test.h"

enum { USUAL_TRIALS = 2000, MOST_GAMES = 20000, ENTRANTS = 6 };

static double
draw_share(struct rng *rng)
{
	return (double)(rng_next(rng) >> 11) / 0x1p53;
}

/* Returns half points. `draws` is the share of draws between equals. */
static unsigned
play(struct rng *rng, double expected, double draws)
{
	const double drawn = draws * 2 * fmin(expected, 1 - expected);
	const double luck = draw_share(rng);

	return luck < drawn ? 1 : luck < expected + drawn / 2 ? 2 : 0;
}

static const struct setting {
	double low, high, draws;
	double bias; /* how much of a point an opening may give to the side that starts */
} settings[] = {
	{ 0, 10, 0.2, 0.2 }, { 0, 20, 0, 0 },     { 0, 20, 0.9, 0 },
	{ 0, 50, 0.2, 0.4 }, { -50, 50, 0.2, 0 }, { 0, 200, 0.1, 0.2 },
};

static struct sprt
try_sprt(struct rng *rng, const struct setting *setting, double truth)
{
	struct sprt sprt = { .low = setting->low, .high = setting->high };

	for (unsigned game = 1; !sprt.verdict && game < MOST_GAMES; game += 2) {
		const double edge = setting->bias * draw_share(rng);

		sprt_add(&sprt, game + 1, play(rng, elo_expected(truth) - edge, setting->draws),
		         false);
		sprt_add(&sprt, game, play(rng, elo_expected(truth) + edge, setting->draws), false);
	}
	sprt_clear(&sprt);
	return sprt;
}

static void
sprt_errs_once_in_twenty_at_each_bound(void **state)
{
	const char *wanted = getenv("SPRT_TRIALS");
	const long trials = wanted ? strtol(wanted, NULL, 10) : USUAL_TRIALS / 4;
	struct rng rng = { 1 };

	(void)state;
	for (const struct setting *each = settings; each < settings + ROWS(settings); each++) {
		double passed = 0;
		double failed = 0;
		double games = 0;

		for (long trial = 0; trial < trials; trial++) {
			const struct sprt at_low = try_sprt(&rng, each, each->low);
			const struct sprt at_high = try_sprt(&rng, each, each->high);

			passed += (at_low.verdict == SPRT_HIGH) / (double)trials;
			failed += (at_high.verdict == SPRT_LOW) / (double)trials;
			games += (at_low.games + at_high.games) / (2.0 * (double)trials);
		}
		print_message("%g,%g with %.0f%% draws: %.1f%% wrongly pass, %.1f%% wrongly fail, "
		              "in %.0f games\n",
		              each->low, each->high, 100 * each->draws, 100 * passed, 100 * failed,
		              games);
		/* The margin is three standard errors of the simulation itself. */
		assert_true(fmax(passed, failed) < 0.05 + 3 * sqrt(0.05 * 0.95 / (double)trials));
		assert_true(fmin(passed, failed) > 0.001);
	}
}

static void
sprt_takes_games_in_order_and_no_evidence_from_repeats(void **state)
{
	struct sprt sprt = { .low = 0, .high = 20 };

	(void)state;
	for (unsigned game = 2; game <= 2 * SPRT_MOST_REPEATS; game++)
		sprt_add(&sprt, game, 2, game > 2);
	assert_int_equal(sprt.games, 0);
	sprt_add(&sprt, 1, 2, false);
	assert_int_equal(sprt.verdict, SPRT_STUCK);
	sprt_clear(&sprt);
}

static void
repeats_do_not_narrow_an_interval(void **state)
{
	const struct elo_estimate two = elo_score((struct elo_record){ .won = 1, .lost = 1 });
	const struct elo_estimate many =
		elo_score((struct elo_record){ .won = 50, .lost = 50, .repeats = 98 });

	(void)state;
	assert_true(fabs(two.low - many.low) < 1e-9 && fabs(two.high - many.high) < 1e-9);
}

static void
league_intervals_hold_the_true_ratings(void **state)
{
	static const double truths[ENTRANTS] = { -350, -150, -20, 20, 100, 400 };
	struct rng rng = { 2 };
	double held = 0;

	(void)state;
	for (int trial = 0; trial < USUAL_TRIALS; trial++) {
		struct elo_record records[ENTRANTS * ENTRANTS] = { 0 };
		struct elo_estimate ratings[ENTRANTS];

		for (size_t i = 0; i < ROWS(records) * 10; i++) {
			const size_t pair = i % ROWS(records);
			const unsigned halves = play(
				&rng,
				elo_expected(truths[pair / ENTRANTS] - truths[pair % ENTRANTS]),
				0.1);

			++*(halves == 2 ? &records[pair].won
			    : halves    ? &records[pair].drawn
			                : &records[pair].lost);
		}
		ratings_fit(records, ENTRANTS, ratings);
		for (size_t i = 0; i < ENTRANTS; i++)
			held += ratings[i].low < truths[i] && truths[i] < ratings[i].high;
	}
	held /= USUAL_TRIALS * ENTRANTS;
	print_message("%.1f%% of the intervals hold the truth\n", 100 * held);
	assert_true(held > 0.94 && held < 0.985);
}

static void
league_in_which_the_stronger_always_wins_is_rated_in_order(void **state)
{
	enum { MANY = 40 };
	static struct elo_record records[MANY * MANY];
	struct elo_estimate ratings[MANY];

	(void)state;
	for (size_t i = 0; i < ROWS(records); i++)
		records[i].won = 1000;
	ratings_fit(records, MANY, ratings);
	for (size_t i = 1; i < MANY; i++)
		assert_true(ratings[i].middle < ratings[i - 1].middle && isfinite(ratings[i].low));
	assert_true(fabs(ratings[0].middle + ratings[MANY - 1].middle) < 1);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(sprt_errs_once_in_twenty_at_each_bound),
		cmocka_unit_test(sprt_takes_games_in_order_and_no_evidence_from_repeats),
		cmocka_unit_test(repeats_do_not_narrow_an_interval),
		cmocka_unit_test(league_intervals_hold_the_true_ratings),
		cmocka_unit_test(league_in_which_the_stronger_always_wins_is_rated_in_order),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
