/* Games over days: invites, clocks, talk that waits, carrying on, and challenges. */
#include "server/house/state/state.h"
#include "tests/unit/rig.h"

#define DAYS(count) ((int64_t)(count)*DAY)

static void
visit_and_move(struct guest *guest, const char *move)
{
	guest_open_game(guest);
	guest_pick(guest, move);
	guest_disconnect(guest);
}

/* Each has moved once and gone, and it is Bob's move. */
static void
begin_and_part(struct rig *rig, struct guest **alice, struct guest **bob)
{
	rig_slow_friends(rig, alice, bob);
	rig_play(*alice, *bob, "51");
	guest_disconnect(*alice);
	guest_disconnect(*bob);
}

static void
two_who_are_never_together_play_a_game_and_another(void **state)
{
	struct rig *rig = *state;
	struct guest *alice = rig_guest(rig);
	struct guest *bob = rig_guest(rig);

	assert_false(guest_answer(alice, "Play a friend over days", "Alice", NULL));
	assert_contains(guest_screen(alice), "with 3 days a move");
	guest_pick(alice, "Move clock: 7 days");
	guest_disconnect(alice);
	rig_wait(rig, DAYS(13));
	assert_false(guest_answer(bob, "Join with a code", "Bob", alice->view->invite->code));
	guest_pick(bob, "Say something");
	guest_pick(bob, "Hello");
	guest_pick(bob, "Put O on 1");
	guest_pick(bob, "Say something");
	guest_pick(bob, "Good luck");
	assert_null(guest_offer(bob, "Say something"));
	assert_null(strstr(guest_screen(bob), "away"));
	guest_disconnect(bob);
	rig_wait(rig, DAYS(5));
	assert_null(rig->house->tables);
	assert_null(rig->house->players);

	guest_return(alice);
	assert_int_equal(alice->view->screen, SCREEN_HOME);
	assert_contains(guest_screen(alice), "It is your move in 1 game.");
	guest_open_game(alice);
	assert_contains(guest_screen(alice),
	                "Bob put O on 1.\n2 days left.\nBob says: Hello\nBob says: Good luck\n");
	visit_and_move(alice, "Put X on 4");
	visit_and_move(bob, "Put O on 2");
	visit_and_move(alice, "Put X on 5");
	guest_open_game(bob);
	assert_null(strstr(guest_screen(bob), "says"));
	guest_pick(bob, "Put O on 3");
	guest_pick(bob, "Good game");
	guest_pick(bob, "Play again?");
	guest_disconnect(bob);
	guest_open_game(alice);
	assert_contains(guest_screen(alice),
	                "Bob says: Good game\nBob wants to play again.\nBob wins!");
	guest_pick(alice, "Play again?");
	assert_contains(guest_screen(alice), "7 days left.\nAlice (X) to move.");
}

static void
finished_game_is_listed_until_it_is_seen_and_again_for_a_rematch(void **state)
{
	struct guest *alice;
	struct guest *bob;

	begin_and_part(*state, &alice, &bob);
	guest_open_game(bob);
	guest_pick(bob, "End the game");
	guest_pick(bob, "Resign and stay");
	guest_return(alice);
	guest_pick(alice, "My games");
	assert_contains(guest_screen(alice), "Bob|classic|you won");
	guest_pick(alice, "Go to Bob");
	guest_pick(alice, "Leave it for now");
	assert_null(guest_offer(alice, "My games"));

	guest_pick(bob, "Play again?");
	assert_int_equal(alice->view->waiting, 1);
	guest_disconnect(bob);
	rig_restart(*state, HOUR);
	guest_open_game(alice);
	assert_contains(guest_screen(alice), "Bob wants to play again.");
	guest_pick(alice, "Play again?");
	assert_contains(guest_screen(alice), "3 days left.\nAlice (X) to move.");
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM ratings"), 0);
}

static void
restart_and_its_refusal_wait_for_the_other(void **state)
{
	struct guest *alice;
	struct guest *bob;

	begin_and_part(*state, &alice, &bob);
	visit_and_move(alice, "Restart");
	guest_open_game(bob);
	guest_pick(bob, "Decline restart");
	visit_and_move(bob, "Put O on 9");
	guest_open_game(alice);
	assert_contains(guest_screen(alice), "Bob declined the restart.");
	guest_pick(alice, "Put X on 2");
	visit_and_move(alice, "Restart");
	guest_open_game(bob);
	guest_pick(bob, "Accept restart");
	assert_int_equal(bob->view->table->move, 1);
	assert_non_null(guest_offer(bob, "Put O on 5"));
}

