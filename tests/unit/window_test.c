/* A player with several windows and several tables. */
#include "tests/unit/rig.h"

/* A window of the player who has that key, or with "", of a visitor. */
static struct guest *
window(struct rig *rig, const char *key, const char *route)
{
	struct guest *guest = rig_guest(rig);

	guest->shares = true;
	guest->address = route;
	strcpy(guest->key, key);
	guest_return(guest);
	guest->address = NULL;
	return guest;
}

static struct guest *
named_window(struct rig *rig, const char *name)
{
	struct guest *guest = window(rig, "", NULL);

	assert_false(guest_answer(guest, "Invite a friend", name, NULL));
	guest_pick(guest, "Back");
	return guest;
}

static void
reload(struct guest *guest, int64_t ms)
{
	char *route = must_format("%s", guest->view->address);

	guest_disconnect(guest);
	rig_wait(guest->rig, ms);
	guest->address = route;
	guest_return(guest);
	guest->address = NULL;
	free(route);
}

static void
visit(struct guest *guest, const char *route)
{
	guest_visit(guest, route);
	rig_pass(guest->rig, 0);
}

static void
two_windows_show_one_game_and_only_one_makes_each_move(void **state)
{
	struct guest *laptop = named_window(*state, "Alice");
	struct guest *bob = named_window(*state, "Bob");

	guest_pick(laptop, "Invite a friend");
	assert_false(guest_answer(bob, "Join with a code", NULL, laptop->view->invite->code));
	assert_null(strstr(guest_screen(bob), "is back"));

	struct guest *phone = window(*state, laptop->key, NULL);

	guest_pick(phone, "Alice (X) starts");
	rig_cross(laptop, "Put X on 1", phone, "Put X on 2");
	assert_true(!laptop->cause && phone->cause == CAUSE_STALE);
	guest_pick(bob, "Put O on 5");
	guest_pick(phone, "Put X on 2");
	assert_contains(guest_screen(laptop), "Alice put X on 2.");

	guest_disconnect(laptop);
	rig_pass(*state, 0);
	assert_false(bob->view->table->seats[0]->away);
	guest_disconnect(phone);
	rig_pass(*state, 0);
	assert_true(bob->view->table->seats[0]->away);
}

static void
window_can_be_elsewhere_while_another_shows_the_live_game(void **state)
{
	struct guest *alice = named_window(*state, "Alice");
	struct guest *bob = named_window(*state, "Bob");
	struct guest *other = window(*state, alice->key, "screen=record");

	guest_pick(alice, "Quick match");
	guest_pick(bob, "Quick match");
	assert_true(other->view->screen == SCREEN_GAME && !guest_offer(other, "Leave it for now"));
	visit(other, "");
	assert_contains(guest_screen(other), "You are at a table with Bob.");
	guest_answer(other, "Quick match", NULL, NULL);
	assert_string_equal(other->refusal, "Sorry: you are still at a table with Bob. Go there, "
	                                    "and pick \"End the game\", first.");
	visit(alice, "");
	assert_int_equal(alice->view->screen, SCREEN_GAME);
	guest_pick(other, "Go to that table");
	assert_int_equal(other->view->screen, SCREEN_GAME);
}

static void
projector_stays_when_a_game_begins(void **state)
{
	struct guest *wall = named_window(*state, "Alice");
	struct guest *phone = window(*state, wall->key, NULL);

	guest_pick(wall, "Tournaments");
	guest_pick(wall, "Host a tournament");
	guest_pick(wall, "Arena");
	guest_pick(wall, "Projector");
	guest_pick(phone, "My games");
	assert_contains(guest_screen(phone), "1|Arena|classic|you host it");
	guest_pick(phone, "Back");
	guest_pick(phone, "Quick match");
	guest_pick(named_window(*state, "Bob"), "Quick match");
	assert_true(wall->view->screen == SCREEN_PROJECTOR && phone->view->screen == SCREEN_GAME);
}

static void
games_that_are_left_for_now_are_listed_and_kept(void **state)
{
	struct guest *alice = named_window(*state, "Alice");

	assert_null(guest_offer(alice, "My games"));
	guest_pick(alice, "Play now");
	guest_pick(alice, "Leave it for now");
	guest_pick(alice, "Play Ultimate");
	guest_pick(alice, "Leave it for now");
	guest_pick(alice, "Invite a friend");
	guest_pick(alice, "Leave it for now");
	rig_restart(*state, SECOND);
	guest_return(alice);
	assert_contains(guest_screen(alice), "It is your move in 2 games.");
	guest_pick(alice, "My games");
	assert_contains(guest_screen(alice), "1|Computer, medium|ultimate|your move\n2|Computer, "
	                                     "medium|classic|your move\n3|Invite");
	guest_pick(alice, "Go to Computer, medium");
	guest_return(alice);
	assert_string_equal(alice->view->table->rules->board, "ultimate");

	guest_pick(alice, "Leave it for now");
	guest_pick(alice, "My games");
	rig_wait(*state, LIMIT_IDLE_INVITE + 2 * MINUTE);
	assert_int_equal(alice->view->sheets[0]->n_rows, 2);
	rig_wait(*state, LIMIT_IDLE_ALONE - LIMIT_IDLE_INVITE);
	assert_int_equal(alice->view->n_sheets, 0);
}

