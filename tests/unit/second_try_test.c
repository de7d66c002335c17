/* Trying a better move, and exploring, from a finished game. */
#include "tests/unit/rig.h"

static const char games_sum[] = "SELECT total(event) FROM events JOIN results USING (game)";

/* Bob's 4 loses to Alice's centre by force, where his 1 would draw. He is left at that move. */
static struct guest *
open_lost_game(struct rig *rig, char address[LIMIT_LINE])
{
	struct guest *alice;
	struct guest *bob;

	rig_friends(rig, &alice, &bob);
	guest_pick(alice, "Alice (X) starts");
	rig_play(alice, bob, "5419327");
	guest_pick(bob, "Review");
	guest_pick(bob, "Next mistake");
	snprintf(address, LIMIT_LINE, "%s", bob->view->address);
	guest_pick(alice, "End the game");
	assert_contains(address, "review=2");
	return bob;
}

static struct guest *
stranger_at(struct rig *rig, const char *address)
{
	struct guest *guest = rig_guest(rig);

	guest_visit(guest, address);
	rig_pass(rig, 0);
	return guest;
}

static void
a_better_move_is_compared_and_the_original_is_untouched(void **state)
{
	struct rig *rig = *state;
	char address[LIMIT_LINE];

	open_lost_game(rig, address);

	const int64_t before = rig_count(rig, games_sum);
	struct guest *guest = stranger_at(rig, address);

	guest_pick(guest, "Try a better move");
	assert_contains(guest_screen(guest), "In the game, O was put on 4 here.");
	assert_null(guest_offer(guest, "Take back"));
	guest_ask(guest, "Put O on 1");
	assert_contains(guest_screen(guest),
	                "Better! Your 1: a draw. The game's 4: a loss by force.");
	guest_pick(guest, "Take back");
	guest_ask(guest, "Put O on 2");
	assert_contains(guest_screen(guest), "Much the same.");
	guest_pick(guest, "Restart");
	guest_ask(guest, "Put O on 4");
	assert_contains(guest_screen(guest), "That is the same move as before: a loss by force.");
	assert_int_equal(rig_count(rig, games_sum), before);
	while (guest->view->screen == SCREEN_GAME)
		guest_ask(guest, guest->view->offers[0]->label);
	assert_int_equal(rig_count(rig, "SELECT count(*) FROM results WHERE helped"), 1);
}

static void
exploring_weighs_every_move_with_the_best_first(void **state)
{
	char address[LIMIT_LINE];

	open_lost_game(*state, address);

	struct guest *guest = stranger_at(*state, address);

	guest_ask(guest, "Explore");
	assert_string_equal(guest->view->offers[0]->label, "Put O on 1: a draw");
	assert_string_equal(guest->view->offers[7]->label, "Put O on 8: a loss by force");
	guest_ask(guest, "Put O on 8: a loss by force");
	assert_contains(guest->view->offers[0]->label, ": a win by force");
	guest_ask(guest, "Take back");
	guest_ask(guest, "Take back");
	assert_null(guest_offer(guest, "Take back"));
	guest_pick(guest, "Play from here");
	assert_int_equal(guest->view->table->mode, MODE_SOLO);
	assert_non_null(guest_offer(guest, "Put X on 5"));
}

static void
back_from_exploring_leads_to_the_review(void **state)
{
	char address[LIMIT_LINE];
	struct guest *bob = open_lost_game(*state, address);

	guest_ask(bob, "Explore");
	guest_pick(bob, "Back");
	assert_string_equal(bob->view->address, address);
}

static struct guest *
window_on(struct rig *rig, struct device *device)
{
	rig->guests[rig->guest_count].shares = true;
	return rig_guest_on(rig, device);
}

static void
no_one_in_a_live_game_may_explore(void **state)
{
	struct rig *rig = *state;
	struct device device = { "" };
	struct guest *explorer = window_on(rig, &device);
	char address[LIMIT_LINE];

	open_lost_game(rig, address);
	guest_visit(explorer, address);
	rig_pass(rig, 0);
	guest_ask(explorer, "Explore");

	char explored[LIMIT_LINE];

	snprintf(explored, sizeof explored, "%s", explorer->view->address);
	assert_false(guest_answer(window_on(rig, &device), "Quick match", "Cat", NULL));
	assert_false(guest_answer(rig_guest(rig), "Quick match", "Dan", NULL));
	for (unsigned i = 0; i < 2; i++) {
		guest_visit(explorer, i ? address : explored);
		rig_pass(rig, 0);
		assert_null(guest_offer(explorer, "Explore"));
		assert_null(guest_offer(explorer, "Try a better move"));
		assert_null(strstr(guest_screen(explorer), "Best: "));
		assert_null(explorer->view->offers[0]->prospect);
	}
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(a_better_move_is_compared_and_the_original_is_untouched),
		RIG_TEST(exploring_weighs_every_move_with_the_best_first),
		RIG_TEST(back_from_exploring_leads_to_the_review),
		RIG_TEST(no_one_in_a_live_game_may_explore),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