static void
clock_is_kept_across_a_crash_and_downtime_does_not_count(void **state)
{
	struct guest *alice;
	struct guest *bob;

	begin_and_part(*state, &alice, &bob);
	rig_wait(*state, DAYS(3) - 2LL * HOUR - 30LL * SECOND);
	rig_restart(*state, DAYS(20));
	guest_open_game(bob);
	assert_in_range(bob->view->table->clock_ms, 2 * HOUR, 2 * HOUR + 90 * SECOND);
	assert_contains(guest_screen(bob), "2 hours left.");
	rig_wait(*state, 90LL * MINUTE);
	assert_true(bob->view->minor);
	assert_contains(guest_screen(bob), " minutes left.");
	guest_disconnect(bob);
	rig_wait(*state, 32LL * MINUTE);
	assert_int_equal(rig_count(*state, "SELECT result FROM results"), RESULT_X_WON);
	rig_wait(*state, DAYS(30) - 5LL * MINUTE);
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM tables"), 1);
	rig_wait(*state, 5LL * MINUTE);
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM tables"), 0);
}

static void
timeout_that_cannot_be_saved_happens_once_later(void **state)
{
	struct rig *rig = *state;
	struct guest *alice;
	struct guest *bob;

	begin_and_part(rig, &alice, &bob);
	rig_wait(rig, DAYS(3) - SECOND);
	rig->commits_fail = true;
	rig_wait(rig, MINUTE);
	assert_int_equal(rig_count(rig, "SELECT count(*) FROM results"), 0);
	rig->commits_fail = false;
	rig_wait(rig, 2LL * SECOND);
	assert_int_equal(rig_count(rig, "SELECT sum(wins + losses) FROM tallies"), 2);
}

static void
timeout_is_void_unless_each_has_moved(void **state)
{
	struct guest *alice;
	struct guest *bob;

	rig_slow_friends(*state, &alice, &bob);
	guest_pick(bob, "Put O on 5");
	rig_wait(*state, DAYS(3));
	assert_int_equal(bob->view->table->outcome, OUTCOME_VOID);
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM tallies"), 0);
}

static void
invite_lasts_fourteen_days_however_it_is_changed(void **state)
{
	struct guest *alice = rig_guest(*state);

	assert_false(guest_answer(alice, "Play a friend over days", "Alice", NULL));
	rig_wait(*state, DAYS(14) - SECOND);
	guest_pick(alice, "Board: ultimate");
	assert_null(guest_offer(alice, "Move clock: off"));
	rig_wait(*state, SECOND);
	assert_contains(guest_screen(alice), "Your invite has expired.");
}

static void
newcomers_outlast_their_slow_game(void **state)
{
	struct guest *alice;
	struct guest *bob;

	begin_and_part(*state, &alice, &bob);
	for (const char *square = "932846"; *square; square++) {
		rig_wait(*state, DAYS(3) - MINUTE);
		guest_open_game(alice);
		guest_open_game(bob);
		rig_play(alice, bob, (char[]){ *square, '\0' });
		guest_disconnect(alice);
		guest_disconnect(bob);
	}
	assert_true(house_now(((struct rig *)*state)->house) > LIMIT_IDLE_NEWCOMER + DAY);
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM players WHERE expires_at"), 2);
}

static void
slow_game_is_in_the_way_of_nothing_and_the_next_is_one_pick_away(void **state)
{
	struct guest *alice;
	struct guest *bob;
	struct guest *carol = rig_guest(*state);

	rig_slow_friends(*state, &alice, &bob);
	guest_pick(alice, "Leave it for now");
	guest_pick(alice, "Play a friend over days");

	char *code = must(strdup(alice->view->invite->code));

	guest_pick(alice, "Leave it for now");
	guest_pick(alice, "Quick match");
	guest_pick(bob, "Put O on 1");
	guest_pick(bob, "Leave it for now");
	guest_pick(bob, "Quick match");
	assert_false(guest_answer(carol, "Join with a code", "Carol", code));
	free(code);
	guest_pick(carol, "Put O on 9");
	assert_int_equal(alice->view->table->mode, MODE_QUICK);
	guest_pick(alice, "End the game");
	guest_pick(alice, "Yes, resign");
	assert_contains(guest_screen(alice), "It is your move in 2 games.");
	guest_open_game(alice);
	guest_pick(alice, "Put X on 5");
	guest_pick(alice, "Next game");
	assert_int_equal(alice->view->waiting, 1);
	guest_pick(alice, "Put X on 5");
	assert_null(guest_offer(alice, "Next game"));
	guest_pick(carol, "Put O on 2");
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM players WHERE current_table"), 0);
}

