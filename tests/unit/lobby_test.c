/* Finding people, being oneself, and keeping a record. */
#include "tests/unit/rig.h"

#include "server/house/state/credential.h"

static void
queue_skips_oneself_the_gone_and_other_boards(void **state)
{
	struct guest *alice = rig_guest(*state);
	struct guest *twin = rig_guest(*state);
	struct guest *bob = rig_guest(*state);
	struct guest *carol = rig_guest(*state);

	assert_false(guest_answer(alice, "Quick match", "Alice", NULL));
	assert_contains(guest_screen(alice), "Players online: 4");
	guest_send(alice, guest_offer(twin, "Quick match"), NULL, NULL);
	rig_pass(*state, 0);
	assert_int_equal(alice->cause, CAUSE_NOT_OFFERED);

	assert_false(guest_answer(twin, "Sign in with your key", NULL, alice->key));
	assert_int_equal(alice->cause, CAUSE_REPLACED);
	guest_pick(twin, "Quick match");
	assert_int_equal(twin->view->screen, SCREEN_QUEUE);

	guest_disconnect(twin);
	assert_false(guest_answer(bob, "Quick match", "Bob", NULL));
	assert_false(guest_answer(carol, "Quick match: ultimate", "Carol", NULL));
	assert_int_equal(bob->view->screen, SCREEN_QUEUE);
	assert_int_equal(carol->view->screen, SCREEN_QUEUE);
}

static void
ratings_stop_at_the_daily_cap_and_starters_alternate(void **state)
{
	struct rig *rig = *state;
	struct guest *alice;
	struct guest *bob;

	rig_strangers(rig, &alice, &bob);
	for (int game = 0; game < LIMIT_RATED_DAILY + 3; game++) {
		const Mark starter = alice->view->table->turn;

		/* Midnight passes during a game that was said not to be rated, and it is not. */
		rig->now.unix_time += game == LIMIT_RATED_DAILY + 1 ? DAY / SECOND : 0;
		rig_play(alice, bob, starter == MARK_X ? "14253" : "415293");
		guest_pick(alice, "Play again?");
		guest_pick(bob, "Play again?");
		assert_int_not_equal(alice->view->table->turn, starter);
	}
	guest_pick(bob, "End the game");
	guest_pick(bob, "Yes, resign");
	guest_pick(bob, "Leaderboard");
	assert_contains(guest_screen(bob), "1|Alice #8919|");
	assert_contains(guest_screen(bob), "?|11\n2|Bob #7838|");
	guest_pick(bob, "Back");
	guest_pick(bob, "My record");
	assert_contains(guest_screen(bob), "People|classic|0|0|13|0");
	guest_pick(bob, "Head-to-head");
	assert_contains(guest_screen(bob), "Alice #8919|0|0|13");
}

static void
list_of_games_is_live_and_paged(void **state)
{
	struct guest *watcher = rig_guest(*state);
	struct guest *alice;
	struct guest *bob;

	guest_pick(watcher, "Watch a game");
	rig_friends(*state, &alice, &bob);
	rig_wait(*state, SECOND);
	assert_int_equal(watcher->pushes, 0);
	guest_pick(alice, "Change the rules");
	guest_pick(alice, "Spectators: allowed");
	for (int i = 0; i < 6; i++)
		rig_strangers(*state, &alice, &bob);
	rig_wait(*state, SECOND);
	guest_pick(watcher, "Next page");
	assert_contains(guest_screen(watcher), "Page 2 of 2.");
	guest_pick(watcher, "Watch Alice v Bob");

	struct guest *mover = alice->view->table->turn == MARK_X ? alice : bob;

	guest_send(watcher, mover->view->offers[0]->action, NULL, NULL);
	rig_pass(*state, 0);
	assert_string_equal(watcher->refusal, "Sorry: you are only watching.");
	rig_play(alice, bob, "51");
	assert_int_equal(watcher->view->table->move, 3);
	guest_disconnect(watcher);
	rig_play(alice, bob, "2");
	assert_int_equal(alice->view->table->outcome, OUTCOME_NONE);
}

static void
deleted_player_leaves_no_name_behind(void **state)
{
	struct guest *alice;
	struct guest *bob;

	rig_strangers(*state, &alice, &bob);
	rig_play(alice, bob, "14253");
	guest_pick(bob, "End the game");
	assert_false(guest_answer(bob, "Two players, one keyboard", "Bob", "Ben"));
	guest_pick(bob, "Pick at random");
	rig_play(bob, bob, "14253");
	guest_pick(bob, "End the game");
	guest_pick(bob, "My record");
	guest_pick(bob, "Delete me");
	guest_pick(bob, "Yes, delete me");
	assert_string_equal(bob->key, "");
	assert_string_equal(alice->view->table->seats[1]->name, "Former player");
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM events"), 5);
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM ratings"), 1);
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM rivalries"), 1); /* for Alice */

	guest_pick(alice, "End the game");
	guest_pick(alice, "My record");
	guest_pick(alice, "Recent games");
	assert_contains(guest_screen(alice), "1|Former player|");
	guest_pick(alice, "Replay game 1");
	for (int move = 0; move < 5; move++)
		guest_pick(alice, "Next move");
	assert_int_equal(alice->view->table->board->n_winning, 3);
}