static void
thirty_first_table_is_refused_but_never_a_pairing(void **state)
{
	struct guest *alice = named_window(*state, "Alice");
	struct guest *other = window(*state, alice->key, NULL);

	for (int i = 1; i < LIMIT_TABLES; i++) {
		guest_pick(alice, "Play now");
		guest_pick(alice, "Leave it for now");
	}
	rig_cross(alice, "Play now", other, "Play now");
	assert_true(!alice->cause && other->cause == CAUSE_LIMIT);
	assert_contains(other->refusal, "you have 30 unfinished games already");
	guest_pick(other, "Quick match");
	guest_pick(named_window(*state, "Bob"), "Quick match");
	assert_int_equal(other->view->table->mode, MODE_QUICK);
}

static void
ninth_window_closes_the_one_that_was_idle_longest(void **state)
{
	struct guest *windows[LIMIT_WINDOWS + 1] = { named_window(*state, "Alice") };

	for (size_t i = 1; i <= LIMIT_WINDOWS; i++) {
		rig_pass(*state, SECOND);
		if (i == LIMIT_WINDOWS)
			guest_pick(windows[0], "My record");
		windows[i] = window(*state, windows[0]->key, NULL);
	}
	for (size_t i = 0; i <= LIMIT_WINDOWS; i++)
		assert_int_equal(windows[i]->closed, i == 1);
	assert_int_equal(windows[1]->cause, CAUSE_LIMIT);
	assert_false(window(*state, windows[0]->key, "export")->closed || windows[2]->closed);
}

static void
old_clients_take_the_seat_only_from_each_other(void **state)
{
	struct guest *old = rig_solo(*state);
	struct guest *page = window(*state, old->key, NULL);
	struct guest *newer = rig_guest(*state);

	assert_true(!old->closed && page->view->screen == SCREEN_GAME);
	strcpy(newer->key, old->key);
	guest_return(newer);
	assert_true(old->cause == CAUSE_REPLACED && !page->closed &&
	            newer->view->screen == SCREEN_GAME);
}

static void
back_from_a_shared_replay_leaves_the_other_device_alone(void **state)
{
	struct guest *alice = rig_solo(*state);
	struct guest *looker = rig_guest(*state);

	strcpy(looker->key, alice->key);
	looker->address = "game=0";
	guest_return(looker);
	guest_pick(looker, "Back");
	assert_false(alice->closed);
	guest_pick(alice, "Put X on 5");
}

static void
challenge_stands_when_either_reloads(void **state)
{
	struct guest *alice = named_window(*state, "Alice");
	struct guest *bob = named_window(*state, "Bob");

	guest_pick(alice, "Who is here");
	guest_pick(alice, "Challenge Bob");
	reload(bob, LIMIT_BLINK - 1);
	assert_contains(guest_screen(bob), "challenges you.");
	reload(alice, LIMIT_BLINK - 1);
	assert_contains(guest_screen(alice), "The challenge lapses in 21 s.");
	guest_disconnect(alice);
	guest_answer(bob, "Accept the challenge", NULL, NULL);
	assert_contains(bob->refusal, "Alice has lost their connection.");
	guest_return(alice);
	assert_non_null(guest_offer(alice, "Withdraw the challenge"));
	guest_pick(bob, "Accept the challenge");
	assert_int_equal(alice->view->screen, SCREEN_WHO_STARTS);
}

static void
wait_outlasts_back_a_second_tab_and_a_blink_but_no_more(void **state)
{
	struct guest *alice = named_window(*state, "Alice");
	struct guest *bob = named_window(*state, "Bob");

	guest_pick(alice, "Quick match");
	visit(alice, "");
	assert_contains(guest_screen(alice), "still waiting");

	struct guest *second = window(*state, alice->key, NULL);

	assert_contains(guest_screen(second), "still waiting");
	guest_disconnect(second);
	guest_disconnect(alice);
	guest_pick(bob, "Quick match");
	rig_wait(*state, LIMIT_BLINK - 1);
	assert_int_equal(bob->view->screen, SCREEN_QUEUE);
	guest_return(alice);
	assert_int_equal(bob->view->screen, SCREEN_GAME);

	guest_pick(alice, "End the game");
	guest_pick(alice, "Yes, resign");
	guest_pick(alice, "Quick match");
	guest_disconnect(alice);
	rig_wait(*state, LIMIT_BLINK);
	guest_return(alice);
	assert_null(strstr(guest_screen(alice), "waiting"));
}

