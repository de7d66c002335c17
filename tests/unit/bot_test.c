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
	rig_wait(rig, 2LL * SECOND);
	return party;
}

static void
restart(struct party *party)
{
	rig_restart(party->rig, SECOND);
	guest_return(party->host);
	guest_pick(party->host, "Tournaments");
	guest_pick(party->host, party->host->view->offers[2]->label);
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
	restart(&party);
	assert_contains(party_standings(&party), "gave up: 1 by a crash, 1 by an illegal move.");
	assert_contains(party_export(&party, false), ",crashed,late,illegal,restarted\r\n");
	assert_contains(party_export(&party, false), ",1,0,1,0\r\n");
	assert_contains(party_export(&party, true), " won,illegal move,");
	guest_pick(party.host, "Games");
	assert_contains(guest_screen(party.host), "Bob [bot] won (opponent: illegal move)");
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
	restart(&party);
	guest_return(party.guests[ANN]);
	assert_int_equal(party.guests[ANN]->view->tournament->bot_ms, 100);
	assert_contains(guest_screen(party.guests[ANN]), "Bots have 100 ms a move, on trust.");
	guest_pick(party.host, "End the tournament");
	guest_pick(party.host, "Run it again");
	assert_int_equal(party.host->view->tournament->bot_ms, 100);
}

/* `serves` may be NULL. */
static struct guest *
bring_bot(struct rig *rig, const char *name, Rules *serves)
{
	struct guest *bot = rig_guest(rig);

	bot->bot = true;
	bot->serves = serves;
	bot->refuses_challenges = !serves;
	guest_return(bot);
	guest_answer(bot, "Invite a friend", name, NULL);
	guest_pick(bot, "Back");
	return bot;
}

static void
serving_bot_is_listed_apart_and_plays_by_its_own_rules(void **state)
{
	Rules rules = RULES__INIT;

	rules.board = lend("classic");
	rules.full_board = FULL_BOARD_BOTH_LOSE;

	struct guest *robo = bring_bot(*state, "Robo", &rules);
	struct guest *ann = rig_named(*state, "Ann");
	struct guest *cat = rig_named(*state, "Cat");

	guest_pick(cat, "Who is here");
	guest_pick(ann, "Who is here");
	assert_int_equal(ann->view->n_sheets, 2);
	assert_int_equal(ann->view->sheets[0]->n_rows, 2);
	assert_contains(guest_screen(ann), "[bot]|classic, both lose|0-0-0|free");
	guest_pick(ann, "Challenge Robo");
	guest_pick(robo, "Accept the challenge");
	assert_int_equal(ann->view->table->rules->full_board, FULL_BOARD_BOTH_LOSE);
	assert_int_equal(ann->view->table->rules->clock_seconds, 60);
	rig_restart(*state, SECOND);
	guest_return(ann);
	guest_return(cat);
	guest_pick(cat, "Who is here");
	guest_pick(ann, "Change the rules");
	assert_null(guest_offer(ann, "Board: ultimate"));
	assert_null(guest_offer(ann, "Move clock: off"));
	guest_pick(ann, "Spectators: allowed");
	guest_return(robo);
	guest_pick(ann, "Ann (X) starts");
	rig_wait(*state, 2LL * SECOND);
	rig_play(ann, robo, X_WINS);
	rig_wait(*state, 10LL * SECOND);
	assert_contains(guest_screen(cat), "|0-0-1|playing Ann");
	guest_disconnect(robo);
	rig_wait(*state, 2LL * SECOND);
	assert_int_equal(cat->view->n_sheets, 1);
}

static void
one_who_waits_alone_is_offered_a_free_bot_of_that_board(void **state)
{
	Rules classic = RULES__INIT;
	Rules ultimate = RULES__INIT;
	struct guest *ann = rig_named(*state, "Ann");
	struct guest *cat = rig_named(*state, "Cat");

	ultimate.board = lend("ultimate");
	bring_bot(*state, "Deep", &ultimate);
	guest_pick(ann, "Quick match");
	assert_int_equal(ann->view->n_offers, 2);

	struct guest *robo = bring_bot(*state, "Robo", &classic);

	rig_wait(*state, 2LL * SECOND);
	guest_pick(ann, "Play Robo [bot] instead, unrated");
	guest_pick(robo, "Accept the challenge");
	guest_pick(ann, "Ann (X) starts");
	assert_int_equal(ann->view->table->seats[0]->rating, 0);
	guest_pick(robo, "End the game");
	guest_offer(robo, "Resign and stay")->fault = ENDING_CRASHED;
	guest_pick(robo, "Resign and stay");
	assert_contains(guest_screen(ann), "The bot crashed.");
	guest_pick(cat, "Quick match");
	assert_int_equal(cat->view->screen, SCREEN_QUEUE);
	assert_int_equal(cat->view->n_offers, 2);
}

static void
bot_that_does_not_serve_refuses_at_once(void **state)
{
	struct guest *ann = rig_named(*state, "Ann");

	bring_bot(*state, "Robo", NULL);
	guest_pick(ann, "Who is here");
	assert_int_equal(guest_answer(ann, "Challenge Robo", NULL, NULL), CAUSE_NOT_OFFERED);
	assert_string_equal(ann->refusal, "Sorry: Robo is not taking challenges.");
}

static void
many_bots_are_paged_and_wild_rules_are_the_usual_ones(void **state)
{
	Rules rules = RULES__INIT;
	struct guest *ann = rig_named(*state, "Ann");

	rules.board = lend("chess");
	rules.full_board = (FullBoard)77;
	for (int i = 0; i < 10; i++)
		bring_bot(*state, "Robo", &rules);
	guest_pick(ann, "Who is here");
	assert_int_equal(ann->view->sheets[1]->n_rows, 9);
	guest_pick(ann, "Next page");
	assert_int_equal(ann->view->n_sheets, 1);
	assert_contains(guest_screen(ann), "[bot]|classic|0-0-0|free");
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(faults_reach_the_opponent_the_host_and_the_exports),
		RIG_TEST(only_a_bot_names_a_fault_and_only_a_real_one),
		RIG_TEST(time_for_bots_outlasts_other_settings_a_restart_and_the_tournament),
		RIG_TEST(serving_bot_is_listed_apart_and_plays_by_its_own_rules),
		RIG_TEST(one_who_waits_alone_is_offered_a_free_bot_of_that_board),
		RIG_TEST(bot_that_does_not_serve_refuses_at_once),
		RIG_TEST(many_bots_are_paged_and_wild_rules_are_the_usual_ones),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
