/* Who goes through, and who stands where, when people stay away, leave or are put out. */
#include "tests/unit/party.h"

static void
two_who_never_come_are_both_out_and_share_the_last_place(void **state)
{
	struct party party = party_gather(*state, "Knock-out", 4);

	guest_disconnect(party.guests[BOB]);
	guest_disconnect(party.guests[CAT]);
	party_start(&party);
	party_play_out(&party, false);
	assert_standing(&party, "1|Ann", "2|2|0|0|0|Winner\n");
	assert_standing(&party, "2|Dan", "0|0|0|2|0|Semi-final\n");
	assert_standing(&party, "4|Bob", "0|0|0|0|2|");
	assert_standing(&party, "4|Cat", "0|0|0|0|2|");
	assert_contains(guest_screen(party.host), "2|Dan|0|Semi-final\nAnn wins the tournament!");
}

static void
no_one_wins_if_no_one_comes_or_if_only_their_screens_do(void **state)
{
	/* With a bye and then a walkover, a screen that is left open is all that could be asked
	 * for. */
	static const struct {
		const char *format;
		size_t count;
		bool are_offline;
	} trials[] = { { "Knock-out", 2, true },    { "Knock-out", 3, true },
		       { "Knock-out", 7, true },    { "Knock-out", 2, false },
		       { "Knock-out", 8, false },   { "Round robin", 2, true },
		       { "Round robin", 5, true },  { "Round robin", 2, false },
		       { "Round robin", 4, false }, { "Round robin", 5, false } };

	for (size_t trial = 0; trial < ROWS(trials); trial++) {
		struct party party =
			party_gather(*state, trials[trial].format, trials[trial].count);

		for (size_t i = 0; i < party.count && trials[trial].are_offline; i++)
			guest_disconnect(party.guests[i]);
		party_start(&party);
		rig_wait(party.rig, 20LL * MINUTE);
		assert_string_equal(party.host->view->status,
		                    "The tournament is over, and has no winner.");
		assert_int_equal(party.host->view->n_sheets, 0);
	}
}

static void
leader_who_leaves_a_final_hands_it_to_the_opponent(void **state)
{
	for (int is_removed = 0; is_removed < 2; is_removed++) {
		struct party party = party_gather(*state, "Knock-out", 2);

		party_set_rule(&party, "Match: 4 games");
		party_start(&party);
		party_play_for(&party, 14);
		assert_contains(guest_screen(party.guests[ANN]), "Match: Ann 3, Bob 0.");
		if (is_removed)
			party_remove(&party, "Ann");
		else
			guest_pick(party.guests[ANN], "Withdraw");
		rig_wait(party.rig, 2LL * SECOND);
		assert_contains(guest_screen(party.host), "Bob wins the tournament!");
		assert_standing(&party, "2|Ann", "3|3|0|0|1|Final\n");
	}
}

static void
row_of_one_who_is_removed_stays_and_cannot_win(void **state)
{
	struct party party = party_gather(*state, "Round robin", 4);

	party_start(&party);
	party_play_for(&party, 26);
	party_remove(&party, "Ann");
	party_play_out(&party, false);
	assert_standing(&party, "4|Ann", "5|5|0|0|1\n");
	assert_contains(party_standings(&party), " (removed)|5|");
	assert_contains(guest_screen(party.host), "Bob wins the tournament!");
	assert_contains(party_export(&party, false), ",5,5,0,0,1,");
}

static void
winner_who_is_banned_for_good_is_marked(void **state)
{
	struct party party = party_gather(*state, "Round robin", 2);
	const uint64_t tag = tag_of_player(party.guests[ANN]->session->player->row.id);

	party_start(&party);
	party_play_out(&party, false);
	rig_ban_player(party.rig, tag, "60", "");
	rig_wait(party.rig, 2LL * SECOND);
	assert_contains(guest_screen(party.host), "1|Ann|2\n");
	rig_ban_player(party.rig, tag, "0", "");
	rig_wait(party.rig, 2LL * SECOND);
	assert_contains(guest_screen(party.host), "1|Ann (banned)|2\n");
	assert_contains(party_export(&party, false),
	                ",withdrawn,removed,banned,came,round_reached,tie_break,crashed,late,"
	                "illegal,restarted\r\n");
	assert_contains(party_export(&party, false), ",no,no,yes,yes,,,0,0,0,0\r\n");
}

static void
matches_of_an_absentee_are_put_off_while_there_are_others_to_play(void **state)
{
	struct party party = party_gather(*state, "Round robin", 4);

	party_set_rule(&party, "Move clock: 10 seconds");
	guest_disconnect(party.guests[DAN]);
	party_start(&party);
	party_play_for(&party, 24);
	guest_pick(party.host, "Matches");
	assert_contains(guest_screen(party.host), "|put off\n");
	guest_pick(party.host, "Back");
	guest_return(party.guests[DAN]);
	party_play_out(&party, false);
	assert_standing(&party, "4|Dan", "0|0|0|5|1\n");
	assert_contains(party_export(&party, false), ",0,0,0,5,1,");
}

static void
no_game_is_called_for_a_while_when_the_whole_room_is_cut_off(void **state)
{
	struct party party = party_gather(*state, "Round robin", 6);

	party_set_rule(&party, "Move clock: 10 seconds");
	party_start(&party);
	party_play_for(&party, 2);
	for (size_t i = 0; i < party.count; i++)
		guest_disconnect(party.guests[i]);
	rig_wait(party.rig, 100LL * SECOND);
	for (size_t i = 0; i < party.count; i++) {
		guest_return(party.guests[i]);
		rig_wait(party.rig, SECOND);
	}
	party_play_out(&party, false);
	assert_int_equal(rig_count(party.rig, "SELECT sum(missed) FROM entrants"), 0);
}

static void
tournament_from_before_the_upgrade_keeps_its_ranking(void **state)
{
	struct party party = party_gather(*state, "Round robin", 3);

	party_start(&party);
	party_play_for(&party, 8);
	assert_int_equal(sqlite3_exec(party.rig->db, "UPDATE tournaments SET has_old_ranking = 1",
	                              NULL, NULL, NULL),
	                 SQLITE_OK);
	rig_restart(party.rig, SECOND);
	party.host->address = "screen=my-games";
	guest_return(party.host);
	guest_pick(party.host, party.host->view->offers[0]->label);
	party_remove(&party, "Bob");
	assert_null(strstr(party_standings(&party), "Bob"));
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(no_game_is_called_for_a_while_when_the_whole_room_is_cut_off),
		RIG_TEST(two_who_never_come_are_both_out_and_share_the_last_place),
		RIG_TEST(no_one_wins_if_no_one_comes_or_if_only_their_screens_do),
		RIG_TEST(leader_who_leaves_a_final_hands_it_to_the_opponent),
		RIG_TEST(row_of_one_who_is_removed_stays_and_cannot_win),
		RIG_TEST(winner_who_is_banned_for_good_is_marked),
		RIG_TEST(matches_of_an_absentee_are_put_off_while_there_are_others_to_play),
		RIG_TEST(tournament_from_before_the_upgrade_keeps_its_ranking),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
