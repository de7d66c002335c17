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
hints_under_the_tie_buster_are_never_called_mistakes(void **state)
{
	struct guest *alice = rig_named(*state, "Alice");

	guest_pick(alice, "Play the computer");
	guest_pick(alice, "Hard");
	guest_pick(alice, "Change the rules");
	guest_pick(alice, "Full board: tie buster");
	for (int game = 0; game < 5; game++) {
		guest_pick(alice, "Alice (X) starts");
		while (alice->view->screen == SCREEN_GAME) {
			char label[32];

			guest_pick(alice, "Hint");
			rig_think(*state);
			rig_pass(*state, 0);
			snprintf(label, sizeof label, "Put X on %u",
			         alice->view->table->board->hint);
			guest_pick(alice, label);
			rig_think(*state);
			rig_pass(*state, 0);
		}
		guest_pick(alice, "Review");
		rig_think(*state);
		rig_pass(*state, 0);
		assert_non_null(alice->view->review);
		assert_null(strstr(guest_screen(alice), "X's move"));
		guest_pick(alice, "Back");
		guest_pick(alice, "Play again?");
	}
}

static void
hint_outlasts_a_restart(void **state)
{
	struct guest *alice = rig_solo(*state);

	guest_pick(alice, "Hint");
	rig_think(*state);
	rig_pass(*state, 0);

	const unsigned hint = alice->view->table->board->hint;

	rig_restart(*state, 0);
	guest_return(alice);
	assert_int_not_equal(hint, 0);
	assert_int_equal(alice->view->table->board->hint, hint);
}

static void
review_names_the_losing_move(void **state)
{
	struct guest *alice;
	struct guest *bob;

	start(*state, &alice, &bob, "1259467");
	guest_pick(bob, "Review");
	assert_contains(guest_screen(bob), "The game turned on O's move 2 (5 was better).");
	guest_pick(bob, "Next move");
	assert_contains(guest_screen(bob),
	                "A mistake: it lets X win by playing 4, and then a fork (two threats at "
	                "once).\nSquare 5 would have held the draw.");
	assert_int_equal(bob->view->table->board->hint, 5);
}

