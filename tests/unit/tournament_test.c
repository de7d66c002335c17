/* Tournaments from start to finish, with people who do what people do. */
#include "tests/unit/party.h"

static void
round_robin_runs_by_itself_with_each_starting_one_game_of_each_match(void **state)
{
	struct party party = party_gather(*state, "Round robin", 5);

	assert_contains(guest_screen(party.host), "Tournament code: ");
	party_start(&party);
	assert_null(guest_offer(party.guests[1], "Restart"));
	party_play_out(&party, false);
	assert_standing(&party, "1|Ann", "8|8|0|0|0\n");
	assert_standing(&party, "5|Eve", "0|0|0|8|0\n");
	assert_contains(guest_screen(party.guests[4]), "Ann wins the tournament!");
	assert_int_equal(
		rig_count(party.rig,
	                  "SELECT count(DISTINCT x * 100 + o) FROM games WHERE NOT starter"),
		20);
	assert_int_equal(rig_count(party.rig, "SELECT sum(rated) FROM results"), 0);
	assert_int_equal(rig_count(party.rig, "SELECT count(*) FROM tables"), 0);

	rig_restart(party.rig, DAY);
	guest_return(party.guests[0]);
	guest_pick(party.guests[0], "My record");
	guest_pick(party.guests[0], "Delete me");
	guest_pick(party.guests[0], "Yes, delete me");
	guest_return(party.host);
	assert_int_equal(guest_answer(party.host, "Join with a code", "Zed", party.code),
	                 CAUSE_BAD_CODE);
	assert_contains(guest_screen(party.host), "Former player wins the tournament!");
}

static void
next_game_skips_the_pause_and_is_harmless_when_late(void **state)
{
	struct party party = party_gather(*state, "Round robin", 2);
	struct guest *ann = party.guests[0];

	party_start(&party);
	rig_play(ann, party.guests[1], X_WINS);

	const Action late = { .base = guest_offer(ann, "Next game")->base,
		              .game = ann->view->table->game,
		              .kind_case = ACTION__KIND_NEXT_GAME,
		              .next_game = &(Empty)EMPTY__INIT };

	rig_cross(ann, "Next game", party.guests[1], "Next game");
	rig_wait(party.rig, 10);
	assert_contains(guest_screen(ann), "Round 1, game 2 of 2.");
	guest_send(ann, &late, NULL, NULL);
	rig_pass(party.rig, 0);
	assert_true(!ann->cause && ann->view->screen == SCREEN_GAME);
}

static void
level_final_goes_to_three_tie_busters_and_says_when_it_is_by_lot(void **state)
{
	struct party party = party_gather(*state, "Knock-out", 2);
	struct guest *ann = party.guests[0];

	party_start(&party);
	for (int game = 0; game < 2; game++) {
		party_play_games(&party, true);
		rig_wait(party.rig, (int64_t)5 * SECOND);
	}
	assert_contains(guest_screen(ann), "Final: sudden death 1 of 3. Full board: tie buster.");
	/* A tie buster is seldom drawn, so this is made the last, under the draw rule. */
	assert_int_equal(sqlite3_exec(party.rig->db,
	                              "UPDATE tables SET tie_rule = 0; UPDATE games SET tie_rule = "
	                              "0; UPDATE matches SET games = 4, games_over = 15",
	                              NULL, NULL, NULL),
	                 SQLITE_OK);
	rig_restart(party.rig, SECOND);
	guest_return(ann);
	guest_return(party.guests[1]);
	party_play_games(&party, true);
	rig_wait(party.rig, (int64_t)7 * SECOND);
	assert_contains(guest_screen(ann), "The final was level, and was decided by lot.");
	assert_contains(guest_screen(ann), " wins the tournament!");
	assert_int_equal(rig_count(party.rig, "SELECT games FROM matches"), 5);
}

static void
level_classic_match_with_a_bot_goes_straight_to_the_lot_and_is_not_rated(void **state)
{
	struct party party = party_gather(*state, "Knock-out", 1);
	struct guest *bot = party.guests[party.count++] = rig_guest(party.rig);

	party_set_rule(&party, "Rated: yes");
	bot->bot = true;
	guest_return(bot);
	assert_false(guest_answer(bot, "Join with a code", "R2D2", party.code));
	rig_wait(party.rig, (int64_t)2 * SECOND);
	party_start(&party);
	party_play_out(&party, true);
	assert_int_equal(rig_count(party.rig, "SELECT games FROM matches WHERE decision = 2"), 2);
	assert_int_equal(rig_count(party.rig, "SELECT sum(rated) FROM results"), 0);
}

