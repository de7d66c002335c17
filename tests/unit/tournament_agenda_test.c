/* What an entrant is told about what happens next. */
#include "tests/unit/party.h"

static void
pass_the_pause(const struct party *party)
{
	rig_wait(party->rig, 7LL * SECOND);
}

/* The first wins both games, while any others wait. */
static void
play_match(const struct party *party, unsigned winner, unsigned loser)
{
	for (int game = 0; game < 2; game++) {
		struct guest *guest = party->guests[winner];

		rig_play(guest, party->guests[loser],
		         guest->view->table->seats[0]->yours ? X_WINS : "415293");
		if (!game)
			pass_the_pause(party);
	}
}

static void
knock_out_tells_of_byes_of_going_through_and_of_going_out(void **state)
{
	struct party party = party_gather(*state, "Knock-out", 5);
	struct guest *ann = party.guests[ANN];

	assert_string_equal(ann->view->status, "Waiting for the host to start.");
	party_start(&party);
	assert_string_equal(ann->view->status, "You have a bye to the semi-final.");
	assert_contains(guest_screen(ann), "You play the winner of Dan v Eve.");
	guest_pick(ann, "Watch their game");
	assert_contains(guest_screen(ann), "Quarter-final, game 1 of 2.\nMatch: Dan 0, Eve 0.");

	play_match(&party, BOB, CAT);
	assert_contains(guest_screen(party.guests[BOB]),
	                "Match: Bob 2, Cat 0.\nYou are through to the final.");
	assert_string_equal(party.guests[BOB]->view->offers[0]->label, "Next game");
	assert_string_equal(party.guests[CAT]->view->offers[0]->label, "Continue");
	pass_the_pause(&party);
	assert_contains(guest_screen(party.guests[BOB]), "not known yet. First comes Dan v Eve.");
	assert_string_equal(party.guests[CAT]->view->status,
	                    "You were knocked out in the semi-final.");
	assert_contains(guest_screen(party.guests[CAT]), "You lost to Bob, 0-2.");
	assert_null(strstr(guest_screen(party.guests[CAT]), " of 5"));
	party_play_out(&party, false);
	assert_contains(guest_screen(party.guests[CAT]),
	                "You were knocked out in the semi-final.\nYou are 3rd of 5");
}

static void
round_robin_tells_of_byes_of_waits_and_of_having_played_all(void **state)
{
	struct party party = party_gather(*state, "Round robin", 3);
	struct guest *ann = party.guests[ANN];
	struct guest *cat = party.guests[CAT];

	party_start(&party);
	assert_string_equal(ann->view->status, "You have a bye in round 1.");
	assert_contains(guest_screen(ann), "Then you play Cat, who is playing Bob.");
	play_match(&party, BOB, CAT);
	pass_the_pause(&party);
	play_match(&party, ANN, CAT);
	assert_contains(guest_screen(ann), "You play Bob next.");
	assert_string_equal(cat->view->offers[0]->label, "Continue");
	assert_string_equal(cat->view->offers[0]->alias, "Next game");
	pass_the_pause(&party);
	assert_string_equal(cat->view->status, "You have played all your games.");
	assert_contains(guest_screen(cat), "1|Ann||Bob|playing\n");
}

static void
one_who_comes_back_is_told_what_they_missed(void **state)
{
	struct party party = party_gather(*state, "Round robin", 4);
	struct guest *dan = party.guests[DAN];

	party_set_rule(&party, "Move clock: 10 seconds");
	guest_disconnect(dan);
	party_start(&party);
	party_play_for(&party, 18);
	guest_pick(party.host, "Projector");
	dan->address = party.host->view->address;
	guest_return(dan);
	assert_contains(guest_screen(party.host), "4|Dan (absent)|0|");
	guest_pick(dan, "Back");
	assert_contains(
		guest_screen(dan),
		"You missed 1 game, against Ann. While it runs, the host can give one back.");
}

static void
one_who_was_put_out_while_away_is_told_once(void **state)
{
	struct party party = party_gather(*state, "Knock-out", 4);
	struct guest *dan = party.guests[DAN];

	guest_disconnect(dan);
	party_start(&party);
	party_play_for(&party, 38);
	dan->shares = true;
	guest_return(dan);
	assert_string_equal(dan->view->status, "You were knocked out in the semi-final.");
	assert_contains(guest_screen(dan), "You missed 2 games, against Ann.");
	guest_return(dan);
	assert_int_equal(dan->view->screen, SCREEN_HOME);
}

