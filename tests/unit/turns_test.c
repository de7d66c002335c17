/* The queue for the computer's time. */
#include "server/turns.h"
#include "tests/unit/test.h"

static void
one_asker_waits_for_one_of_a_crowd_and_each_keeps_their_order(void **state)
{
	struct turns turns = { 0 };
	struct turn crowd[100] = { 0 };
	struct turn lone = { 0 };

	(void)state;
	for (size_t i = 0; i < ROWS(crowd); i++)
		turns_add(&turns, 1, &crowd[i]);
	turns_add(&turns, 2, &lone);
	assert_ptr_equal(turns_take(&turns), &crowd[0]);
	assert_ptr_equal(turns_take(&turns), &lone);
	for (size_t i = 1; i < ROWS(crowd); i++)
		assert_ptr_equal(turns_take(&turns), &crowd[i]);
	assert_null(turns_take(&turns));
}

static void
what_can_wait_goes_after_its_askers_own_but_keeps_their_turn(void **state)
{
	struct turns turns = { 0 };
	struct turn reviews[] = { { .can_wait = true }, { .can_wait = true } };
	struct turn moves[2] = { 0 };

	(void)state;
	turns_add(&turns, 1, &reviews[0]);
	turns_add(&turns, 1, &moves[0]);
	turns_add(&turns, 1, &moves[1]);
	turns_add(&turns, 2, &reviews[1]);
	assert_ptr_equal(turns_take(&turns), &moves[0]);
	assert_ptr_equal(turns_take(&turns), &reviews[1]);
	turns_remove(&turns, &moves[1]);
	assert_ptr_equal(turns_take(&turns), &reviews[0]);
	assert_null(turns_take(&turns));
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(one_asker_waits_for_one_of_a_crowd_and_each_keeps_their_order),
		cmocka_unit_test(what_can_wait_goes_after_its_askers_own_but_keeps_their_turn),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
