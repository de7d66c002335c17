/* Who is notified of what, and when they are not. */
#include "tests/unit/rig.h"

static void
subscribe(struct guest *guest, const char *endpoint)
{
	guest_subscribe(guest, endpoint);
	rig_pass(guest->rig, 0);
	assert_string_equal(guest->refusal, "");
	assert_int_equal(guest->view->push->on, *endpoint != '\0');
}

static void
set_sight(struct guest *guest, Sight sight)
{
	guest_set_sight(guest, sight);
	rig_pass(guest->rig, 0);
}

/* Bob has moved and subscribed, on a page that is in sight. */
static void
begin(struct rig *rig, struct guest **alice, struct guest **bob)
{
	rig->settings.push_key = "key";
	rig_slow_friends(rig, alice, bob);
	set_sight(*bob, SIGHT_SHOWN);
	guest_pick(*bob, "Put O on 5");
	subscribe(*bob, "phone");
}

/* Exactly that has been sent since the last call; or with NULL, nothing. */
static void
expect(struct rig *rig, const char *text)
{
	assert_int_equal(rig->notifications, text != NULL);
	if (text)
		assert_string_equal(rig->notification, text);
	rig->notifications = 0;
}

static void
notifications_are_offered_after_the_first_slow_move_or_invite(void **state)
{
	struct rig *rig = *state;
	struct guest *alice;
	struct guest *bob;

	rig_slow_friends(rig, &alice, &bob);
	alice->sight = bob->sight = SIGHT_SHOWN;
	guest_return(alice);
	assert_null(alice->view->push);
	rig->settings.push_key = "key";
	guest_return(alice);
	assert_string_equal(alice->view->push->key, "key");
	guest_open_game(bob);
	assert_null(bob->view->push);
	guest_subscribe(bob, "phone");
	rig_pass(rig, 0);
	assert_int_equal(bob->cause, CAUSE_NOT_OFFERED);
	guest_pick(bob, "Put O on 5");
	assert_non_null(bob->view->push);
}

static void
none_comes_for_what_a_window_in_sight_shows(void **state)
{
	struct rig *rig = *state;
	struct guest *alice;
	struct guest *bob;

	begin(rig, &alice, &bob);
	rig_play(alice, bob, "12");
	guest_pick(bob, "Leave it for now");
	guest_pick(alice, "Put X on 8");
	expect(rig, NULL);

	guest_open_game(bob);
	guest_pick(bob, "Put O on 4");
	guest_pick(bob, "Leave it for now");
	guest_pick(bob, "Leaderboard");
	guest_pick(alice, "Put X on 6");
	expect(rig, "Your move: It is your move against Alice. 3 days left.");
	guest_visit(bob, rig->notified_route);
	rig_pass(rig, 0);
	guest_pick(bob, "Put O on 9");

	set_sight(bob, SIGHT_HIDDEN);
	guest_pick(alice, "End the game");
	guest_pick(alice, "Resign and stay");
	expect(rig, "The game is over: Alice resigned. You win!");
	assert_int_equal(rig_count(rig, "SELECT o_is_put_away FROM tables"), 0);
	alice->pushes = 0;
	set_sight(bob, SIGHT_SHOWN);
	assert_int_equal(rig_count(rig, "SELECT o_is_put_away FROM tables"), 1);
	assert_int_equal(alice->pushes, 0);
	guest_disconnect(bob);
	guest_pick(alice, "Good game");
	expect(rig, NULL);
	guest_pick(alice, "Play again?");
	expect(rig, "Play again?: Alice wants to play again.");
}

static void
result_that_home_has_no_room_for_is_notified(void **state)
{
	struct guest *alice;
	struct guest *bob;

	begin(*state, &alice, &bob);
	for (int i = 0; i < 3; i++) {
		guest_pick(bob, "Leave it for now");
		guest_pick(bob, "Play now");
	}
	guest_pick(bob, "Leave it for now");
	guest_pick(alice, "End the game");
	guest_pick(alice, "Yes, resign");
	expect(*state, "The game is over: Your game with Alice is void, and does not count.");
}

