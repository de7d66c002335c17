/* Properties of pairing and standings, for every size of field. */
#include "common/base/rng.h"
#include "server/game/tournament/pairing.h"
#include "server/game/tournament/standings.h"
#include "tests/unit/test.h"

static uint16_t seeds[SCHEDULE_MOST_IN_KNOCK_OUT];

/* The entrants' numbers are not their seeds. */
static struct schedule
make(enum system system, size_t count)
{
	struct schedule schedule;

	for (size_t i = 0; i < count; i++)
		seeds[i] = (uint16_t)(3 * (count - i));
	schedule_make(&schedule, system, seeds, count);
	return schedule;
}

static size_t
seed_of(unsigned entrant, size_t count)
{
	return count - entrant / 3;
}

static void
round_robin_pairs_each_two_once_and_rests_each_once_at_most(void **state)
{
	(void)state;
	for (size_t count = 2; count <= SCHEDULE_MOST_IN_ROUND_ROBIN; count++) {
		const struct schedule schedule = make(SYSTEM_ROUND_ROBIN, count);
		const size_t rounds = count - !(count % 2);
		uint32_t met[SCHEDULE_MOST_IN_ROUND_ROBIN] = { 0 };
		uint32_t played_in[SCHEDULE_MOST_IN_ROUND_ROBIN] = { 0 };
		int firsts[SCHEDULE_MOST_IN_ROUND_ROBIN] = { 0 };

		assert_int_equal(schedule.count, count * (count - 1) / 2);
		for (const struct match *match = schedule.matches;
		     match < schedule.matches + schedule.count; match++) {
			for (size_t side = 0; side < 2; side++) {
				const size_t own = seed_of(match->sides[side], count);

				assert_true(match->round < rounds &&
				            !(played_in[own] >> match->round & 1));
				played_in[own] |= 1U << match->round;
				met[own] |= 1U << seed_of(match->sides[!side], count);
				firsts[own] += side ? -1 : 1;
			}
		}
		for (size_t own = 0; own < count; own++) {
			assert_int_equal(met[own] | 1U << own, (uint32_t)((1ULL << count) - 1));
			assert_in_range(firsts[own] + 1, 0, 2);
		}
	}
}

static void
knock_out_gives_byes_to_the_strongest_and_keeps_them_apart(void **state)
{
	(void)state;
	for (size_t count = 2; count <= SCHEDULE_MOST_IN_KNOCK_OUT; count++) {
		struct schedule schedule = make(SYSTEM_KNOCK_OUT, count);
		const size_t byes = schedule.count + 1 - count;
		size_t played = 0;

		assert_true(byes < count);
		for (const struct match *match = schedule.matches;
		     match < schedule.matches + schedule.count; match++)
			if (!match->round)
				assert_int_equal(match->decision == DECISION_BYE,
				                 seed_of(match->sides[0], count) < byes);
		for (size_t i = 0; i < schedule.count; i++) {
			const struct match *match = &schedule.matches[i];
			const size_t places = (schedule.count + 1U) >> match->round;

			if (match->decision != DECISION_OPEN)
				continue;
			played++;
			assert_null(schedule_feeder(&schedule, match, 0));
			/* If the stronger always wins, each round has just the strongest. */
			assert_true(seed_of(match->sides[0], count) < places &&
			            seed_of(match->sides[1], count) < places);
			schedule_decide(&schedule, SYSTEM_KNOCK_OUT, i, DECISION_PLAYED,
			                match->sides[1] > match->sides[0]);
		}
		assert_true(schedule_is_over(&schedule));
		assert_int_equal(played, count - 1);
	}
}