static void
carrying_on_is_void_until_the_friend_has_looked(void **state)
{
	struct guest *alice;
	struct guest *bob;

	for (int looks = 0; looks < 2; looks++) {
		rig_friends(*state, &alice, &bob);
		guest_pick(alice, "Alice (X) starts");
		rig_play(alice, bob, "513");
		assert_null(guest_offer(alice, "Carry on over days"));
		guest_disconnect(bob);
		rig_pass(*state, 0);
		guest_pick(alice, "Carry on over days");
		assert_contains(guest_screen(alice), "Bob has 3 days left.\nUntil Bob has opened");
		rig_restart(*state, HOUR);
		guest_return(bob);
		assert_int_equal(bob->view->screen, SCREEN_HOME);
		if (looks)
			guest_open_game(bob);
		guest_open_game(alice);
		rig_wait(*state, DAYS(3));
		assert_int_equal(alice->view->table->outcome, looks ? OUTCOME_X_WON : OUTCOME_VOID);
		assert_null(strstr(guest_screen(alice), "before both had moved"));
	}
}

static void
friend_who_finds_the_host_gone_moves_first(void **state)
{
	struct guest *alice = rig_guest(*state);
	struct guest *bob = rig_guest(*state);

	assert_false(guest_answer(alice, "Invite a friend", "Alice", NULL));
	guest_disconnect(alice);
	rig_wait(*state, 3LL * HOUR);
	assert_false(guest_answer(bob, "Join with a code", "Bob", alice->view->invite->code));
	guest_pick(bob, "Carry on over days");
	guest_pick(bob, "Put O on 5");
	guest_open_game(alice);
	assert_contains(guest_screen(alice), "Bob put O on 5.");
}

static void
long_clock_in_the_rules_makes_the_table_slow_when_its_game_begins(void **state)
{
	struct guest *alice;
	struct guest *bob;

	rig_friends(*state, &alice, &bob);
	guest_pick(alice, "Change the rules");
	guest_pick(alice, "Spectators: allowed");
	guest_pick(alice, "Change the rules");
	guest_pick(alice, "Move clock: 1 day");
	assert_contains(guest_screen(bob), "Move clock: 1 day.\n");
	guest_pick(alice, "Bob (O) starts");
	assert_true(bob->view->table->slow);
	assert_contains(guest_screen(bob), "1 day left.");
	rig_play(alice, bob, "14253");
	guest_pick(alice, "Play again?");
	guest_pick(bob, "Play again?");
	assert_int_equal(bob->view->table->turn, MARK_X);
}

static void
challenge_waits_for_a_week_and_there_is_one_for_each_pair(void **state)
{
	struct guest *alice;
	struct guest *bob;

	rig_rivals(*state, &alice, &bob);
	guest_open_rival(alice);
	guest_pick(alice, "Challenge to a game over days");
	guest_open_rival(alice);
	assert_null(guest_offer(alice, "Challenge to a game over days"));
	guest_open_rival(bob);
	guest_pick(bob, "Go to the challenge");
	rig_wait(*state, DAYS(7));
	assert_contains(guest_screen(bob), "The challenge has lapsed.");

	guest_open_rival(alice);
	guest_open_rival(bob);
	rig_cross(alice, "Challenge to a game over days", bob, "Challenge to a game over days");
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM tables"), 1);
	guest_pick(alice, "Move clock: 1 day");
	guest_disconnect(alice);
	rig_restart(*state, HOUR);
	guest_return(bob);
	assert_contains(guest_screen(bob), "A challenge or a request waits for you in 1 game.");
	guest_open_game(bob);
	assert_contains(guest_screen(bob), "Move clock: 1 day.");
	guest_pick(bob, "Accept");
	guest_pick(bob, "Put O on 5");
}

static void
challenge_counts_against_its_sender_until_it_is_accepted(void **state)
{
	struct guest *alice;
	struct guest *bob;

	rig_rivals(*state, &alice, &bob);
	guest_open_rival(alice);
	guest_pick(alice, "Challenge to a game over days");
	guest_pick(alice, "Leave it for now");
	guest_return(bob);
	for (int i = 0; i < LIMIT_TABLES; i++) {
		guest_pick(bob, "Play a friend over days");
		guest_pick(bob, "Leave it for now");
		assert_int_equal(guest_answer(alice, "Play a friend over days", NULL, NULL),
		                 i + 1 < LIMIT_TABLES ? CAUSE_UNSPECIFIED : CAUSE_LIMIT);
		guest_return(alice);
	}
	guest_open_game(bob);
	assert_int_equal(guest_answer(bob, "Accept", NULL, NULL), CAUSE_LIMIT);
}

