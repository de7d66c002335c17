/* The computer works only on what someone is waiting for. */
#include "tests/unit/rig.h"

static void
move_against_the_computer(struct guest *guest)
{
	guest_pick(guest, "Play Ultimate");
	guest_pick(guest, "Put X on 55");
	assert_int_equal(guest->rig->search_count, 1);
}

/* Writes the address of the review of a new game. */
static void
play_a_game(struct guest *guest, char address[LIMIT_LINE])
{
	guest_pick(guest, "Play Ultimate");
	while (guest->view->screen == SCREEN_GAME) {
		guest_pick(guest, guest->view->offers[0]->label);
		rig_think(guest->rig);
		rig_pass(guest->rig, 0);
	}
	guest_pick(guest, "Review");
	snprintf(address, LIMIT_LINE, "%s", guest->view->address);
	guest_pick(guest, "Back");
	guest_pick(guest, "End the game");
}

static struct guest *
reader_of(struct rig *rig, const char *address)
{
	struct guest *guest = rig_guest(rig);

	guest_visit(guest, address);
	rig_pass(rig, 0);
	assert_int_equal(guest->view->screen, SCREEN_REVIEW);
	return guest;
}

static void
search_ends_with_its_game(void **state)
{
	struct rig *rig = *state;
	struct guest *guest = rig_guest(rig);

	move_against_the_computer(guest);
	guest_pick(guest, "End the game");
	assert_int_equal(rig->search_count, 0);
}

static void
search_is_dropped_while_its_player_is_away(void **state)
{
	struct rig *rig = *state;
	struct guest *guest = rig_guest(rig);

	move_against_the_computer(guest);
	guest_disconnect(guest);
	rig_pass(rig, 0);
	assert_int_equal(rig->search_count, 0);
	guest_return(guest);
	assert_true(guest->view->table->thinking);
	rig_think(rig);
	rig_pass(rig, 0);
	assert_int_equal(guest->view->table->move, 3);
}

static void
review_is_dropped_when_its_last_reader_leaves(void **state)
{
	struct rig *rig = *state;
	char address[LIMIT_LINE];

	play_a_game(rig_guest(rig), address);
	assert_int_equal(rig->search_count, 0);

	struct guest *first = reader_of(rig, address);
	struct guest *second = reader_of(rig, address);

	guest_disconnect(first);
	rig_pass(rig, 0);
	assert_int_equal(rig->search_count, 1);
	guest_disconnect(second);
	rig_pass(rig, 0);
	assert_int_equal(rig->search_count, 0);
}

static void
reviews_in_hand_keep_no_other_waiting(void **state)
{
	struct rig *rig = *state;
	struct guest *player = rig_guest(rig);
	static char addresses[270][LIMIT_LINE];
	struct guest *alice;
	struct guest *bob;

	for (size_t i = 0; i < ROWS(addresses); i++)
		play_a_game(player, addresses[i]);
	for (size_t i = 0; i < ROWS(addresses); i++)
		reader_of(rig, addresses[i]);
	assert_int_equal(rig->search_count, ROWS(addresses));

	rig_friends(rig, &alice, &bob);
	guest_pick(alice, "Alice (X) starts");
	rig_play(alice, bob, "14253");
	guest_pick(alice, "Review");
	assert_non_null(alice->view->review);
	guest_pick(alice, "Next move");
	assert_non_null(alice->view->review);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(search_ends_with_its_game),
		RIG_TEST(search_is_dropped_while_its_player_is_away),
		RIG_TEST(review_is_dropped_when_its_last_reader_leaves),
		RIG_TEST(reviews_in_hand_keep_no_other_waiting),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
