/* Home's counts, who is here, challenges, and playing the computer while waiting. */
#include "tests/unit/rig.h"

static void
home_is_pushed_every_ten_seconds_at_most(void **state)
{
	struct rig *rig = *state;
	struct guest *idler = rig_guest(rig);

	assert_contains(guest_screen(idler), "1 player is here.");
	guest_pick(rig_named(rig, "Alice"), "Quick match");
	for (int second = 0; second < 25; second++) {
		rig_guest(rig);
		rig_wait(rig, SECOND);
	}
	assert_int_equal(idler->pushes, 2);
	assert_true(idler->view->minor);
	assert_contains(guest_screen(idler),
	                "players are here. 1 player is waiting for a quick match.");
}

static void
wait_goes_on_behind_a_solo_game_which_is_there_afterwards(void **state)
{
	struct rig *rig = *state;
	struct guest *alice = rig_named(rig, "Alice");
	struct guest *bob = rig_named(rig, "Bob");

	guest_pick(alice, "Quick match");
	guest_pick(alice, "Play the computer");
	guest_pick(alice, "Easy");
	guest_pick(alice, "Alice (X) starts");
	guest_pick(alice, "Put X on 5");
	assert_contains(guest_screen(alice), "still waiting");
	assert_string_equal(alice->view->address, "waiting=classic");

	guest_pick(bob, "Quick match");
	assert_int_equal(alice->view->table->mode, MODE_QUICK);
	assert_string_equal(alice->view->alert, "Your opponent is here");
	rig_think(rig); /* too late: that game is set aside */
	rig_pass(rig, 0);
	rig_restart(rig, SECOND);
	guest_return(alice);
	guest_pick(alice, "End the game");
	guest_pick(alice, "Yes, resign");
	assert_int_equal(alice->view->table->mode, MODE_SOLO);
	assert_int_equal(alice->view->table->board->cells[4], MARK_X);
	rig_think(rig);
	rig_pass(rig, 0);
	assert_int_equal(alice->view->table->move, 3);
}

static void
same_two_are_not_matched_twice_running_while_others_play(void **state)
{
	struct rig *rig = *state;
	struct guest *alice;
	struct guest *bob;
	struct guest *others[2];

	rig_strangers(rig, &others[0], &others[1]);
	rig_strangers(rig, &alice, &bob);
	rig_play(alice, bob, "14253");
	guest_pick(alice, "End the game");
	guest_pick(bob, "End the game");
	guest_pick(alice, "Quick match");
	guest_pick(bob, "Quick match");
	assert_int_equal(bob->view->screen, SCREEN_QUEUE);
	rig_wait(rig, (int64_t)6 * SECOND);
	assert_int_equal(bob->view->screen, SCREEN_GAME);
}

static void
list_leaves_out_the_nameless_the_hidden_and_private_opponents(void **state)
{
	struct rig *rig = *state;
	struct guest *alice;
	struct guest *bob;
	struct guest *carol = rig_named(rig, "Carol");
	struct guest *visitor = rig_guest(rig);

	rig_friends(rig, &alice, &bob);
	guest_pick(rig_guest(rig), "Play now");
	guest_pick(visitor, "Who is here");
	assert_int_equal(visitor->view->sheets[0]->n_rows, 3);
	assert_contains(guest_screen(visitor), "|none|playing\n3|Bob");
	guest_pick(carol, "Who is here");
	guest_pick(carol, "Keep me off the list");
	rig_wait(rig, (int64_t)2 * SECOND);
	assert_null(strstr(guest_screen(visitor), "Carol"));
	rig_restart(rig, SECOND);
	guest_return(carol);
	guest_pick(carol, "Who is here");
	assert_non_null(guest_offer(carol, "Show me on the list"));
}