static void
level_knock_out_match_goes_to_deciders_and_then_the_lot(void **state)
{
	(void)state;
	assert_int_equal(schedule_step(SYSTEM_ROUND_ROBIN, &(struct match){ .games = 2 }, 2, 3),
	                 STEP_OVER);
	assert_int_equal(schedule_step(SYSTEM_KNOCK_OUT,
	                               &(struct match){ .games = 1, .halves = { 2, 0 } }, 2, 3),
	                 STEP_GAME);
	assert_int_equal(schedule_step(SYSTEM_KNOCK_OUT, &(struct match){ .games = 4 }, 2, 3),
	                 STEP_DECIDER);
	assert_int_equal(schedule_step(SYSTEM_KNOCK_OUT,
	                               &(struct match){ .games = 3, .halves = { 2, 4 } }, 2, 3),
	                 STEP_OVER);
	assert_int_equal(schedule_step(SYSTEM_KNOCK_OUT, &(struct match){ .games = 5 }, 2, 3),
	                 STEP_LOT);
	assert_int_equal(schedule_step(SYSTEM_KNOCK_OUT, &(struct match){ .games = 2 }, 2, 0),
	                 STEP_LOT);
}

static void
rank_results(const uint8_t (*results)[4], size_t result_count, struct standing *standings,
             uint16_t count, bool has_old_ranking)
{
	struct schedule schedule = { .count = (uint16_t)result_count };

	for (uint16_t i = 0; i < count; i++)
		standings[i] =
			(struct standing){ .entrant = i, .has_come = true, .score.draws = 1 };
	for (size_t i = 0; i < result_count; i++) {
		schedule.matches[i] = (struct match){ .sides = { results[i][0], results[i][1] },
			                              .halves = { results[i][2], results[i][3] } };
		standings[results[i][0]].score.halves += results[i][2];
		standings[results[i][1]].score.halves += results[i][3];
	}
	standings_rank(&(struct ranking){ SYSTEM_ROUND_ROBIN, &schedule, true, has_old_ranking },
	               standings, count);
}

static void
ties_go_by_head_to_head_and_then_sonneborn_berger(void **state)
{
	/* 0 and 1 are level, and 1 won their match. 2 and 3 are level and drew, and 3 took more
	 * from the leaders. */
	static const uint8_t direct[][4] = { { 0, 1, 1, 3 }, { 0, 2, 4, 0 }, { 0, 3, 3, 1 },
		                             { 1, 2, 2, 2 }, { 1, 3, 3, 1 }, { 2, 3, 2, 2 } };
	static const uint8_t weighed[][4] = { { 0, 1, 2, 2 }, { 0, 2, 4, 0 }, { 0, 3, 2, 2 },
		                              { 1, 2, 2, 2 }, { 1, 3, 4, 0 }, { 2, 3, 1, 3 } };
	/* 0 and 1 are level, and 0 won their match, although 1 took more from the leader. */
	static const uint8_t opposed[][4] = { { 0, 1, 3, 1 }, { 0, 2, 0, 4 }, { 0, 3, 2, 2 },
		                              { 1, 2, 4, 0 }, { 1, 3, 0, 4 }, { 2, 3, 4, 0 } };
	struct standing standings[4];

	(void)state;
	rank_results(opposed, ROWS(opposed), standings, 4, false);
	assert_true(standings[2].entrant == 0 && standings[3].entrant == 1 &&
	            standings[3].place == 4);
	assert_true(standings[2].quarters < standings[3].quarters);
	rank_results(direct, ROWS(direct), standings, 4, false);
	assert_true(standings[0].entrant == 1 && standings[1].entrant == 0 &&
	            standings[1].place == 2);
	assert_true(standings[2].place == 3 && standings[3].place == 3);
	rank_results(weighed, ROWS(weighed), standings, 4, false);
	assert_true(standings[0].entrant == 1 && standings[1].place == 2);
	assert_int_equal(standings[0].quarters, 2 * 8 + 2 * 3 + 4 * 5);
}

