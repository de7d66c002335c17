/* What time does: move clocks, absences, downtime and expiry. */
#include "tests/unit/rig.h"

static void
clock_runs_while_away_and_loses_the_game(void **state)
{
	struct guest *alice;
	struct guest *bob;

	rig_strangers(*state, &alice, &bob);
	rig_play(alice, bob, alice->view->table->turn == MARK_X ? "513" : "51");
	guest_disconnect(bob);
	rig_wait(*state, 60 * SECOND - 1);
	assert_contains(guest_screen(alice),
	                "Bob is away.\nYou may claim the win in 60 s.\nBob (O) to move.");
	rig_wait(*state, 1);
	assert_contains(
		guest_screen(alice),
		"Bob ran out of time.\nYour rating: 1662 (+162).\nBob is away.\nAlice wins!");

	guest_pick(alice, "End the game");
	rig_wait(*state, LIMIT_IDLE_PARTED + MINUTE);
	assert_int_equal(house_census(((struct rig *)*state)->house).tables, 0);
}

static void
game_is_void_until_both_have_moved(void **state)
{
	struct guest *alice;
	struct guest *bob;

	rig_strangers(*state, &alice, &bob);
	rig_play(alice, bob, "5");
	rig_wait(*state, MINUTE);
	assert_int_equal(alice->view->table->outcome, OUTCOME_VOID);
	guest_pick(alice, "Play again?");
	guest_pick(bob, "Play again?");
	guest_pick(bob, "End the game");
	guest_pick(bob, "Yes, resign");
	assert_int_equal(alice->view->table->outcome, OUTCOME_VOID);
	guest_pick(alice, "End the game");
	assert_int_equal(rig_count(*state, "SELECT (SELECT count(*) FROM tallies) + (SELECT "
	                                   "count(*) FROM ratings) + count(*) FROM games"),
	                 0);
}

static void
win_may_be_claimed_after_a_minute_away(void **state)
{
	struct guest *alice;
	struct guest *bob;

	rig_friends(*state, &alice, &bob);
	guest_pick(alice, "Alice (X) starts");
	rig_play(alice, bob, "51");
	guest_disconnect(bob);
	rig_wait(*state, LIMIT_AWAY);
	assert_non_null(guest_offer(alice, "Claim the win"));
	guest_return(bob);
	assert_contains(guest_screen(alice), "Bob is back.");
	assert_null(guest_offer(alice, "Claim the win"));

	/* A wrong key is no return. */
	guest_disconnect(bob);
	bob->key[0] = bob->key[0] == '2' ? '3' : '2';
	rig_wait(*state, LIMIT_AWAY - 1);
	guest_return(bob);
	assert_int_equal(bob->cause, CAUSE_BAD_KEY);
	assert_null(guest_offer(alice, "Claim the win"));
	rig_wait(*state, 1);
	guest_pick(alice, "Claim the win");
	assert_int_equal(alice->view->table->outcome, OUTCOME_X_WON);
}

static void
downtime_counts_against_nobody(void **state)
{
	struct guest *alice;
	struct guest *bob;
	struct guest *host = rig_guest(*state);

	assert_false(guest_answer(host, "Invite a friend", "Mara", NULL));
	rig_strangers(*state, &alice, &bob);
	rig_play(alice, bob, "51");
	rig_wait(*state, (int64_t)50 * SECOND);
	rig_restart(*state, (int64_t)90 * DAY);
	guest_return(alice);
	assert_int_equal(alice->view->table->move, 3);
	assert_int_equal(alice->view->table->clock_ms, 60 * SECOND);
	assert_null(guest_offer(alice, "Claim the win"));
	assert_false(guest_answer(rig_guest(*state), "Join with a code", "Nora",
	                          host->view->invite->code));
}

static void
idle_things_expire_at_their_stated_times(void **state)
{
	struct guest *host = rig_guest(*state);
	struct guest *pair = rig_guest(*state);
	struct guest *alice;
	struct guest *bob;

	rig_strangers(*state, &alice, &bob);
	rig_play(alice, bob, "14253");
	guest_disconnect(alice);
	guest_disconnect(bob);
	assert_false(guest_answer(host, "Invite a friend", "Mara", NULL));
	assert_false(guest_answer(pair, "Two players, one keyboard", "Ann", "Ben"));
	guest_disconnect(pair);

	rig_wait(*state, LIMIT_IDLE_INVITE);
	assert_int_equal(host->view->screen, SCREEN_INVITE);
	rig_wait(*state, MINUTE);
	assert_contains(guest_screen(host), "Your invite has expired.");
	rig_wait(*state, LIMIT_IDLE_ALONE - LIMIT_IDLE_INVITE - MINUTE);
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM tables"), 1);
	rig_wait(*state, MINUTE);
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM tables"), 0);

	/* Only the pair's player goes: two have finished a game, and the host is still here. */
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM players"), 4);
	rig_wait(*state, LIMIT_IDLE_NEWCOMER - LIMIT_IDLE_ALONE + HOUR);
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM players"), 3);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(clock_runs_while_away_and_loses_the_game),
		RIG_TEST(game_is_void_until_both_have_moved),
		RIG_TEST(win_may_be_claimed_after_a_minute_away),
		RIG_TEST(downtime_counts_against_nobody),
		RIG_TEST(idle_things_expire_at_their_stated_times),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
