/* What a view gives a client that lays it out, and news that must stay in sight. */
#include "tests/unit/rig.h"

static const Offer *
offer_named(const struct guest *guest, const char *label)
{
	for (size_t i = 0; i < guest->view->n_offers; i++)
		if (strcmp(guest->view->offers[i]->label, label) == 0)
			return guest->view->offers[i];
	fail_msg("\"%s\" is not on offer", label);
	return NULL;
}

static struct guest *
at_one_keyboard(struct rig *rig, const char *rule)
{
	struct guest *guest = rig_guest(rig);

	guest_answer(guest, "Two players, one keyboard", "Ann", "Ben");
	guest_pick(guest, "Change the rules");
	guest_pick(guest, rule);
	guest_pick(guest, "Ann (X) starts");
	return guest;
}

static void
result_says_why(void **state)
{
	static const struct {
		const char *rule, *moves, *says;
	} games[] = {
		{ "Full board: draw", "14253", "Three in a line.\nAnn wins!" },
		{ "Full board: draw", "123546879", "A full board, with no line.\nIt's a draw." },
		{ "Full board: both lose", "123546879",
		  "A full board, so both lose.\nBoth players lose." },
	};

	for (size_t i = 0; i < ROWS(games); i++) {
		struct guest *guest = at_one_keyboard(*state, games[i].rule);

		rig_play(guest, guest, games[i].moves);
		assert_contains(guest_screen(guest), games[i].says);
	}
}

static void
warning_and_cleared_squares_outlast_the_reply(void **state)
{
	struct guest *alice;
	struct guest *bob;

	rig_friends(*state, &alice, &bob);
	guest_pick(alice, "Change the rules");
	guest_pick(alice, "Full board: tie buster");
	guest_pick(alice, "Alice (X) starts");
	rig_play(alice, bob, "12354687");
	assert_contains(guest_screen(alice), "Warning: only 1 move left.\nA full board with no "
	                                     "line will bring tie buster 1 of 3.");
	assert_null(strstr(guest_screen(bob), "Warning"));
	rig_play(alice, bob, "9");

	const Board *board = bob->view->table->board;
	const uint32_t cleared[] = { board->cleared[0], board->cleared[1] };

	rig_play(alice, bob, (char[]){ (char)('0' + cleared[0]), '\0' });
	assert_int_equal(alice->view->screen, SCREEN_GAME);
	assert_int_equal(alice->view->table->board->n_cleared, 2);
	assert_memory_equal(alice->view->table->board->cleared, cleared, sizeof cleared);
	assert_contains(guest_screen(alice), "were cleared.");
	assert_int_equal(bob->view->table->board->n_cleared, 0);
	assert_int_equal(bob->view->table->n_moves, 10);
}

static void
score_of_several_games_is_not_lost_without_a_question(void **state)
{
	struct guest *guest = at_one_keyboard(*state, "Full board: draw");

	rig_play(guest, guest, "14253");
	assert_string_equal(offer_named(guest, "End the game")->caution, "");
	guest_pick(guest, "Play again?");
	guest_pick(guest, "Ann (X) starts");
	rig_play(guest, guest, "14253");
	assert_contains(offer_named(guest, "End the game")->caution, "lose the score?");
	guest_pick(guest, "Play again?");
	assert_contains(offer_named(guest, "End the game")->caution, "lose the score?");
}

static void
home_shows_the_games_and_what_a_tap_will_bring(void **state)
{
	struct guest *alice = rig_solo(*state);

	guest_pick(alice, "Put X on 5");
	guest_pick(alice, "Leave it for now");
	assert_string_equal(offer_named(alice, "Play now")->detail, "classic · hard");
	assert_string_equal(offer_named(alice, "Play Ultimate")->picture->parts, ".*..X....");
	assert_string_equal(alice->view->player->name, "Alice");
	assert_int_equal(alice->view->n_games, 1);
	assert_string_equal(alice->view->games[0]->picture->cells, "....X....");
}

static void
step_can_go_to_any_move(void **state)
{
	struct guest *guest = at_one_keyboard(*state, "Full board: draw");

	rig_play(guest, guest, "14253");
	guest_pick(guest, "Replay");

	Action *step = guest_offer(guest, "Next move");

	step->at_move = 4;
	guest_send(guest, step, NULL, NULL);
	rig_pass(*state, 0);
	assert_contains(guest_screen(guest), "Move 4 of 5.");
	assert_int_equal(guest->view->table->n_moves, 5);
	assert_contains(guest->view->share, "&move=4");
}

static void
route_opens_a_question_only_where_it_is_offered(void **state)
{
	struct guest *guest = at_one_keyboard(*state, "Full board: draw");

	guest_disconnect(guest);
	guest->shares = true;
	guest_return(guest);
	guest_visit(guest, "screen=resign");
	rig_pass(*state, 0);
	assert_int_equal(guest->view->screen, SCREEN_HOME);
	guest_visit(guest, "screen=key");
	rig_pass(*state, 0);
	assert_int_equal(guest->view->screen, SCREEN_KEY);
}

static void
leaderboard_jumps_to_the_players_own_page(void **state)
{
	struct guest *last = NULL;

	for (unsigned i = 0; i < 6; i++) {
		struct guest *winner;

		rig_strangers(*state, &winner, &last);
		rig_play(winner, last, "12");
		guest_pick(last, "End the game");
		guest_pick(last, "Yes, resign");
	}
	guest_pick(last, "Leaderboard");
	guest_pick(last, "Find me");
	assert_true(last->view->sheets[0]->rows[1]->yours);
	assert_null(guest_offer(last, "Find me"));
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(result_says_why),
		RIG_TEST(warning_and_cleared_squares_outlast_the_reply),
		RIG_TEST(score_of_several_games_is_not_lost_without_a_question),
		RIG_TEST(home_shows_the_games_and_what_a_tap_will_bring),
		RIG_TEST(step_can_go_to_any_move),
		RIG_TEST(route_opens_a_question_only_where_it_is_offered),
		RIG_TEST(leaderboard_jumps_to_the_players_own_page),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