static void
knock_out_is_seeded_by_rating_and_can_be_rated(void **state)
{
	struct party party = party_gather(*state, "Knock-out", 3);

	party_set_rule(&party, "Rated: yes");
	store_put_rating(party.rig->store, party.guests[2]->session->player->row.id, 0,
	                 &(struct rating_row){ .rating = 1800,
	                                       .deviation = 60,
	                                       .volatility = 0.06,
	                                       .rated_at = party.rig->now.unix_time });
	party_start(&party);
	assert_int_equal(party.guests[2]->view->screen, SCREEN_TOURNAMENT); /* the bye */
	party_play_out(&party, false);
	assert_standing(&party, "1|Ann", "4|");
	assert_standing(&party, "2|Cat", "0|");
	assert_int_equal(rig_count(party.rig, "SELECT sum(rated) FROM results"), 4);
}

static void
absentee_is_waited_for_once_and_then_not_again(void **state)
{
	struct party party = party_gather(*state, "Round robin", 3);

	party_set_rule(&party, "Rated: yes");
	guest_disconnect(party.guests[2]);
	party_start(&party);
	for (int second = 0; second < 100; second++)
		party_play_games(&party, false);
	assert_standing(&party, "3|Cat", "0|0|0|0|4");
	assert_contains(guest_screen(party.host), "Ann wins the tournament!");
	assert_int_equal(rig_count(party.rig, "SELECT count(*) FROM ratings"), 2);
}

static void
absentee_who_is_back_plays_on_even_after_a_crash(void **state)
{
	struct party party = party_gather(*state, "Round robin", 2);
	struct guest *bob = party.guests[1];

	guest_disconnect(bob);
	party_start(&party);
	for (int second = 0; second < 32; second++)
		party_play_games(&party, false);
	rig_restart(party.rig, HOUR);
	guest_return(party.guests[0]);
	guest_return(bob);
	assert_contains(guest_screen(bob), "Ann wins by forfeit.");
	rig_wait(party.rig, (int64_t)6 * SECOND);
	rig_play(party.guests[0], bob, X_WINS);
	assert_contains(guest_screen(bob), "Match: Bob 0, Ann 2.");
}

static void
resigning_at_once_and_playing_someone_else_lose_the_point(void **state)
{
	struct party party = party_gather(*state, "Round robin", 2);
	struct guest *bob = party.guests[1];

	party_start(&party);
	guest_pick(bob, "End the game");
	assert_contains(guest_screen(bob), "Resign, and lose this game?");
	guest_pick(bob, "Yes, resign");
	assert_contains(guest_screen(party.guests[0]), "Ann wins by forfeit.");
	guest_pick(bob, "Back");
	guest_pick(bob, "Back");
	guest_pick(bob, "Quick match");
	guest_pick(rig_named(party.rig, "Zed"), "Quick match");
	party_play_out(&party, false);
	assert_standing(&party, "1|Ann", "2|2|0|0");
	assert_int_equal(bob->view->table->mode, MODE_QUICK);
	assert_int_equal(rig_count(party.rig, "SELECT count(*) FROM played"), 0);
}

static void
solo_game_is_set_aside_for_the_tournament(void **state)
{
	struct party party = party_gather(*state, "Round robin", 2);
	struct guest *ann = party.guests[0];

	guest_pick(ann, "Back");
	guest_pick(ann, "Back");
	guest_pick(ann, "Play Ultimate");
	party_start(&party);
	assert_string_equal(ann->view->alert, "Your game has begun");
	party_play_out(&party, true);
	assert_contains(guest_screen(ann), "Ann and Bob share first place!");
	guest_pick(ann, "Back");
	guest_pick(ann, "Back");
	assert_string_equal(ann->view->table->rules->board, "ultimate");
}

