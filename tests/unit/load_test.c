/* What is kept in memory, and long jobs that are done a little at a time. */
#include "tests/unit/rig.h"

static void
memory_follows_the_players_who_are_here(void **state)
{
	struct rig *rig = *state;
	struct guest *solo = rig_solo(rig);
	struct guest *alice;
	struct guest *bob;

	rig_friends(rig, &alice, &bob);
	guest_pick(alice, "Alice (X) starts");
	rig_play(alice, bob, "51");
	guest_disconnect(solo);
	guest_disconnect(alice);
	guest_disconnect(bob);
	rig_wait(rig, LIMIT_AWAY);
	assert_true(!rig->house->tables && !rig->house->players);
	assert_int_equal(house_census(rig->house).tables, 2);

	guest_return(alice);
	assert_int_equal(alice->view->table->move, 3);
	assert_non_null(guest_offer(alice, "Claim the win"));
	assert_int_equal(HASH_COUNT(rig->house->tables), 1);
}

static void
deleted_name_goes_from_a_table_that_is_not_in_memory(void **state)
{
	struct rig *rig = *state;
	struct guest *alice;
	struct guest *bob;

	rig_friends(rig, &alice, &bob);
	guest_pick(bob, "End the game");
	rig_restart(rig, 0);
	assert_true(rig_remove_player(rig, tag_of_player(2)));
	guest_return(alice);
	assert_contains(guest_screen(alice), "Former player has left.");
}

static void
many_games_are_swept_in_batches_that_survive_a_crash(void **state)
{
	struct rig *rig = *state;
	struct guest *pair = rig_guest(rig);

	assert_false(guest_answer(pair, "Two players, one keyboard", "Ann", "Ben"));
	for (int game = 0; game < 100; game++) {
		guest_pick(pair, "Pick at random");
		rig_play(pair, pair, "14253");
		guest_pick(pair, "Play again?");
	}
	assert_true(rig_remove_player(rig, tag_of_player(1)));
	rig_pass(rig, 0);
	assert_int_equal(rig_count(rig, "SELECT count(*) FROM players"), 0);
	assert_in_range(rig_count(rig, "SELECT count(*) FROM games"), 50, 99);
	rig_restart(rig, 0);
	rig_wait(rig, SECOND);
	assert_int_equal(
		rig_count(rig, "SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM "
	                       "events) + (SELECT count(*) FROM played) + count(*) FROM erasing"),
		0);
}

static void
spectator_who_falls_behind_gets_only_the_latest(void **state)
{
	struct rig *rig = *state;
	struct guest *watcher = rig_guest(rig);
	struct guest *players[2];

	rig_strangers(rig, &players[0], &players[1]);
	guest_pick(watcher, "Watch a game");
	guest_pick(watcher, "Watch Alice v Bob");
	for (int move = 0; move < 3; move++) {
		struct guest *mover = players[players[0]->view->table->turn == MARK_O];

		guest_send(mover, mover->view->offers[0]->action, NULL, NULL);
		house_commit(rig->house);
	}
	assert_int_equal(watcher->pushes, 0);
	rig_pass(rig, 0);
	assert_int_equal(watcher->pushes, 1);
	assert_int_equal(watcher->view->table->move, 4);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(memory_follows_the_players_who_are_here),
		RIG_TEST(deleted_name_goes_from_a_table_that_is_not_in_memory),
		RIG_TEST(many_games_are_swept_in_batches_that_survive_a_crash),
		RIG_TEST(spectator_who_falls_behind_gets_only_the_latest),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