static void
friends_invite_keeps_a_solo_game_which_comes_back(void **state)
{
	struct guest *alice = named_window(*state, "Alice");
	struct guest *bob = named_window(*state, "Bob");
	char route[32];

	guest_pick(alice, "Play Ultimate");
	guest_pick(bob, "Invite a friend");
	snprintf(route, sizeof route, "join=%s", bob->view->invite->code);
	guest_pick(bob, "Leave it for now");
	visit(alice, route);
	assert_true(alice->view->screen == SCREEN_WHO_STARTS &&
	            bob->view->screen == SCREEN_WHO_STARTS);
	assert_string_equal(bob->view->alert, "Your friend is here");
	guest_pick(alice, "End the game");
	assert_string_equal(alice->view->table->rules->board, "ultimate");
}

static void
invite_waits_while_its_host_is_in_a_live_game(void **state)
{
	struct guest *alice = named_window(*state, "Alice");
	struct guest *carol = named_window(*state, "Carol");
	char code[CODE_LENGTH + 1];

	guest_pick(alice, "Invite a friend");
	strcpy(code, alice->view->invite->code);
	guest_pick(alice, "Leave it for now");
	guest_answer(alice, "Join with a code", NULL, code);
	assert_contains(alice->refusal, "your own invite");
	guest_pick(alice, "Quick match");

	struct guest *bob = named_window(*state, "Bob");

	guest_pick(bob, "Quick match");
	guest_answer(carol, "Join with a code", NULL, code);
	assert_contains(carol->refusal, "in another game just now");
	guest_pick(alice, "End the game");
	guest_pick(alice, "Resign and stay");
	guest_answer(carol, "Join with a code", NULL, code);
	assert_contains(carol->refusal, "in another game just now");
	guest_disconnect(bob);
	rig_wait(*state, LIMIT_AWAY);
	assert_false(guest_answer(carol, "Join with a code", NULL, code));
	assert_contains(guest_screen(alice), "Alice (X) v Carol (O)");
}

static void
window_elsewhere_is_told_of_a_live_move_and_its_clock(void **state)
{
	struct guest *alice;
	struct guest *bob;

	rig_strangers(*state, &alice, &bob);
	if (alice->view->table->turn == MARK_X)
		rig_play(alice, bob, "1");

	struct guest *tab = window(*state, alice->key, "screen=record");

	assert_contains(guest_screen(tab), "You are at a table with Bob.");
	rig_play(alice, bob, "5");
	rig_pass(*state, 0);
	assert_contains(guest_screen(tab), "It is your move against Bob. Time left: 60 s.");
	rig_wait(*state, MINUTE);
	assert_contains(guest_screen(tab), "Your game with Bob is over.");
}

static void
phone_that_signs_in_with_a_new_key_outlasts_the_laptops_next_pick(void **state)
{
	struct guest *laptop = named_window(*state, "Alice");
	struct guest *stale = window(*state, laptop->key, NULL);
	struct guest *phone = rig_guest_on(*state, &(struct device){ 0 });

	phone->shares = true;
	guest_return(phone);
	guest_pick(laptop, "My record");
	guest_pick(laptop, "Get a new key");
	guest_pick(laptop, "Yes, get a new key");
	assert_false(guest_answer(phone, "Sign in with your key", NULL, laptop->key));
	assert_true(stale->closed && stale->cause == CAUSE_BAD_KEY);
	guest_pick(laptop, "Back");
	assert_false(phone->closed);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(two_windows_show_one_game_and_only_one_makes_each_move),
		RIG_TEST(window_can_be_elsewhere_while_another_shows_the_live_game),
		RIG_TEST(projector_stays_when_a_game_begins),
		RIG_TEST(games_that_are_left_for_now_are_listed_and_kept),
		RIG_TEST(thirty_first_table_is_refused_but_never_a_pairing),
		RIG_TEST(ninth_window_closes_the_one_that_was_idle_longest),
		RIG_TEST(old_clients_take_the_seat_only_from_each_other),
		RIG_TEST(back_from_a_shared_replay_leaves_the_other_device_alone),
		RIG_TEST(challenge_stands_when_either_reloads),
		RIG_TEST(wait_outlasts_back_a_second_tab_and_a_blink_but_no_more),
		RIG_TEST(friends_invite_keeps_a_solo_game_which_comes_back),
		RIG_TEST(invite_waits_while_its_host_is_in_a_live_game),
		RIG_TEST(window_elsewhere_is_told_of_a_live_move_and_its_clock),
		RIG_TEST(phone_that_signs_in_with_a_new_key_outlasts_the_laptops_next_pick),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