static void
host_closes_entry_removes_for_good_and_ends_early(void **state)
{
	struct party party = party_gather(*state, "Arena", 3);
	struct guest *late = rig_named(party.rig, "Zed");
	struct guest *ann = party.guests[0];

	guest_pick(party.host, "Close entry");
	guest_answer(late, "Join with a code", NULL, party.code);
	assert_string_equal(late->refusal, "Sorry: entry to that tournament is closed.");
	guest_pick(party.host, "Open entry");
	party_start(&party);
	guest_pick(party.host, "Remove an entrant");
	guest_pick(party.host, party.host->view->offers[0]->label);
	guest_pick(party.host, "Back");
	assert_contains(guest_screen(ann), "The host has removed you");
	guest_answer(ann, "Join with a code", NULL, party.code);
	assert_contains(ann->refusal, "removed you");
	rig_wait(party.rig, (int64_t)12 * SECOND);
	assert_non_null(party_opponent_of(&party, party.guests[1]));
	guest_pick(party.host, "End the tournament");
	rig_wait(party.rig, SECOND);
	assert_contains(guest_screen(party.guests[1]), "The host ended it early.");
	assert_contains(party_standings(&party), " (removed)|");
}

static void
arena_pairs_two_who_are_alone_at_once_though_a_third_is_offline(void **state)
{
	struct party party = party_gather(*state, "Arena", 3);
	struct guest *ann = party.guests[0];

	guest_disconnect(party.guests[2]);
	party_start(&party);
	for (int game = 0; game < 4; game++) {
		assert_ptr_equal(party_opponent_of(&party, ann), party.guests[1]);
		party_play_games(&party, false);
		rig_cross(ann, "Next game", party.guests[1], "Next game");
		rig_wait(party.rig, 10);
	}
	assert_int_equal(rig_count(party.rig, "SELECT sum(abs(starts_ahead)) FROM entrants"), 2);
	assert_standing(&party, "2|Bob", "0|0|0|4");
	assert_standing(&party, "3|Cat", "0|0|0|0");
}

static void
arena_leaves_no_two_waiting_and_shares_games_out_evenly(void **state)
{
	struct party party = party_gather(*state, "Arena", 4);
	int waited = 0;

	party_set_rule(&party, "Length: 5 minutes");
	party_start(&party);
	party_enter(&party); /* late */
	while (party.host->view->tournament->stage == STAGE_RUNNING) {
		size_t free = 0;

		party_play_games(&party, false);
		for (size_t i = 0; i < party.count; i++)
			free += party.guests[i]->view->screen == SCREEN_TOURNAMENT;
		waited = free >= 2 ? waited + 1 : 0;
		assert_in_range(waited, 0, 6);
	}
	assert_in_range(
		rig_count(party.rig,
	                  "SELECT min(wins + losses) * 10 / max(wins + losses) FROM entrants"),
		7, 10);
	assert_int_equal(rig_count(party.rig,
	                           "SELECT count(DISTINCT min(x, o) * 100 + max(x, o)) FROM games"),
	                 10);
	assert_int_equal(rig_count(party.rig, "SELECT sum(halves) FROM entrants"),
	                 2 * rig_count(party.rig, "SELECT count(*) FROM results"));
}

static void
arena_draws_between_the_same_two_soon_earn_nothing(void **state)
{
	struct party party = party_gather(*state, "Arena", 3);

	guest_disconnect(party.guests[2]);
	party_start(&party);
	for (int game = 0; game < 4; game++) {
		party_play_games(&party, true);
		assert_int_equal(!strstr(guest_screen(party.guests[0]), "more earn nothing"),
		                 game < 2);
		rig_wait(party.rig, (int64_t)5 * SECOND);
	}
	assert_standing(&party, "1|Ann", "1|0|4|0");
}

static void
arena_player_pauses_and_comes_back(void **state)
{
	struct party party = party_gather(*state, "Arena", 2);
	struct guest *ann = party.guests[0];

	party_start(&party);
	party_play_games(&party, false);
	guest_pick(ann, "Pause");
	rig_wait(party.rig, MINUTE);
	assert_contains(guest_screen(ann), "You are paused.");
	guest_pick(ann, "I am back");
	assert_int_equal(ann->view->screen, SCREEN_GAME);
}

