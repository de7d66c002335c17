/* A store that fails, and requests that meet in one pass. */
#include "tests/unit/rig.h"

static void
failed_commit_changes_nothing_and_stops_the_clock(void **state)
{
	struct rig *rig = *state;
	struct guest *alice;
	struct guest *bob;

	rig_strangers(rig, &alice, &bob);
	rig_play(alice, bob, "1425");

	struct guest *mover = guest_offer(alice, "Put X on 3") ? alice : bob;
	const char *label = mover == alice ? "Put X on 3" : "Put O on 3";

	rig->commits_fail = true;
	assert_int_equal(guest_answer(mover, label, NULL, NULL), CAUSE_STORE_FAILED);
	rig_wait(rig, (int64_t)5 * MINUTE);
	assert_int_equal(mover->view->table->move, 5);
	assert_int_equal(mover->view->table->clock_ms, 0);

	rig->commits_fail = false;
	rig_wait(rig, SECOND);
	assert_in_range(mover->view->table->clock_ms, 59 * SECOND, 60 * SECOND);
	guest_pick(mover, label);
	assert_int_equal(mover->view->table->seats[mover == bob]->wins, 1);
	assert_int_equal(rig_count(rig, "SELECT sum(wins + losses) FROM tallies"), 2);
}

static void
absence_begins_even_if_the_leaving_is_undone(void **state)
{
	struct rig *rig = *state;
	struct guest *alice;
	struct guest *bob;

	rig_friends(rig, &alice, &bob);
	guest_pick(alice, "Alice (X) starts");
	rig_play(alice, bob, "51");
	rig_wait(rig, (int64_t)2 * LIMIT_AWAY);
	guest_pick(bob, "End the game");

	rig->commits_fail = true;
	guest_send(bob, guest_offer(bob, "Yes, resign"), NULL, NULL);
	guest_disconnect(bob);
	assert_false(rig_pass(rig, 0));
	rig->commits_fail = false;
	rig_wait(rig, LIMIT_AWAY - SECOND);
	assert_contains(guest_screen(alice), "Bob is away.");
	assert_null(guest_offer(alice, "Claim the win"));
	rig_wait(rig, (int64_t)2 * SECOND);
	assert_non_null(guest_offer(alice, "Claim the win"));
}

static void
expiry_that_is_undone_is_not_announced(void **state)
{
	struct rig *rig = *state;
	struct guest *host = rig_guest(rig);

	assert_false(guest_answer(host, "Invite a friend", "Mara", NULL));
	rig_pass(rig, (int64_t)2 * LIMIT_IDLE_INVITE);
	rig->commits_fail = true;
	assert_false(rig_pass(rig, 0));
	guest_send(host, &(Action)ACTION__INIT, NULL, NULL); /* refused, with a view */
	rig_pass(rig, 0);
	assert_int_equal(host->view->screen, SCREEN_INVITE);
	assert_null(strstr(guest_screen(host), "expired"));

	rig->commits_fail = false;
	rig_wait(rig, SECOND);
	assert_contains(guest_screen(host), "Your invite has expired.");
}

/* Alice goes on with a new key, and in the same pass a second connection brings the old one. */
static struct guest *
cross_a_renewal(struct rig *rig, bool commit_fails)
{
	struct guest *alice = rig_guest(rig);
	struct guest *second = rig_guest(rig);

	assert_false(guest_answer(alice, "Quick match", "Alice", NULL));
	guest_pick(alice, "Back");
	guest_pick(alice, "My record");
	guest_pick(alice, "Get a new key");
	strcpy(second->key, alice->key);
	guest_pick(alice, "Yes, get a new key");
	guest_send(alice, guest_offer(alice, "Back"), NULL, NULL);
	guest_connect(second);
	rig->commits_fail = commit_fails;
	rig_pass(rig, 0);
	rig->commits_fail = false;
	assert_false(alice->closed);
	return second;
}

static void
key_replaced_earlier_in_the_pass_is_refused(void **state)
{
	assert_int_equal(cross_a_renewal(*state, false)->cause, CAUSE_BAD_KEY);
}