static void
refusals_and_privacy_hold_for_a_slow_challenge(void **state)
{
	static const char *const settings[][2] = { { "Refuse all challenges", "Take challenges" },
		                                   { "Keep me off the list",
		                                     "Show me on the list" } };
	struct guest *alice;
	struct guest *bob;

	rig_rivals(*state, &alice, &bob);
	guest_return(bob);
	guest_pick(bob, "Who is here");
	guest_open_rival(alice);
	for (size_t i = 0; i < ROWS(settings); i++) {
		guest_pick(bob, settings[i][0]);
		guest_answer(alice, "Challenge to a game over days", NULL, NULL);
		assert_string_equal(alice->refusal, "Sorry: Bob is not taking challenges.");
		guest_pick(bob, settings[i][1]);
	}
	guest_pick(alice, "Challenge to a game over days");
	guest_disconnect(alice);
	guest_open_rival(bob);
	guest_pick(bob, "Refuse all from Alice");
	guest_open_game(alice);
	assert_contains(guest_screen(alice), "Bob has declined your challenge.");
	guest_open_rival(alice);
	guest_answer(alice, "Challenge to a game over days", NULL, NULL);
	assert_string_equal(alice->refusal, "Sorry: Bob is not taking challenges.");
	guest_pick(bob, "Take challenges from Alice");
	guest_pick(alice, "Challenge to a game over days");
}

static void
slow_invite_opens_beside_an_old_live_table_but_not_for_a_bot(void **state)
{
	struct guest *carol = rig_guest(*state);
	struct guest *bot = rig_guest(*state);
	struct guest *alice;
	struct guest *bob;
	char route[32];

	assert_false(guest_answer(carol, "Play a friend over days", "Carol", NULL));
	bot->bot = true;
	guest_return(bot);
	assert_int_equal(guest_answer(bot, "Join with a code", "Robby", carol->view->invite->code),
	                 CAUSE_BAD_CODE);
	rig_friends(*state, &alice, &bob);
	snprintf(route, sizeof route, "join=%s", carol->view->invite->code);
	bob->address = route;
	guest_return(bob);
	assert_true(bob->view->table->slow);
	assert_non_null(guest_offer(bob, "Go to that table"));
}

static void
rematch_counts_against_its_asker_and_can_be_refused_by_name(void **state)
{
	struct guest *alice;
	struct guest *bob;

	rig_slow_friends(*state, &alice, &bob);
	rig_play(alice, bob, "14253");
	guest_open_rival(bob);
	guest_pick(bob, "Refuse all from Alice");
	assert_int_equal(guest_answer(alice, "Play again?", NULL, NULL), CAUSE_NOT_OFFERED);
	guest_pick(bob, "Take challenges from Alice");
	guest_pick(alice, "Play again?");
	for (int i = 0; i < LIMIT_TABLES; i++) {
		guest_return(alice);
		assert_int_equal(guest_answer(alice, "Play a friend over days", NULL, NULL),
		                 i + 1 < LIMIT_TABLES ? CAUSE_UNSPECIFIED : CAUSE_LIMIT);
	}
}

static void
timed_ban_leaves_a_slow_game_in_play_and_deletion_resigns_it(void **state)
{
	struct guest *alice;
	struct guest *bob;

	rig_slow_friends(*state, &alice, &bob);
	rig_play(alice, bob, "51");

	const uint64_t tag = alice->view->table->seats[SIDE_O]->tag;

	assert_true(rig_ban_player(*state, tag, "600", ""));
	rig_pass(*state, 0);
	assert_int_equal(alice->view->screen, SCREEN_GAME);
	guest_disconnect(alice);
	assert_true(rig_remove_player(*state, tag));
	rig_pass(*state, 0);
	guest_open_game(alice);
	assert_contains(guest_screen(alice), "Former player resigned.");
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(two_who_are_never_together_play_a_game_and_another),
		RIG_TEST(finished_game_is_listed_until_it_is_seen_and_again_for_a_rematch),
		RIG_TEST(restart_and_its_refusal_wait_for_the_other),
		RIG_TEST(clock_is_kept_across_a_crash_and_downtime_does_not_count),
		RIG_TEST(timeout_that_cannot_be_saved_happens_once_later),
		RIG_TEST(timeout_is_void_unless_each_has_moved),
		RIG_TEST(invite_lasts_fourteen_days_however_it_is_changed),
		RIG_TEST(newcomers_outlast_their_slow_game),
		RIG_TEST(slow_game_is_in_the_way_of_nothing_and_the_next_is_one_pick_away),
		RIG_TEST(carrying_on_is_void_until_the_friend_has_looked),
		RIG_TEST(friend_who_finds_the_host_gone_moves_first),
		RIG_TEST(long_clock_in_the_rules_makes_the_table_slow_when_its_game_begins),
		RIG_TEST(challenge_waits_for_a_week_and_there_is_one_for_each_pair),
		RIG_TEST(challenge_counts_against_its_sender_until_it_is_accepted),
		RIG_TEST(refusals_and_privacy_hold_for_a_slow_challenge),
		RIG_TEST(slow_invite_opens_beside_an_old_live_table_but_not_for_a_bot),
		RIG_TEST(rematch_counts_against_its_asker_and_can_be_refused_by_name),
		RIG_TEST(timed_ban_leaves_a_slow_game_in_play_and_deletion_resigns_it),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