static void
tournaments_are_limited_unlisted_and_expire_with_their_codes_kept(void **state)
{
	struct party party = party_gather(*state, "Arena", 1);
	struct guest *stranger = rig_guest(party.rig);

	guest_pick(stranger, "Tournaments");
	assert_int_equal(stranger->view->n_sheets, 0);
	party_set_rule(&party, "Listed: yes");
	guest_pick(party.host, "Change the rules");
	assert_false(guest_answer(party.host, "Change the name", "7B Cup", NULL));
	rig_wait(party.rig, (int64_t)2 * SECOND);
	assert_contains(guest_screen(stranger), "1|7B Cup|Arena|1|open");
	for (int more = 1; more <= LIMIT_HOSTED; more++) {
		guest_pick(party.host, "Back");
		guest_pick(party.host, "Host a tournament");
		assert_int_equal(guest_answer(party.host, "Arena", NULL, NULL),
		                 more < LIMIT_HOSTED ? 0 : CAUSE_LIMIT);
	}
	guest_disconnect(party.host);
	guest_disconnect(stranger);
	guest_disconnect(party.guests[0]);
	rig_wait(party.rig, LIMIT_IDLE_TOURNAMENT + HOUR);
	assert_null(party.rig->house->tournaments);
	assert_int_equal(
		rig_count(party.rig, "SELECT count(code) FROM tournaments WHERE stage = 4"),
		LIMIT_HOSTED);
	assert_int_equal(rig_count(party.rig, "SELECT count(*) FROM entrants"), 0);
}

static void
entrants_of_one_name_are_shown_with_their_tags(void **state)
{
	struct party party = party_gather(*state, "Knock-out", 2);

	assert_false(guest_answer(rig_guest(party.rig), "Join with a code", "Ann", party.code));
	guest_pick(party.host, "Projector");
	assert_contains(guest_screen(party.host), "\nBob\nAnn #");
}

static Cause
type(struct guest *guest, const char *text, bool may_pick)
{
	ClientMessage message = CLIENT_MESSAGE__INIT;

	message.kind_case = CLIENT_MESSAGE__KIND_UNMATCHED;
	message.unmatched = lend(text);
	message.may_pick = may_pick;
	guest_submit(guest, &message);
	rig_pass(guest->rig, 0);
	return guest->cause;
}

static void
typed_text_is_judged_by_the_offers_that_stand_now(void **state)
{
	struct party party = party_gather(*state, "Round robin", 1);

	assert_int_equal(type(party.host, "start the tournament", true), CAUSE_NOT_OFFERED);
	party_enter(&party);
	assert_null(guest_offer(party.host, "Start the tournament"));
	assert_int_equal(type(party.host, "start the tournament", false), CAUSE_NOT_OFFERED);
	assert_false(type(party.host, " Start  the TOURNAMENT", true));
	assert_int_equal(party.host->view->tournament->stage, STAGE_RUNNING);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(typed_text_is_judged_by_the_offers_that_stand_now),
		RIG_TEST(round_robin_runs_by_itself_with_each_starting_one_game_of_each_match),
		RIG_TEST(next_game_skips_the_pause_and_is_harmless_when_late),
		RIG_TEST(level_final_goes_to_three_tie_busters_and_says_when_it_is_by_lot),
		RIG_TEST(level_classic_match_with_a_bot_goes_straight_to_the_lot_and_is_not_rated),
		RIG_TEST(knock_out_is_seeded_by_rating_and_can_be_rated),
		RIG_TEST(absentee_is_waited_for_once_and_then_not_again),
		RIG_TEST(absentee_who_is_back_plays_on_even_after_a_crash),
		RIG_TEST(resigning_at_once_and_playing_someone_else_lose_the_point),
		RIG_TEST(solo_game_is_set_aside_for_the_tournament),
		RIG_TEST(host_closes_entry_removes_for_good_and_ends_early),
		RIG_TEST(arena_pairs_two_who_are_alone_at_once_though_a_third_is_offline),
		RIG_TEST(arena_leaves_no_two_waiting_and_shares_games_out_evenly),
		RIG_TEST(arena_draws_between_the_same_two_soon_earn_nothing),
		RIG_TEST(arena_player_pauses_and_comes_back),
		RIG_TEST(tournaments_are_limited_unlisted_and_expire_with_their_codes_kept),
		RIG_TEST(entrants_of_one_name_are_shown_with_their_tags),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
