/* The slips that a host can put right, and what the operator can do. */
#include "tests/unit/party.h"

static const Offer *
find_offer(const struct guest *guest, const char *label)
{
	for (size_t i = 0; i < guest->view->n_offers; i++)
		if (strcmp(guest->view->offers[i]->label, label) == 0)
			return guest->view->offers[i];
	return NULL;
}

static void
host_goes_back_to_the_waiting_room_until_a_game_is_finished(void **state)
{
	struct party party = party_gather(*state, "Knock-out", 4);

	guest_disconnect(party.guests[DAN]);
	rig_wait(party.rig, 2LL * SECOND);
	assert_string_equal(find_offer(party.host, "Start the tournament")->caution,
	                    "Start with 4 entrants? 1 of them is not connected.");
	guest_pick(party.host, "Remove an entrant");
	assert_contains(strstr(guest_screen(party.host), "Dan"), " (not connected)");
	guest_pick(party.host, "Back");
	party_start(&party);
	guest_put(party.guests[ANN], 0);
	guest_put(party.guests[BOB], 0);
	rig_wait(party.rig, 40LL * SECOND);
	guest_pick(party.host, "Back to the waiting room");
	assert_contains(guest_screen(party.guests[BOB]), "back to the waiting room.");
	assert_int_equal(party.guests[BOB]->view->screen, SCREEN_TOURNAMENT);
	assert_int_equal(rig_count(party.rig,
	                           "SELECT (SELECT count(*) FROM matches) + (SELECT count(*) FROM "
	                           "games) + sum(state + halves + missed + absent) FROM entrants"),
	                 0);

	party_enter(&party);
	party_set_rule(&party, "Match: 4 games");
	party_start(&party);
	party_play_for(&party, 2);
	assert_int_equal(rig_count(party.rig, "SELECT count(*) FROM matches"), 7);
	assert_null(guest_offer(party.host, "Back to the waiting room"));
}

static void
one_who_was_removed_is_let_back_in_before_the_start_or_in_an_arena(void **state)
{
	struct party party = party_gather(*state, "Arena", 2);

	party_remove(&party, "Ann");
	guest_pick(party.host, "Let Ann back in");
	assert_true(party.guests[ANN]->view->tournament->entered);
	party_start(&party);
	party_play_games(&party, false);
	party_remove(&party, "Ann");
	party_remove(&party, "Bob");
	guest_pick(party.host, "Let someone back in");
	guest_pick(party.host, party.host->view->offers[0]->label);
	guest_pick(party.host, "Back");
	guest_pick(party.host, "Let Bob back in");
	rig_wait(party.rig, 6LL * SECOND);
	assert_standing(&party, "1|Ann", "1|1|0|0|0\n");
	assert_non_null(party_opponent_of(&party, party.guests[ANN]));

	struct party other = party_gather(*state, "Round robin", 3);

	party_start(&other);
	party_remove(&other, "Ann");
	assert_null(guest_offer(other.host, "Let Ann back in"));
}

static void
missed_game_is_given_back_with_its_own_starter_even_during_the_next(void **state)
{
	struct party party = party_gather(*state, "Round robin", 2);
	struct guest *bob = party.guests[BOB];

	party_start(&party);
	rig_wait(party.rig, 31LL * SECOND);
	guest_pick(bob, "Next game");
	rig_wait(party.rig, 6LL * SECOND);
	guest_pick(party.host, "Play a missed game");
	assert_contains(guest_screen(party.host), "1|Bob v Ann|1 game, by Bob\n");
	guest_pick(party.host, "Give back Bob v Ann");
	guest_pick(party.host, "Back");
	assert_standing(&party, "Bob", "0|0|0|0|0");
	party_play_out(&party, true);
	assert_standing(&party, "1|Bob", "1|0|2|0|0\n");
	assert_int_equal(rig_count(party.rig, "SELECT count(DISTINCT x) FROM games"), 2);
}

static void
tournament_is_run_again_with_its_entrants_and_projectors(void **state)
{
	struct party party = party_gather(*state, "Round robin", 2);
	struct guest *projector = rig_guest(party.rig);
	struct guest *bob = party.guests[BOB];

	guest_pick(party.host, "Change the rules");
	guest_answer(party.host, "Change the name", "7B Cup", NULL);
	party_set_rule(&party, "Match: 4 games");
	guest_pick(projector, "Tournaments");
	guest_answer(projector, "Watch with a code", NULL, party.code);
	guest_pick(projector, "Projector");
	party_start(&party);
	party_play_out(&party, false);
	guest_pick(bob, "Back");
	guest_pick(bob, "Back");
	guest_pick(party.host, "Run it again");
	rig_wait(party.rig, 2LL * SECOND);

	const Tournament *next = party.host->view->tournament;

	assert_string_not_equal(next->code, party.code);
	assert_true(strcmp(next->name, "7B Cup") == 0 && next->rules->games == 4);
	assert_string_equal(projector->view->tournament->code, next->code);
	assert_contains(bob->view->games[0]->detail, "it is being run again");
	guest_pick(party.guests[ANN], "Play in the next one");
	assert_true(party.guests[ANN]->view->tournament->entered);

	guest_pick(party.host, "End the tournament");
	guest_pick(party.host, "Run it again");
	rig_wait(party.rig, 2LL * SECOND);
	assert_non_null(guest_offer(party.guests[ANN], "Play in the next one"));
}