static void
key_whose_renewal_is_undone_is_tried_again(void **state)
{
	struct guest *second = cross_a_renewal(*state, true);

	assert_int_equal(second->cause, CAUSE_STORE_FAILED);
	assert_true(second->closed);
	guest_return(second);
	assert_contains(guest_screen(second), "You are Alice");
}

/* A read that fails only while the view is made changes nothing, and the view says so. */
static bool
is_told_of_failure(const struct guest *guest)
{
	assert_true(!guest->cause || guest->cause == CAUSE_STORE_FAILED);
	return guest->cause || strstr(guest_screen(guest), "cannot read its records");
}

static void
any_failed_read_of_a_key_is_a_refusal(void **state)
{
	struct rig *rig = *state;
	struct guest *alice = rig_guest(rig);
	struct guest *other = rig_guest(rig);
	unsigned read = 0;

	assert_false(guest_answer(alice, "Quick match", "Alice", NULL));
	do {
		guest_disconnect(alice);
		guest_disconnect(other);
		rig_wait(rig, SECOND);
		rig->reads_until_failure = ++read;
		guest_return(alice);
		assert_int_equal(is_told_of_failure(alice), !rig->reads_until_failure);

		guest_disconnect(alice);
		guest_return(other);
		rig->reads_until_failure = read;
		guest_answer(other, "Sign in with your key", NULL, alice->key);
		assert_int_equal(is_told_of_failure(other), !rig->reads_until_failure);
	} while (other->cause);
	assert_true(read > 2);
}

static void
list_that_cannot_be_read_is_not_shown_as_empty(void **state)
{
	struct rig *rig = *state;
	struct guest *guest = rig_guest(rig);

	rig->reads_until_failure = 1;
	guest_pick(guest, "Leaderboard");
	assert_string_equal(guest_screen(guest),
	                    "The server cannot read its records just now. Try again shortly.\n\n");
	guest_pick(guest, "Back");
}

static void
score_closes_when_the_win_is_undone(void **state)
{
	struct rig *rig = *state;
	struct guest *alice;
	struct guest *bob;
	Action score = ACTION__INIT;
	Open open = OPEN__INIT;

	rig_friends(rig, &alice, &bob);
	guest_pick(alice, "Alice (X) starts");
	rig_play(alice, bob, "1425");
	open.screen = SCREEN_SCORE;
	score.game = bob->view->table->game;
	score.kind_case = ACTION__KIND_OPEN;
	score.open = &open;

	rig->commits_fail = true;
	guest_send(alice, guest_offer(alice, "Put X on 3"), NULL, NULL);
	guest_send(bob, &score, NULL, NULL);
	rig_pass(rig, 0);
	assert_int_equal(bob->cause, CAUSE_STORE_FAILED);
	assert_int_equal(bob->view->screen, SCREEN_GAME);
}

static void
undone_match_leaves_one_in_the_queue(void **state)
{
	struct rig *rig = *state;
	struct guest *first = rig_guest(rig);
	struct guest *second = rig_guest(rig);
	struct guest *third = rig_guest(rig);

	assert_false(guest_answer(third, "Quick match", "Cy", NULL));
	guest_pick(third, "Back");
	assert_false(guest_answer(first, "Quick match", "Alice", NULL));
	rig->commits_fail = true;
	guest_send(second, guest_offer(second, "Quick match"), "Bob", NULL);
	guest_send(third, guest_offer(third, "Quick match"), NULL, NULL);
	rig_pass(rig, 0);
	assert_int_equal(third->cause, CAUSE_STORE_FAILED);

	rig->commits_fail = false;
	guest_pick(third, "Quick match");
	assert_int_equal(first->view->screen, SCREEN_GAME);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(failed_commit_changes_nothing_and_stops_the_clock),
		RIG_TEST(absence_begins_even_if_the_leaving_is_undone),
		RIG_TEST(expiry_that_is_undone_is_not_announced),
		RIG_TEST(key_replaced_earlier_in_the_pass_is_refused),
		RIG_TEST(key_whose_renewal_is_undone_is_tried_again),
		RIG_TEST(any_failed_read_of_a_key_is_a_refusal),
		RIG_TEST(list_that_cannot_be_read_is_not_shown_as_empty),
		RIG_TEST(score_closes_when_the_win_is_undone),
		RIG_TEST(undone_match_leaves_one_in_the_queue),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