static void
late_hint_is_not_played_as_the_computers_move(void **state)
{
	struct rig *rig = *state;
	struct guest *alice = rig_solo(rig);

	guest_pick(alice, "Hint");
	guest_send(alice, guest_offer(alice, "Put X on 1"), NULL, NULL);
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

static void
review_opens_at_the_mistake_when_asked_and_names_the_threat(void **state)
{
	struct guest *alice;
	struct guest *bob;

	start(*state, &alice, &bob, "51327");

	Action review = *guest_offer(bob, "Review");

	review.at_mistake = true;
	guest_send(bob, &review, NULL, NULL);
	rig_pass(*state, 0);
	assert_contains(guest_screen(bob), "it misses the threat on 3-5-7, so X can win at once.");
	assert_int_equal(bob->view->table->move, 5);
	assert_memory_equal(bob->view->review->chances, ((uint32_t[]){ 50, 50, 50, 50, 100, 100 }),
	                    6 * sizeof(uint32_t));
}

static void
past_ultimate_game_is_reviewed_by_the_workers_from_its_replay(void **state)
{
	struct rig *rig = *state;
	struct guest *alice = rig_guest(rig);

	guest_pick(alice, "Play Ultimate");
	while (alice->view->screen == SCREEN_GAME) {
		assert_null(guest_offer(alice, "Review"));
		guest_pick(alice, alice->view->offers[0]->label);
		rig_think(rig);
		rig_pass(rig, 0);
	}

	const unsigned moves = alice->view->table->move - 1;

	guest_pick(alice, "End the game");
	guest_pick(alice, "My record");
	guest_pick(alice, "Recent games");
	guest_pick(alice, "Replay game 1");
	guest_pick(alice, "Review");
	assert_true(alice->view->table->thinking && rig->search_count == 1);
	rig_think(rig);
	rig_pass(rig, 0);

	const Review *review = alice->view->review;

	assert_true(review->n_chances == moves + 1 && !review->proved[0] && review->proved[moves]);
	assert_in_range(review->n_mistakes, 1, 3);
	guest_pick(alice, "Next mistake");
	assert_contains(guest_screen(alice), "A mistake: it ");
	guest_pick(alice, "Back");
	assert_int_equal(alice->view->screen, SCREEN_REPLAY);
}

static void
take_back_undoes_the_reply_too_and_outlasts_a_restart(void **state)
{
	struct rig *rig = *state;
	struct guest *alice = rig_solo(rig);

	assert_null(guest_offer(alice, "Take back"));
	guest_pick(alice, "Put X on 1");
	rig_think(rig);
	rig_pass(rig, 0);
	guest_pick(alice, "Put X on 9");
	guest_pick(alice, "Take back"); /* while the computer thinks */
	rig_think(rig);
	rig_pass(rig, 0);
	assert_contains(guest_screen(alice), "Your last move is taken back.");
	rig_restart(rig, SECOND);
	guest_return(alice);
	assert_int_equal(alice->view->table->move, 3);
	guest_pick(alice, "Take back");
	assert_int_equal(alice->view->table->move, 1);
	assert_int_equal(
		rig_count(rig, "SELECT count(*) * 10 + (SELECT helped FROM tables) FROM games"),
		11);
}

static void
three_losses_running_bring_an_easier_level(void **state)
{
	struct rig *rig = *state;
	struct guest *alice = rig_solo(rig);

	for (int game = 0; game < 3; game++) {
		assert_null(guest_offer(alice, "Try tricky"));
		if (game) {
			rig_restart(rig, SECOND);
			guest_return(alice);
			guest_pick(alice, "Play again?");
			guest_pick(alice, "Alice (X) starts");
		}
		while (alice->view->screen == SCREEN_GAME) {
			guest_pick(alice, guest_offer(alice, "Put X on 1")   ? "Put X on 1"
			                  : guest_offer(alice, "Put X on 2") ? "Put X on 2"
			                  : guest_offer(alice, "Put X on 6")
			                          ? "Put X on 6"
			                          : alice->view->offers[0]->label);
			rig_think(rig);
			rig_pass(rig, 0);
		}
	}
	assert_contains(guest_screen(alice), "You have lost the last 3 games. How about tricky?");
	guest_pick(alice, "Try tricky");
	assert_int_equal(alice->view->table->rules->level, LEVEL_TRICKY);
}

static void
label_that_is_dimmed_is_named_in_the_refusal(void **state)
{
	struct guest *alice = rig_solo(*state);
	ClientMessage typed = CLIENT_MESSAGE__INIT;

	typed.kind_case = CLIENT_MESSAGE__KIND_UNMATCHED;
	typed.unmatched = lend("take back");
	guest_submit(alice, &typed);
	rig_pass(*state, 0);
	assert_contains(alice->refusal, "\"Take back\" is not on offer just now.");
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
		RIG_TEST(hints_under_the_tie_buster_are_never_called_mistakes),
		RIG_TEST(hint_outlasts_a_restart),
		RIG_TEST(review_names_the_losing_move),
		RIG_TEST(late_hint_is_not_played_as_the_computers_move),
		RIG_TEST(answers_out_of_order_reach_their_own_tables),
		RIG_TEST(opponent_is_told_before_the_mover),
		RIG_TEST(review_opens_at_the_mistake_when_asked_and_names_the_threat),
		RIG_TEST(past_ultimate_game_is_reviewed_by_the_workers_from_its_replay),
		RIG_TEST(take_back_undoes_the_reply_too_and_outlasts_a_restart),
		RIG_TEST(three_losses_running_bring_an_easier_level),
		RIG_TEST(label_that_is_dimmed_is_named_in_the_refusal),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
