/* What is said, and what is done, when ratings are at stake and when actions cross. */
#include "tests/unit/rig.h"

static void
a_rated_game_shows_the_ratings_and_then_the_change(void **state)
{
	struct guest *alice;
	struct guest *bob;

	rig_strangers(*state, &alice, &bob);
	assert_contains(guest_screen(bob), "Rated: Alice 1500?, Bob 1500?.");
	rig_play(alice, bob, alice->view->table->turn == MARK_X ? "14253" : "415293");
	assert_contains(guest_screen(alice), "Your rating: 1662 (+162).");
	assert_contains(guest_screen(bob), "Your rating: 1338 (-162).");
	assert_null(strstr(guest_screen(bob), "Congratulations"));
	rig_restart(*state, SECOND);
	guest_return(alice);
	assert_contains(guest_screen(alice), "Your rating: 1662 (+162).");
}

static void
a_resignation_that_was_promised_not_to_count_does_not(void **state)
{
	struct guest *alice;
	struct guest *bob;

	rig_strangers(*state, &alice, &bob);

	struct guest *first = alice->view->table->turn == MARK_X ? alice : bob;
	struct guest *second = first == alice ? bob : alice;

	rig_play(alice, bob, "5");
	guest_pick(first, "End the game");
	guest_pick(second, second == alice ? "Put X on 1" : "Put O on 1");
	guest_pick(first, "Yes, resign");
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM ratings"), 0);
}

static void
resign_and_stay_keeps_the_table_and_its_score(void **state)
{
	struct guest *alice;
	struct guest *bob;

	rig_friends(*state, &alice, &bob);
	guest_pick(alice, "Alice (X) starts");
	rig_play(alice, bob, "51");
	guest_pick(bob, "End the game");
	guest_pick(bob, "Resign and stay");
	assert_non_null(guest_offer(bob, "Play again?"));
	assert_int_equal(bob->view->table->seats[0]->wins, 1);
	assert_null(strstr(guest_screen(bob), "Not rated"));
}

static void
a_phrase_that_crosses_a_rematch_is_said(void **state)
{
	struct guest *alice;
	struct guest *bob;

	rig_strangers(*state, &alice, &bob);
	rig_play(alice, bob, alice->view->table->turn == MARK_X ? "14253" : "415293");
	guest_pick(bob, "Play again?");
	rig_cross(alice, "Play again?", bob, "Good game");
	assert_int_equal(bob->cause, CAUSE_UNSPECIFIED);
	assert_contains(guest_screen(alice), "Good game");
}

static void
a_request_that_lapses_is_mentioned(void **state)
{
	struct guest *alice;
	struct guest *bob;

	rig_friends(*state, &alice, &bob);
	guest_pick(alice, "Alice (X) starts");
	rig_play(alice, bob, "5");
	guest_pick(alice, "Restart");
	rig_play(alice, bob, "1");
	assert_contains(guest_screen(alice), "Your request to restart has lapsed.");
}

static void
requests_outlast_a_restart(void **state)
{
	struct guest *alice;
	struct guest *bob;

	rig_friends(*state, &alice, &bob);
	guest_pick(alice, "Alice (X) starts");
	guest_pick(alice, "Restart");
	rig_restart(*state, SECOND);
	guest_return(alice);
	guest_return(bob);
	guest_pick(bob, "Decline restart");
	rig_play(alice, bob, "14253");
	guest_pick(alice, "Play again?");
	rig_restart(*state, SECOND);
	guest_return(bob);
	assert_contains(guest_screen(bob), "Alice wants to play again.");
	guest_pick(bob, "Play again?");
	assert_int_equal(bob->view->screen, SCREEN_WHO_STARTS);
}

static void
play_now_remembers_the_rules_of_each_board(void **state)
{
	struct guest *alice = rig_solo(*state);

	guest_pick(alice, "End the game");
	rig_restart(*state, SECOND);
	guest_return(alice);
	guest_pick(alice, "Play now");
	assert_int_equal(alice->view->table->rules->level, LEVEL_HARD);
	guest_pick(alice, "End the game");
	guest_pick(alice, "Play Ultimate");
	assert_int_equal(alice->view->table->rules->level, LEVEL_MEDIUM);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(a_rated_game_shows_the_ratings_and_then_the_change),
		RIG_TEST(a_resignation_that_was_promised_not_to_count_does_not),
		RIG_TEST(resign_and_stay_keeps_the_table_and_its_score),
		RIG_TEST(a_phrase_that_crosses_a_rematch_is_said),
		RIG_TEST(a_request_that_lapses_is_mentioned),
		RIG_TEST(requests_outlast_a_restart),
		RIG_TEST(play_now_remembers_the_rules_of_each_board),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