static void
reminder_comes_once_and_only_when_it_is_saved(void **state)
{
	struct rig *rig = *state;
	struct guest *alice;
	struct guest *bob;

	begin(rig, &alice, &bob);
	guest_disconnect(bob);
	rig->commits_fail = true;
	assert_int_equal(guest_answer(alice, "Put X on 1", NULL, NULL), CAUSE_STORE_FAILED);
	expect(rig, NULL);
	rig->commits_fail = false;
	guest_pick(alice, "Put X on 1");
	expect(rig, "Your move: It is your move against Alice. 3 days left.");
	guest_disconnect(alice);

	rig_wait(rig, 3 * DAY - LIMIT_REMINDER - SECOND);
	rig->commits_fail = true;
	rig_wait(rig, MINUTE);
	expect(rig, NULL);
	rig->commits_fail = false;
	rig_wait(rig, 2LL * SECOND);
	expect(rig, "Time is running out: It is your move against Alice. 4 hours left.");
	rig_restart(rig, DAY);
	rig_wait(rig, LIMIT_REMINDER + MINUTE);
	expect(rig, "The game is over: You ran out of time. Alice wins.");
}

static void
each_challenger_is_heard_from_once_until_it_is_seen(void **state)
{
	struct rig *rig = *state;
	struct guest *alice;
	struct guest *bob;

	begin(rig, &alice, &bob);
	rig_play(alice, bob, "1248");
	guest_pick(bob, "End the game");
	set_sight(bob, SIGHT_HIDDEN);
	for (int times = 0; times < 3; times++) {
		guest_open_rival(alice);
		guest_pick(alice, "Challenge to a game over days");
		guest_pick(alice, "Withdraw");
	}
	guest_open_rival(alice);
	guest_pick(alice, "Challenge Bob");
	expect(rig, "You are challenged: Alice challenges you to a game over days.");
	guest_pick(alice, "Back");
	set_sight(bob, SIGHT_SHOWN);
	set_sight(bob, SIGHT_HIDDEN);
	guest_pick(alice, "Challenge Bob");
	expect(rig, "You are challenged: Alice challenges you to play now.");
	rig_wait(rig, DAY);
	guest_open_rival(alice);
	guest_pick(alice, "Challenge to a game over days");
	expect(rig, "You are challenged: Alice challenges you to a game over days.");
}

static void
game_of_a_tournament_calls_an_entrant_who_is_not_looking(void **state)
{
	struct rig *rig = *state;
	struct guest *alice;
	struct guest *bob;

	begin(rig, &alice, &bob);
	guest_return(alice);
	guest_pick(alice, "Tournaments");
	guest_pick(alice, "Host a tournament");
	guest_pick(alice, "Round robin");
	guest_pick(alice, "Play in it");
	guest_return(bob);
	assert_false(guest_answer(bob, "Join with a code", NULL, alice->view->tournament->code));
	guest_disconnect(bob);
	rig_wait(rig, 2LL * SECOND);
	guest_pick(alice, "Start the tournament");
	rig_wait(rig, SECOND);
	expect(rig, "Your game has begun: You play Alice in the tournament, now.");
}

static void
subscription_ends_with_its_key_and_at_sign_out(void **state)
{
	static const char *const endings[][2] = { { "Sign out", "Yes, sign out" },
		                                  { "Get a new key", "Yes, get a new key" },
		                                  { "Delete me", "Yes, delete me" } };
	struct guest *alice;
	struct guest *bob;

	for (size_t i = 0; i < ROWS(endings); i++) {
		begin(*state, &alice, &bob);
		subscribe(bob, "");
		subscribe(bob, "tablet");
		subscribe(bob, "phone");
		assert_int_equal(rig_count(*state, "SELECT count(*) FROM subscriptions"), 1);
		guest_return(bob);
		guest_pick(bob, "My record");
		guest_pick(bob, endings[i][0]);
		guest_pick(bob, endings[i][1]);
		assert_int_equal(rig_count(*state, "SELECT count(*) FROM subscriptions"), 0);
	}
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(notifications_are_offered_after_the_first_slow_move_or_invite),
		RIG_TEST(none_comes_for_what_a_window_in_sight_shows),
		RIG_TEST(result_that_home_has_no_room_for_is_notified),
		RIG_TEST(reminder_comes_once_and_only_when_it_is_saved),
		RIG_TEST(each_challenger_is_heard_from_once_until_it_is_seen),
		RIG_TEST(game_of_a_tournament_calls_an_entrant_who_is_not_looking),
		RIG_TEST(subscription_ends_with_its_key_and_at_sign_out),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
