/* Games at a table: crossing actions, the computer, and a store that fails. */
#include "tests/unit/rig.h"

static void
start(struct rig *rig, struct guest **alice, struct guest **bob, const char *squares)
{
	rig_friends(rig, alice, bob);
	guest_pick(*alice, "Alice (X) starts");
	rig_play(*alice, *bob, squares);
}

/* Both pick from the views that they have, and the two arrive in one pass. */
static void
cross(struct guest *first, const char *first_label, struct guest *second, const char *second_label)
{
	guest_send(first, guest_offer(first, first_label), NULL, NULL);
	guest_send(second, guest_offer(second, second_label), NULL, NULL);
	rig_pass(first->rig, 0);
}

static void
crossing_restarts_agree_and_keep_the_score(void **state)
{
	struct guest *alice;
	struct guest *bob;

	start(*state, &alice, &bob, "14253");
	cross(alice, "Play again?", bob, "Play again?");
	assert_false(alice->cause || bob->cause);
	assert_null(guest_offer(alice, "Pick at random"));
	guest_pick(bob, "Bob (O) starts");
	rig_play(alice, bob, "51");
	cross(alice, "Restart", bob, "Restart");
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
	cross(alice, "Put X on 9", bob, "Yes, resign");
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

static struct guest *
solo(struct rig *rig)
{
	struct guest *alice = rig_guest(rig);

	guest_pick(alice, "Play the computer");
	assert_false(guest_answer(alice, "Hard", "Alice", NULL));
	guest_pick(alice, "Alice (X) starts");
	return alice;
}

static void
computer_move_is_dropped_after_a_restart(void **state)
{
	struct guest *alice = solo(*state);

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
	struct guest *alice = solo(*state);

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
failed_commit_changes_nothing_and_stops_the_clock(void **state)
{
	struct rig *rig = *state;
	struct guest *alice;
	struct guest *bob;

	rig_strangers(rig, &alice, &bob);
	rig_play(alice, bob, "1425");

	struct guest *mover = guest_offer(alice, "Put X on 3") ? alice : bob;
	const char *label = mover == alice ? "Put X on 3" : "Put O on 3";

	rig->commits_fail = true;
	assert_int_equal(guest_answer(mover, label, NULL, NULL), CAUSE_STORE_FAILED);
	rig_wait(rig, (int64_t)5 * MINUTE);
	assert_int_equal(mover->view->table->move, 5);
	assert_int_equal(mover->view->table->clock_ms, 0);

	rig->commits_fail = false;
	rig_wait(rig, SECOND);
	assert_in_range(mover->view->table->clock_ms, 59 * SECOND, 60 * SECOND);
	guest_pick(mover, label);
	assert_int_equal(mover->view->table->seats[mover == bob]->wins, 1);
	assert_int_equal(rig_count(rig, "SELECT sum(wins + losses) FROM tallies"), 2);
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
		RIG_TEST(failed_commit_changes_nothing_and_stops_the_clock),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