static void
history_has_a_game_whose_invite_is_older_than_the_last(void **state)
{
	struct guest *host = rig_guest(*state);
	struct guest *alice;
	struct guest *bob;

	assert_false(guest_answer(host, "Invite a friend", "Mara", NULL));
	rig_strangers(*state, &alice, &bob);
	rig_play(alice, bob, "14253");
	guest_pick(bob, "End the game");
	assert_false(guest_answer(bob, "Join with a code", NULL, host->view->invite->code));
	guest_pick(host, "Mara (X) starts");
	rig_play(host, bob, "14253");
	guest_pick(bob, "End the game");
	guest_pick(bob, "My record");
	guest_pick(bob, "Recent games");
	assert_contains(guest_screen(bob), "1|Mara #8919|lost|");
	assert_contains(guest_screen(bob), "2|Alice #");
}

static void
guessing_is_slowed_for_the_address(void **state)
{
	struct rig *rig = *state;
	struct guest *host = rig_guest(rig);
	struct guest *guesser = rig_guest(rig);

	assert_false(guest_answer(host, "Invite a friend", "Alice", NULL));
	for (int i = 0; i < LIMIT_GUESS_BURST; i++) {
		assert_int_equal(guest_answer(guesser, "Join with a code", "Bob", "222222"),
		                 CAUSE_BAD_CODE);
		assert_int_equal(
			guest_answer(guesser, "Sign in with your key", NULL, "2222-2222-2222-2222"),
			CAUSE_BAD_KEY);
	}
	for (int i = 0; i < 2; i++)
		assert_int_equal(
			guest_answer(guesser, "Join with a code", "Bob", host->view->invite->code),
			CAUSE_LIMIT);
	assert_int_equal(rig->reports, 1);
	assert_false(guest_answer(guesser, "Sign in with your key", NULL, host->key));
	assert_int_equal(guesser->view->screen, SCREEN_INVITE);

	guesser->key[0] = '\0';
	guest_return(guesser);
	rig_wait(rig, LIMIT_GUESS_EVERY);
	assert_false(guest_answer(guesser, "Join with a code", "Bob", host->view->invite->code));
}

static void
new_players_and_tables_are_limited_for_the_address(void **state)
{
	struct guest *guest = rig_guest(*state);
	int made = 0;

	for (; !guest_answer(guest, "Invite a friend", "Alice", NULL); made++) {
		guest->key[0] = '\0';
		guest_return(guest);
	}
	assert_int_equal(made, LIMIT_PLAYER_BURST);
	assert_contains(guest->refusal, "too many new players");

	guest = rig_guest(*state);
	for (made = 0; !guest_answer(guest, "Invite a friend", "Alice", NULL); made++)
		guest_pick(guest, "Back");
	assert_int_equal(made, LIMIT_TABLE_BURST);
	guest->origin.trusted = true;
	guest_pick(guest, "Invite a friend");
}

static void
codes_are_read_as_people_type_them(void **state)
{
	const struct rig *rig = *state;
	char code[CODE_LENGTH + 1];

	assert_true(secret_read(" k7-Oi l\u2013x\r\n", code, CODE_LENGTH));
	assert_string_equal(code, "K7011X");
	assert_false(secret_read("K7M2Q", code, CODE_LENGTH));
	assert_false(secret_read("K7M2QXX", code, CODE_LENGTH));
	assert_false(secret_read("K7M2Q!", code, CODE_LENGTH));
	for (int i = 0; i < 10000; i++) {
		credential_make_secret(rig->house, code, CODE_LENGTH);
		assert_null(strpbrk(code, "ILOU"));
	}
}

static void
every_player_has_a_tag_of_their_own(void **state)
{
	(void)state;
	for (int64_t id = 1; id < 3000000; id += id < 10000 ? 1 : 997)
		assert_int_equal(tag_to_player(tag_of_player(id)), id);
	assert_in_range(tag_of_player(9000), 1000, 9999);
	assert_in_range(tag_of_player(9001), 10000, 99999);
	assert_int_equal(tag_to_player(999), 0);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(queue_skips_oneself_the_gone_and_other_boards),
		RIG_TEST(ratings_stop_at_the_daily_cap_and_starters_alternate),
		RIG_TEST(list_of_games_is_live_and_paged),
		RIG_TEST(deleted_player_leaves_no_name_behind),
		RIG_TEST(history_has_a_game_whose_invite_is_older_than_the_last),
		RIG_TEST(guessing_is_slowed_for_the_address),
		RIG_TEST(new_players_and_tables_are_limited_for_the_address),
		RIG_TEST(codes_are_read_as_people_type_them),
		RIG_TEST(every_player_has_a_tag_of_their_own),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