static void
host_who_plays_has_the_controls_at_the_table(void **state)
{
	struct party party = party_gather(*state, "Round robin", 3);

	guest_answer(party.host, "Play in it", "Zed", NULL);
	party_start(&party);
	assert_int_equal(party.host->view->screen, SCREEN_GAME);
	assert_int_equal(find_offer(party.host, "Back to the waiting room")->slot, SLOT_MENU);
	assert_string_equal(find_offer(party.host, "End the tournament")->hotkey, "!");
	rig_play(party.guests[BOB], party.guests[CAT], X_WINS);
	rig_wait(party.rig, 2LL * SECOND);
	assert_null(guest_offer(party.host, "Back to the waiting room"));
	party_remove(&party, "Cat");
	assert_int_equal(party.host->view->screen, SCREEN_GAME);
	guest_pick(party.host, "End the tournament");
	assert_contains(guest_screen(party.host), "The host ended it early.");
}

static void
rules_stay_open_only_when_asked_to(void **state)
{
	struct party party = party_gather(*state, "Arena", 0);

	guest_pick(party.host, "Change the rules");
	guest_pick(party.host, "Keep this open, to change several");
	guest_pick(party.host, "Board: ultimate");
	guest_pick(party.host, "Rated: yes");
	guest_pick(party.host, "Back");
	party_set_rule(&party, "Length: 5 minutes");
	assert_int_equal(party.host->view->screen, SCREEN_TOURNAMENT);
	assert_contains(
		guest_screen(party.host),
		"5 minutes. Board: ultimate. Full board: draw. Move clock: 30 seconds. Rated.");
}

static void
gathering_is_called_off_when_its_host_goes_and_everyone_is_told(void **state)
{
	for (int way = 0; way < 2; way++) {
		struct party party = party_gather(*state, "Round robin", 2);
		const uint64_t tag = tag_of_player(party.host->session->player->row.id);
		struct guest *bob = party.guests[BOB];

		party_set_rule(&party, "Listed: yes");
		guest_disconnect(bob);
		rig_pass(party.rig, 0);
		assert_true(way ? rig_ban_player(party.rig, tag, "60", "")
		                : rig_remove_player(party.rig, tag));
		rig_pass(party.rig, 0);
		assert_contains(guest_screen(party.guests[ANN]),
		                "has been called off.\nIts host is no longer on this server.");
		guest_return(bob);
		assert_contains(guest_screen(bob),
		                "The tournament that you entered has been called off.");
		guest_return(bob);
		assert_null(strstr(guest_screen(bob), "called off"));
		guest_pick(bob, "Tournaments");
		assert_int_equal(bob->view->n_sheets, 0);
	}
}

static void
games_are_listed_replayed_and_exported(void **state)
{
	struct party party = party_gather(*state, "Round robin", 4);
	size_t lines = 0;

	party_start(&party);
	party_play_out(&party, false);
	guest_pick(party.host, "Games");
	assert_contains(guest_screen(party.host), " won|Round 3\n");
	guest_pick(party.host, "Next page");
	assert_int_equal(party.host->view->sheets[0]->n_rows, 3);
	guest_pick(party.host, "Replay game 3");
	assert_int_equal(party.host->view->table->mode, MODE_TOURNAMENT);
	guest_pick(party.host, "Back");
	guest_pick(party.host, "Previous page");
	assert_int_equal(party.host->view->sheets[0]->n_rows, 9);
	for (const char *text = party_export(&party, true); (text = strstr(text, ",tournament,"));
	     text++)
		lines++;
	assert_int_equal(lines, 12);
}

static void
operator_lists_renames_and_ends_tournaments(void **state)
{
	struct party party = party_gather(*state, "Knock-out", 2);
	struct rig *rig = *state;

	party_start(&party);
	assert_false(rig_order(rig, "rename-tournament", party.code, "7b cup!", ""));
	assert_contains(rig->report, "such as \"7b Cup\"");
	assert_true(rig_order(rig, "rename-tournament", party.code, "7B Cup", ""));
	assert_true(rig_order(rig, "end-tournament", party.code, "", ""));
	assert_false(rig_order(rig, "end-tournament", party.code, "", ""));
	assert_false(rig_order(rig, "end-tournament", "nothing", "", ""));
	rig_wait(rig, 2LL * SECOND);
	assert_contains(guest_screen(party.guests[ANN]),
	                "The operator of this server ended it early.");
	assert_true(rig_order(rig, "tournaments", "", "", ""));
	assert_contains(rig->report,
	                "\"name\":\"7B Cup\",\"format\":\"Knock-out\",\"stage\":\"ended "
	                "early\",\"entrants\":2,");
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(host_goes_back_to_the_waiting_room_until_a_game_is_finished),
		RIG_TEST(one_who_was_removed_is_let_back_in_before_the_start_or_in_an_arena),
		RIG_TEST(missed_game_is_given_back_with_its_own_starter_even_during_the_next),
		RIG_TEST(tournament_is_run_again_with_its_entrants_and_projectors),
		RIG_TEST(host_who_plays_has_the_controls_at_the_table),
		RIG_TEST(rules_stay_open_only_when_asked_to),
		RIG_TEST(gathering_is_called_off_when_its_host_goes_and_everyone_is_told),
		RIG_TEST(games_are_listed_replayed_and_exported),
		RIG_TEST(operator_lists_renames_and_ends_tournaments),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
