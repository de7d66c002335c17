/* Games at a table: crossing actions, and the computer. */
#include "tests/unit/rig.h"

static void
start(struct rig *rig, struct guest **alice, struct guest **bob, const char *squares)
{
	rig_friends(rig, alice, bob);
	guest_pick(*alice, "Alice (X) starts");
	rig_play(*alice, *bob, squares);
}

static void
crossing_restarts_agree_and_keep_the_score(void **state)
{
	struct guest *alice;
	struct guest *bob;

	start(*state, &alice, &bob, "14253");
	rig_cross(alice, "Play again?", bob, "Play again?");
	assert_false(alice->cause || bob->cause);
	assert_null(guest_offer(alice, "Pick at random"));
	guest_pick(bob, "Bob (O) starts");
	rig_play(alice, bob, "51");
	rig_cross(alice, "Restart", bob, "Restart");
	assert_false(alice->cause || bob->cause);
	assert_int_equal(alice->view->screen, SCREEN_WHO_STARTS);
	assert_int_equal(alice->view->table->seats[0]->wins, 1);
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM events"), 5);
}

static void
declined_restart_cannot_be_asked_again_until_a_move(void **state)
{
	struct guest *alice;
	struct guest *bob;

	start(*state, &alice, &bob, "5");
	guest_pick(alice, "Restart");
	assert_non_null(guest_offer(bob, "Accept restart"));
	guest_pick(bob, "Decline restart");
	assert_contains(guest_screen(alice), "Bob declined the restart.");
	assert_null(guest_offer(alice, "Restart"));
	rig_play(alice, bob, "1");
	guest_pick(alice, "Restart");
	guest_pick(bob, "Accept restart");
	assert_int_equal(alice->view->screen, SCREEN_WHO_STARTS);
}

static void
resignation_that_crosses_a_move_stands(void **state)
{
	struct guest *alice;
	struct guest *bob;

	start(*state, &alice, &bob, "51");
	guest_pick(bob, "End the game");
	rig_cross(alice, "Put X on 9", bob, "Yes, resign");
	assert_false(alice->cause || bob->cause);
	assert_int_equal(bob->view->screen, SCREEN_HOME);
	assert_contains(guest_screen(alice),
	                "Bob resigned.\nBob has left.\nAlice wins! Congratulations.");
}

static void
open_screen_stays_until_it_no_longer_applies(void **state)
{
	struct guest *alice;
	struct guest *bob;

	start(*state, &alice, &bob, "14253");
	guest_pick(alice, "Score");
	guest_pick(bob, "Play again?");
	assert_int_equal(alice->view->screen, SCREEN_SCORE);
	assert_contains(guest_screen(alice),
	                "Alice: 1\nBob: 0\nDraws: 0\nBob wants to play again.");
	guest_pick(alice, "Play again");
	assert_int_equal(alice->view->screen, SCREEN_WHO_STARTS);
}

static void
phrases_are_limited_between_moves(void **state)
{
	struct guest *alice;
	struct guest *bob;

	start(*state, &alice, &bob, "");
	for (int i = 0; i < LIMIT_PHRASES; i++) {
		guest_pick(bob, "Say something");
		guest_pick(bob, "Good luck");
	}
	assert_contains(guest_screen(alice), "Bob says: Good luck");
	assert_null(guest_offer(bob, "Say something"));
	rig_play(alice, bob, "5");
	assert_non_null(guest_offer(bob, "Say something"));
}

static void
computer_move_is_dropped_after_a_restart(void **state)
{
	struct guest *alice = rig_solo(*state);

	guest_pick(alice, "Put X on 5");
	assert_true(alice->view->table->thinking);
	guest_pick(alice, "Restart");
	guest_pick(alice, "Alice (X) starts");
	rig_think(*state);
	rig_pass(*state, 0);
	assert_int_equal(alice->view->table->move, 1);
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM events"), 0);
}

static void
hint_marks_the_game_as_helped(void **state)
{
	struct guest *alice = rig_solo(*state);

	while (alice->view->screen == SCREEN_GAME) {
		char label[32];

		guest_pick(alice, "Hint");
		rig_think(*state);
		rig_pass(*state, 0);
		snprintf(label, sizeof label, "Put X on %u", alice->view->table->board->hint);
		guest_pick(alice, label);
		rig_think(*state);
		rig_pass(*state, 0);
	}
	assert_contains(guest_screen(alice), "This game is marked as helped.\nIt's a draw.");
	guest_pick(alice, "End the game");
	guest_pick(alice, "My record");
	assert_contains(guest_screen(alice), "Computer, hard|classic|0|1|0|1");
}

static void
review_names_the_losing_move(void **state)
{
	struct guest *alice;
	struct guest *bob;

	start(*state, &alice, &bob, "1259467");
	guest_pick(bob, "Review");
	assert_contains(guest_screen(bob), "Move 2, O on 2, loses by force; 5 holds the draw.");
	guest_pick(bob, "Next move");
	assert_int_equal(bob->view->table->board->hint, 5);
}

static void
late_hint_is_not_played_as_the_computers_move(void **state)
{
	struct rig *rig = *state;
	struct guest *alice = rig_solo(rig);

	guest_pick(alice, "Hint");
	guest_pick(alice, "Put X on 1");
	rig_think(rig);
	rig_pass(rig, 0);
	assert_int_equal(alice->view->table->move, 2);
	rig_think(rig);
	rig_pass(rig, 0);
	assert_contains(guest_screen(alice), "Computer put O on 5.");
}

static void
answers_out_of_order_reach_their_own_tables(void **state)
{
	struct rig *rig = *state;
	struct guest *first = rig_solo(rig);
	struct guest *second = rig_solo(rig);

	guest_pick(first, "Put X on 1");
	guest_pick(second, "Put X on 9");
	rig_think_of(rig, 1);
	rig_pass(rig, 0);
	assert_true(first->view->table->thinking);
	assert_int_equal(second->view->table->move, 3);
	rig_think(rig);
	rig_pass(rig, 0);
	assert_int_equal(first->view->table->move, 3);
}

static void
opponent_is_told_before_the_mover(void **state)
{
	struct guest *alice;
	struct guest *bob;

	start(*state, &alice, &bob, "5");
	assert_true(bob->told_at < alice->told_at);
	rig_play(alice, bob, "1");
	assert_true(alice->told_at < bob->told_at);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(crossing_restarts_agree_and_keep_the_score),
		RIG_TEST(declined_restart_cannot_be_asked_again_until_a_move),
		RIG_TEST(resignation_that_crosses_a_move_stands),
		RIG_TEST(open_screen_stays_until_it_no_longer_applies),
		RIG_TEST(phrases_are_limited_between_moves),
		RIG_TEST(computer_move_is_dropped_after_a_restart),
		RIG_TEST(hint_marks_the_game_as_helped),
		RIG_TEST(review_names_the_losing_move),
		RIG_TEST(late_hint_is_not_played_as_the_computers_move),
		RIG_TEST(answers_out_of_order_reach_their_own_tables),
		RIG_TEST(opponent_is_told_before_the_mover),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