static void
arena_game_shows_points_place_and_time(void **state)
{
	struct party party = party_gather(*state, "Arena", 2);
	struct guest *bob = party.guests[BOB];

	party_set_rule(&party, "Length: 1 minute");
	party_start(&party);
	party_play_for(&party, 7);
	party_play_games(&party, false);
	assert_contains(guest_screen(bob), "You are 2nd of 2, with 0 points.\nTime left: ");
	rig_wait(party.rig, 50LL * SECOND);
	party_play_out(&party, false);
	assert_null(guest_offer(bob, "Next game"));
}

/* The guest wins or draws their game, and the next is waited for. */
static void
play_game(const struct party *party, unsigned entrant, bool wins)
{
	struct guest *guest = party->guests[entrant];

	rig_play(guest, party_opponent_of(party, guest),
	         !wins                                 ? DRAW
	         : guest->view->table->seats[0]->yours ? X_WINS
	                                               : "415293");
	pass_the_pause(party);
}

static void
tie_for_first_is_explained_everywhere(void **state)
{
	struct party party = party_gather(*state, "Round robin", 3);

	party_start(&party);
	play_game(&party, BOB, true); /* against Cat */
	play_game(&party, BOB, true);
	play_game(&party, ANN, false); /* likewise */
	play_game(&party, ANN, false);
	play_game(&party, ANN, true); /* against Bob */
	play_game(&party, ANN, false);
	assert_contains(guest_screen(party.host),
	                "Ann and Bob are level on 2.5 points. The games between them decide.");
	assert_standing(&party, "2|Bob", "2.5|2|1|1|0|head to head 0.5\n");
	assert_contains(party_export(&party, false), ",head to head 1.5,0,0,0,0\r\n");
	guest_pick(party.host, "Projector");
	assert_contains(guest_screen(party.host), "|head to head 1.5\n");
}

static void
bracket_marks_winners_forfeits_and_namesakes(void **state)
{
	struct party party = party_gather(*state, "Knock-out", 3);

	assert_false(guest_answer(party.guests[party.count++] = rig_guest(party.rig),
	                          "Join with a code", "Ann", party.code));
	guest_disconnect(party.guests[CAT]);
	party_start(&party);
	party_play_out(&party, false);
	guest_pick(party.host, "Projector");

	Pairing *const *bracket = party.host->view->tournament->bracket;

	assert_int_equal(party.host->view->tournament->n_bracket, 3);
	assert_true(bracket[0]->sides[0]->tag && bracket[0]->sides[1]->tag &&
	            !bracket[1]->sides[0]->tag);
	assert_true(bracket[1]->sides[0]->won && !bracket[1]->sides[1]->won);
	assert_string_equal(bracket[1]->sides[1]->mark, "absent");
	assert_string_equal(bracket[1]->note, "Cat did not come");
}

static void
code_also_lets_someone_just_watch(void **state)
{
	struct party party = party_gather(*state, "Knock-out", 1);

	for (int types_it = 0; types_it < 2; types_it++) {
		struct guest *parent = rig_guest(party.rig);

		assert_false(guest_answer(parent, "Join with a code", NULL, party.code));
		assert_false(types_it ? guest_answer(parent, "Continue", " Just  WATCH", NULL)
		                      : guest_answer(parent, "Just watch", NULL, NULL));
		assert_int_equal(parent->view->screen, SCREEN_TOURNAMENT);
		assert_true(!parent->session->player && parent->view->tournament->entrants == 1);
	}
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(one_who_was_put_out_while_away_is_told_once),
		RIG_TEST(knock_out_tells_of_byes_of_going_through_and_of_going_out),
		RIG_TEST(round_robin_tells_of_byes_of_waits_and_of_having_played_all),
		RIG_TEST(one_who_comes_back_is_told_what_they_missed),
		RIG_TEST(arena_game_shows_points_place_and_time),
		RIG_TEST(tie_for_first_is_explained_everywhere),
		RIG_TEST(bracket_marks_winners_forfeits_and_namesakes),
		RIG_TEST(code_also_lets_someone_just_watch),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