static void
challenge_waits_for_a_game_to_end_and_opens_an_unrated_table(void **state)
{
	struct rig *rig = *state;
	struct guest *alice;
	struct guest *bob;
	struct guest *carol = rig_guest(rig);

	rig_strangers(rig, &alice, &bob);
	guest_pick(carol, "Who is here");
	assert_false(guest_answer(carol, "Challenge Bob", "Carol", NULL));
	assert_int_equal(bob->view->screen, SCREEN_GAME);
	assert_contains(guest_screen(bob),
	                "challenges you. You can answer when this game is over.");
	assert_null(guest_offer(bob, "Accept the challenge"));
	rig_play(alice, bob, "1");
	rig_wait(rig, (int64_t)50 * SECOND);
	rig_play(alice, bob, "4");
	rig_wait(rig, (int64_t)50 * SECOND);
	rig_play(alice, bob, "253");
	guest_pick(bob, "Accept the challenge");
	assert_contains(guest_screen(alice), "Bob has left.");
	guest_pick(carol, "Carol (X) starts");
	assert_int_equal(bob->view->table->seats[0]->rating, 0);
	rig_play(carol, bob, "14253");
	guest_pick(carol, "End the game");
	guest_pick(carol, "My record");
	guest_pick(carol, "Head-to-head");
	guest_pick(carol, "Challenge Bob");
	guest_pick(carol, "Back");
	assert_int_equal(carol->view->screen, SCREEN_RIVALS);
	assert_contains(guest_screen(bob), "The challenge is withdrawn.");
}

static void
every_end_of_a_challenge_is_said(void **state)
{
	struct rig *rig = *state;
	struct guest *alice = rig_named(rig, "Alice");
	struct guest *bob = rig_named(rig, "Bob");

	guest_pick(alice, "Who is here");
	guest_pick(alice, "Challenge Bob");
	assert_string_equal(bob->view->alert, "You are challenged");
	rig_wait(rig, LIMIT_CHALLENGE);
	assert_contains(guest_screen(alice), "has lapsed");
	assert_contains(guest_screen(bob), "has lapsed");
	guest_pick(alice, "Challenge Bob");
	guest_pick(bob, "Decline the challenge");
	assert_contains(guest_screen(alice), "Your challenge is declined.");
	guest_pick(alice, "Challenge Bob");
	guest_disconnect(bob);
	rig_wait(rig, LIMIT_BLINK);
	assert_contains(guest_screen(alice), "has gone");
}

static void
player_refuses_one_challenger_or_all(void **state)
{
	struct rig *rig = *state;
	struct guest *alice = rig_named(rig, "Alice");
	struct guest *bob = rig_named(rig, "Bob");

	guest_pick(alice, "Who is here");
	guest_pick(alice, "Challenge Bob");
	guest_pick(bob, "Refuse all from Alice");
	guest_answer(alice, "Challenge Bob", NULL, NULL);
	assert_string_equal(alice->refusal, "Sorry: Bob is not taking challenges.");
	guest_pick(bob, "Who is here");
	guest_pick(bob, "Forgive those I refused");
	guest_pick(bob, "Refuse all challenges");
	assert_int_equal(guest_answer(alice, "Challenge Bob", NULL, NULL), CAUSE_NOT_OFFERED);
	guest_pick(bob, "Take challenges");
	rig_cross(alice, "Challenge Bob", bob, "Challenge Alice");
	assert_int_equal(alice->view->screen, SCREEN_WHO_STARTS);
	assert_int_equal(bob->view->screen, SCREEN_WHO_STARTS);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(home_is_pushed_every_ten_seconds_at_most),
		RIG_TEST(wait_goes_on_behind_a_solo_game_which_is_there_afterwards),
		RIG_TEST(same_two_are_not_matched_twice_running_while_others_play),
		RIG_TEST(list_leaves_out_the_nameless_the_hidden_and_private_opponents),
		RIG_TEST(challenge_waits_for_a_game_to_end_and_opens_an_unrated_table),
		RIG_TEST(every_end_of_a_challenge_is_said),
		RIG_TEST(player_refuses_one_challenger_or_all),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