static void
tie_break_is_applied_again_to_those_still_level_but_not_by_the_old_ranking(void **state)
{
	/* 0, 1 and 2 have 4.5 points. Among them 0 and 1 have 2.5, and 0 won their match; but 1 has
	 * the better SB. */
	static const uint8_t results[][4] = { { 0, 1, 3, 1 }, { 0, 2, 2, 2 }, { 1, 2, 4, 0 },
		                              { 0, 3, 1, 3 }, { 1, 3, 4, 0 }, { 2, 3, 3, 1 },
		                              { 0, 4, 3, 1 }, { 1, 4, 0, 4 }, { 2, 4, 4, 0 },
		                              { 3, 4, 4, 0 } };
	struct standing standings[5];

	(void)state;
	rank_results(results, ROWS(results), standings, 5, false);
	assert_true(standings[0].entrant == 0 && standings[1].entrant == 1 &&
	            standings[2].entrant == 2);
	assert_true(standings[0].tie_break_count == 2 && standings[2].tie_break_count == 1);
	assert_true(standings[0].tie_breaks[0].quarters == 10 &&
	            standings[0].tie_breaks[1].quarters == 6);
	rank_results(results, ROWS(results), standings, 5, true);
	assert_true(standings[0].entrant == 1 &&
	            standings[0].tie_breaks[1].rule == BY_SONNEBORN_BERGER);
}

static void
no_show_ranks_below_one_who_lost(void **state)
{
	struct standing standings[] = { { .entrant = 0, .score.missed = 1 },
		                        { .entrant = 1 },
		                        { .entrant = 2, .score.losses = 9, .has_come = true } };

	(void)state;
	standings_rank(
		&(struct ranking){ SYSTEM_ARENA, &(struct schedule){ .count = 0 }, true, false },
		standings, ROWS(standings));
	assert_true(standings[0].entrant == 2 && standings[1].place == 3);
}

static void
near_ratings_pair_first_and_the_reach_grows(void **state)
{
	struct seeker seekers[] = { { .id = 1, .strength = 1200 },
		                    { .id = 2, .strength = 1900 },
		                    { .id = 3, .strength = 1300 },
		                    { .id = 4, .strength = 1240 } };
	struct pair pairs[2];

	(void)state;
	assert_int_equal(pairing_make(seekers, 4, false, pairs, 2), 1);
	assert_true(pairs[0].ids[0] == 1 && pairs[0].ids[1] == 4);
	assert_int_equal(pairing_make(seekers + 2, 2, false, pairs, 2), 0);
	seekers[2].waited_ms = 4500;
	assert_int_equal(pairing_make(seekers + 2, 2, false, pairs, 2), 1);
}

/* Each round, all are free at once, and whoever is left over has waited longer. */
static void
no_one_is_left_over_twice_running_or_meets_the_same_again(void **state)
{
	struct rng rng = { 1 };

	(void)state;
	for (size_t count = 3; count < 12; count++) {
		struct seeker people[12] = { 0 };

		for (int round = 0; round < 200; round++) {
			struct seeker seekers[12];
			struct pair pairs[6];

			for (size_t i = 0; i < count; i++) {
				assert_true(people[i].waited_ms <= 1);
				people[i].id = (int64_t)i + 1;
				people[i].strength = (int)rng_below(&rng, PAIRING_FIRST_REACH);
				seekers[i] = people[i];
				people[i].waited_ms++;
			}
			assert_int_equal(pairing_make(seekers, count, false, pairs, 6), count / 2);
			for (size_t i = 0; i < count / 2 * 2; i++) {
				struct seeker *own = &people[pairs[i / 2].ids[i % 2] - 1];

				assert_int_not_equal(own->waited_ms, 0);
				assert_int_not_equal(own->last_opponent,
				                     pairs[i / 2].ids[!(i % 2)]);
				own->last_opponent = pairs[i / 2].ids[!(i % 2)];
				own->waited_ms = 0;
			}
			for (size_t i = 0; i < count; i++)
				if (people[i].waited_ms)
					people[i].last_opponent = 0;
		}
	}
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(
			tie_break_is_applied_again_to_those_still_level_but_not_by_the_old_ranking),
		cmocka_unit_test(round_robin_pairs_each_two_once_and_rests_each_once_at_most),
		cmocka_unit_test(knock_out_gives_byes_to_the_strongest_and_keeps_them_apart),
		cmocka_unit_test(level_knock_out_match_goes_to_deciders_and_then_the_lot),
		cmocka_unit_test(ties_go_by_head_to_head_and_then_sonneborn_berger),
		cmocka_unit_test(no_show_ranks_below_one_who_lost),
		cmocka_unit_test(near_ratings_pair_first_and_the_reach_grows),
		cmocka_unit_test(no_one_is_left_over_twice_running_or_meets_the_same_again),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
