/* What the server does for bots: their faults, their time in tournaments, and their serving. */
#include "tests/unit/party.h"

static struct party
gather_bots(struct rig *rig)
{
	struct party party = party_gather(rig, "Round robin", 0);

	for (; party.count < 2; party.count++) {
		struct guest *bot = party.guests[party.count] = rig_guest(rig);

		bot->bot = true;
		guest_return(bot);
		guest_answer(bot, "Join with a code", party.count ? "Bob" : "Ann", party.code);
	}
	return party;
}

static void
give_up(struct guest *guest, Ending fault)
{
	guest_pick(guest, "End the game");
	guest_offer(guest, "Yes, resign")->fault = fault;
	guest_pick(guest, "Yes, resign");
}

static void
faults_reach_the_opponent_the_host_and_the_exports(void **state)
{
	struct party party = gather_bots(*state);
	struct guest *ann = party.guests[ANN];

	party_start(&party);
	give_up(ann, ENDING_CRASHED);
	assert_contains(guest_screen(party.guests[BOB]), "Ann [bot] crashed.");
	rig_wait(party.rig, 8LL * SECOND);
	rig_play(ann, party.guests[BOB], "12");
	give_up(ann, ENDING_ILLEGAL);
	assert_contains(guest_screen(party.guests[BOB]), "Ann [bot] made an illegal move.");
	rig_restart(party.rig, SECOND);
	guest_return(party.host);
	guest_visit(party.host, "tournaments");
	rig_pass(party.rig, 0);
	guest_pick(party.host, party.host->view->offers[0]->label);
	assert_contains(party_standings(&party), "gave up: 1 by a crash, 1 by an illegal move.");
	assert_contains(party_export(&party, false), ",crashed,late,illegal,restarted\r\n");
	assert_contains(party_export(&party, false), ",1,0,1,0\r\n");
	assert_contains(party_export(&party, true), " won,illegal move,");
}

static void
only_a_bot_names_a_fault_and_only_a_real_one(void **state)
{
	struct party people = party_gather(*state, "Round robin", 2);
	struct party bots = gather_bots(*state);

	party_start(&people);
	party_start(&bots);
	rig_play(people.guests[ANN], people.guests[BOB], "12");
	rig_play(bots.guests[ANN], bots.guests[BOB], "12");
	give_up(people.guests[ANN], ENDING_CRASHED);
	give_up(bots.guests[ANN], ENDING_PLAYED);
	assert_contains(guest_screen(people.guests[BOB]), "Ann resigned.");
	assert_contains(guest_screen(bots.guests[BOB]), "Ann [bot] resigned.");
}

static void
time_for_bots_outlasts_other_settings_a_restart_and_the_tournament(void **state)
{
	struct party party = gather_bots(*state);

	party_set_rule(&party, "Time for bots: 100 ms");
	party_set_rule(&party, "Board: ultimate");
	rig_restart(party.rig, SECOND);
	guest_return(party.guests[ANN]);
	assert_int_equal(party.guests[ANN]->view->tournament->bot_ms, 100);
	assert_contains(guest_screen(party.guests[ANN]), "Bots have 100 ms a move, on trust.");
	guest_return(party.host);
	guest_pick(party.host, "Call it off");
	guest_pick(party.host, "Run it again");
	assert_int_equal(party.host->view->tournament->bot_ms, 100);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(faults_reach_the_opponent_the_host_and_the_exports),
		RIG_TEST(only_a_bot_names_a_fault_and_only_a_real_one),
		RIG_TEST(time_for_bots_outlasts_other_settings_a_restart_and_the_tournament),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
