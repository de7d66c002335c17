/* Rival, whose strength follows the player's results. */
#include "server/game/rival.h"
#include "server/game/ultimate/levels.h"
#include "server/game/ultimate/rules.h"
#include "server/game/ultimate/ultimate.h"
#include "tests/unit/rig.h"

static int
rating_in(struct rig *rig)
{
	return (int)rig_count(rig, "SELECT rating FROM computer_ratings");
}

static struct guest *
start_rival(struct guest *guest)
{
	guest_pick(guest, "Play the computer");
	guest_pick(guest, "Rival");
	return guest;
}

static void
play_out(struct guest *guest)
{
	while (guest->view->screen == SCREEN_GAME)
		guest_ask(guest, guest->view->offers[0]->label);
}

static void
a_loss_lowers_the_rating_and_the_next_game_is_easier(void **state)
{
	struct guest *guest = start_rival(rig_guest(*state));

	assert_int_equal(guest->session->table->row.strength, 1000);
	play_out(guest);
	assert_contains(guest_screen(guest), "Your rating against the computer: 900 (-100).");
	guest_pick(guest, "Play again?");
	guest_pick(guest, "You (X) start");
	assert_int_equal(guest->session->table->row.strength, 900);
}

static void
it_begins_at_the_level_last_played(void **state)
{
	struct guest *guest = rig_guest(*state);

	guest_pick(guest, "Play the computer");
	assert_false(guest_answer(guest, "Master", "Alice", NULL));
	guest_pick(guest, "Alice (X) starts");
	guest_pick(guest, "End the game");
	assert_int_equal(start_rival(guest)->session->table->row.strength,
	                 levels_rating_of(SKILL_MASTER));
}

static void
to_end_or_restart_is_to_lose_once_both_have_moved(void **state)
{
	struct guest *guest = start_rival(rig_guest(*state));

	guest_pick(guest, "End the game");
	assert_int_equal(rating_in(*state), 1000);
	guest_ask(start_rival(guest), "Put X on 55");
	guest_pick(guest, "Restart");
	assert_int_equal(rating_in(*state), 900);
	guest_pick(guest, "You (X) start");
	guest_ask(guest, "Put X on 55");
	guest_pick(guest, "End the game");
	assert_int_equal(rating_in(*state), 775);
}

static void
a_game_with_help_changes_nothing(void **state)
{
	struct guest *guest = start_rival(rig_guest(*state));

	guest_ask(guest, "Hint");
	play_out(guest);
	assert_int_equal(rating_in(*state), 1000);
}

static void
a_second_try_at_its_game_gives_no_rating_and_is_free_to_end(void **state)
{
	struct guest *player = start_rival(rig_guest(*state));
	struct guest *stranger = rig_guest(*state);

	play_out(player);
	guest_ask(player, "Review");
	guest_pick(player, "Last move");
	guest_pick(player, "First move");
	guest_visit(stranger, player->view->address);
	rig_pass(*state, 0);
	guest_pick(stranger, "Try a better move");
	guest_ask(stranger, "Put X on 55");
	guest_pick(stranger, "End the game");
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM computer_ratings"), 1);
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM results"), 1);
}

static void
steps_grow_on_a_run_and_settle_when_results_alternate(void **state)
{
	struct rival rival = rival_begin(SKILL_MEDIUM);

	(void)state;
	for (unsigned games = 0; games < 8; games++)
		rival = rival_follow(rival, rival.rating, 2);
	assert_true(rival.rating >= levels_rating_of(SKILL_HARD));
	for (unsigned games = 0; games < 10; games++)
		rival = rival_follow(rival, rival.rating, games % 2 * 2);
	assert_int_equal(rival_follow(rival, rival.rating, 0).rating, rival.rating - 16);
	assert_int_equal(rival_follow(rival, rival.rating, 1).rating, rival.rating);
}

static void
above_medium_it_never_passes_over_a_win_in_one(void **state)
{
	struct effort effort = { .rng = { 5 } };
	unsigned chances = 0;

	(void)state;
	for (int rating = 1000; rating < 1300; rating += 2) {
		struct game game;

		game_start(&game, board_named("ultimate"), TIE_DRAW, SIDE_X);
		while (game.result == RESULT_OPEN) {
			const struct ultimate now = ultimate_read(&game.position);
			const bool can_win = ultimate_wins_at_once(&now);

			game_apply(&game, levels_choose(&game.position, rating, &effort));
			assert_true(!can_win || result_winner(game.result) == now.turn);
			chances += can_win;
		}
	}
	assert_true(chances > 50);
}

static void
hard_varies_its_opening_against_a_player_who_does_not(void **state)
{
	enum { MOVES = 20 };
	struct effort effort = { .rng = { 1 } };
	struct game games[10];
	unsigned repeats = 0;

	(void)state;
	for (struct game *game = games; game < games + ROWS(games); game++) {
		game_start(game, board_named("ultimate"), TIE_DRAW, SIDE_X);
		while (game->moves < MOVES) {
			game_apply(game,
			           ultimate_board.choose(&game->position, SKILL_HARD, &effort));
			game_apply(game, ultimate_board.choose(&game->position, SKILL_HARD,
			                                       &(struct effort){ 0 }));
		}
		for (const struct game *earlier = games; earlier < game; earlier++)
			repeats += memcmp(earlier->events, game->events, MOVES) == 0;
	}
	assert_true(repeats <= 1);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(a_loss_lowers_the_rating_and_the_next_game_is_easier),
		RIG_TEST(it_begins_at_the_level_last_played),
		RIG_TEST(to_end_or_restart_is_to_lose_once_both_have_moved),
		RIG_TEST(a_game_with_help_changes_nothing),
		RIG_TEST(a_second_try_at_its_game_gives_no_rating_and_is_free_to_end),
		cmocka_unit_test(steps_grow_on_a_run_and_settle_when_results_alternate),
		cmocka_unit_test(above_medium_it_never_passes_over_a_win_in_one),
		cmocka_unit_test(hard_varies_its_opening_against_a_player_who_does_not),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
