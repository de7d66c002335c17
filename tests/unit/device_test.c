/* A player has devices: keys that are bound, renewed, linked and let go. */
#include "tests/unit/rig.h"

static struct guest *
player_on(struct rig *rig, struct device *device, const char *name)
{
	struct guest *guest = rig_guest_on(rig, device);

	assert_false(guest_answer(guest, "Quick match", name, NULL));
	guest_pick(guest, "Back");
	return guest;
}

static void
lose_the_reply(struct guest *guest, const char *label, const char *name, const char *other)
{
	guest_send(guest, guest_offer(guest, label), name, other);
	guest->is_deaf = true;
	rig_pass(guest->rig, 0);
	guest_return(guest);
}

static void
unbound_key_costs_no_row(void **state)
{
	struct guest *visitor = rig_guest_on(*state, &(struct device){ 0 });

	guest_pick(visitor, "Leaderboard");
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM credentials"), 0);
}

static void
unknown_hello_key_is_never_bound(void **state)
{
	struct guest *guest = rig_guest(*state);

	strcpy(guest->key, "2222-2222-2222-2222");
	guest_return(guest);
	assert_int_equal(guest->cause, CAUSE_BAD_KEY);
	assert_false(guest_answer(guest, "Quick match", "Alice", NULL));
	assert_string_not_equal(guest->key, "2222-2222-2222-2222");
}

static void
two_tabs_are_one_player(void **state)
{
	struct device device = { 0 };
	struct guest *second = rig_guest_on(*state, &device);

	player_on(*state, &device, "Alice");
	assert_int_equal(guest_answer(second, "Quick match", "Bob", NULL), CAUSE_STALE);
	guest_return(second);
	assert_contains(guest_screen(second), "You are Alice");
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM players"), 1);
}

static void
lost_reply_to_a_join_keeps_the_seat(void **state)
{
	struct device device = { 0 };
	struct guest *host = rig_guest(*state);
	struct guest *guest = rig_guest_on(*state, &device);

	assert_false(guest_answer(host, "Invite a friend", "Mara", NULL));
	lose_the_reply(guest, "Join with a code", "Nora", host->view->invite->code);
	assert_contains(guest_screen(guest), "Mara (X) v Nora (O)");
}

static void
renewal_ends_other_devices_at_once_and_its_own_on_arrival(void **state)
{
	struct device laptop = { 0 };
	struct device phone = { 0 };
	struct guest *alice = player_on(*state, &laptop, "Alice");
	struct guest *other = rig_guest_on(*state, &phone);
	struct device old = laptop;

	assert_false(guest_answer(other, "Sign in with your key", NULL, laptop.key));
	assert_string_not_equal(phone.key, laptop.key);
	guest_return(alice);
	guest_pick(alice, "My record");
	guest_pick(alice, "Get a new key");
	lose_the_reply(alice, "Yes, get a new key", NULL, NULL);
	assert_contains(guest_screen(alice), "You are Alice");
	guest_return(other);
	assert_contains(other->refusal, "its key was replaced. To get back in");

	guest_pick(alice, "My record");
	guest_pick(alice, "Get a new key");
	guest_pick(alice, "Yes, get a new key");
	guest_return(alice);
	assert_contains(guest_screen(alice), "You are Alice");
	other = rig_guest_on(*state, &old);
	assert_int_equal(other->cause, CAUSE_BAD_KEY);
	assert_false(guest_answer(other, "Quick match", "Bob", NULL));
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM credentials WHERE state = 1"), 2);
	assert_int_equal(rig_count(*state, "SELECT count(*) FROM credentials WHERE state = 3"), 3);
}

static void
signing_in_or_out_leaves_the_earlier_key_good(void **state)
{
	struct device shared = { 0 };
	struct device own = { 0 };
	struct guest *guest = player_on(*state, &shared, "Alice");
	struct device alices = shared;

	player_on(*state, &own, "Bob");
	assert_false(guest_answer(guest, "Sign in with your key", NULL, own.key));

	struct device bobs = shared;

	guest_pick(guest, "My record");
	guest_pick(guest, "Sign out");
	assert_contains(guest_screen(guest), bobs.key);
	guest_pick(guest, "Yes, sign out");
	guest_return(guest);
	assert_null(strstr(guest_screen(guest), "You are"));
	assert_contains(guest_screen(rig_guest_on(*state, &alices)), "You are Alice");
	assert_contains(guest_screen(rig_guest_on(*state, &bobs)), "You are Bob");
}

static struct guest *
tab_that_only_looks(struct rig *rig, struct device *device)
{
	struct guest *guest = rig_guest_on(rig, device);

	guest->address = "game=0";
	guest_return(guest);
	return guest;
}

static void
signing_out_reaches_a_tab_that_only_looks(void **state)
{
	struct device shared = { 0 };
	struct guest *guest = player_on(*state, &shared, "Alice");
	struct guest *tab = tab_that_only_looks(*state, &shared);

	guest_return(guest);
	guest_pick(guest, "My record");
	guest_pick(guest, "Sign out");
	guest_pick(guest, "Yes, sign out");
	assert_false(guest_answer(guest, "Quick match", "Bob", NULL));

	const struct device bobs = shared;

	while (tab->view->screen != SCREEN_HOME)
		guest_pick(tab, "Back");
	assert_null(strstr(guest_screen(tab), "You are"));
	assert_int_equal(guest_answer(tab, "Quick match", "Carol", NULL), CAUSE_STALE);
	assert_string_equal(shared.key, bobs.key);
}

static void
ban_reaches_a_tab_that_only_looks(void **state)
{
	struct device device = { 0 };

	player_on(*state, &device, "Alice");

	const struct guest *tab = tab_that_only_looks(*state, &device);

	assert_true(rig_ban_player(*state, tag_of_player(1), "0", ""));
	rig_pass(*state, 0);
	assert_true(tab->closed && tab->cause == CAUSE_BANNED);
}

static struct guest *
over_ssh(struct rig *rig, const uint8_t ssh_key[FINGERPRINT_SIZE])
{
	struct guest *guest = rig_guest(rig);

	guest->ssh_key = ssh_key;
	guest_return(guest);
	return guest;
}

static void
ssh_key_that_came_by_the_old_key_ends_with_it(void **state)
{
	static const uint8_t ssh_key[FINGERPRINT_SIZE] = { 1 };
	struct guest *alice = rig_named(*state, "Alice");
	struct guest *intruder = over_ssh(*state, ssh_key);
	char old[KEY_TEXT_SIZE];

	strcpy(old, alice->key);
	guest_pick(alice, "My record");
	guest_pick(alice, "Get a new key");
	guest_pick(alice, "Yes, get a new key");
	assert_false(guest_answer(intruder, "Sign in with your key", NULL, old));
	assert_contains(alice->refusal, "To end it, and shut them out, sign in with your new one.");
	guest_return(alice);
	assert_true(intruder->closed);
	guest_return(intruder);
	assert_null(strstr(guest_screen(intruder), "You are"));
}

static void
renewal_over_ssh_ends_the_old_key_at_once(void **state)
{
	static const uint8_t ssh_key[FINGERPRINT_SIZE] = { 1 };
	struct guest *alice = over_ssh(*state, ssh_key);
	struct guest *other = rig_guest(*state);

	assert_false(guest_answer(alice, "Quick match", "Alice", NULL));
	guest_pick(alice, "Back");
	guest_pick(alice, "My record");
	guest_pick(alice, "Show my key");
	strcpy(other->key, alice->key);
	guest_pick(alice, "Back");
	guest_pick(alice, "Get a new key");
	lose_the_reply(alice, "Yes, get a new key", NULL, NULL);
	assert_contains(guest_screen(alice), "You are Alice");
	guest_return(other);
	assert_contains(other->refusal, "its key was replaced");
}

static void
forgotten_device_is_signed_out_and_its_key_ends(void **state)
{
	struct device laptop = { 0 };
	struct device phone = { 0 };
	struct guest *alice = player_on(*state, &laptop, "Alice");
	struct guest *lost = rig_guest_on(*state, &phone);

	rig_pass(*state, SECOND);
	assert_false(guest_answer(lost, "Sign in with your key", NULL, laptop.key));

	const struct device stolen = phone;

	guest_return(alice);
	guest_pick(alice, "My record");
	guest_pick(alice, "My devices");
	guest_pick(alice, "Forget device 1");
	guest_return(lost);
	assert_contains(lost->refusal, "this device was signed out from another");
	assert_int_equal(guest_answer(lost, "Sign in with your key", NULL, stolen.key),
	                 CAUSE_BAD_KEY);
	assert_false(alice->closed);
}

static void
sign_outs_leave_no_rows_and_their_keys_can_be_ended(void **state)
{
	struct device laptop = { 0 };
	struct device shared = { 0 };
	struct guest *alice = player_on(*state, &laptop, "Alice");
	struct guest *guest = rig_guest_on(*state, &shared);
	struct device shown;

	for (int i = 0; i < 12; i++) {
		assert_false(guest_answer(guest, "Sign in with your key", NULL, laptop.key));
		shown = shared;
		guest_pick(guest, "My record");
		guest_pick(guest, "Sign out");
		guest_pick(guest, "Yes, sign out");
	}
	rig_pass(*state, 2 * (int64_t)DAY);
	guest_return(alice);
	guest_pick(alice, "My record");
	guest_pick(alice, "My devices");
	assert_string_equal(guest_screen(alice), "12 keys that were shown at sign-outs still "
	                                         "work.\n|terminal, in use here|now\n\n");
	guest_pick(alice, "Forget the sign-outs' keys");
	assert_int_equal(guest_answer(guest, "Sign in with your key", NULL, shown.key),
	                 CAUSE_BAD_KEY);
}

static void
device_of_a_deleted_player_is_told_so(void **state)
{
	struct device device = { 0 };
	struct guest *guest = player_on(*state, &device, "Alice");

	assert_true(rig_remove_player(guest->rig, tag_of_player(1)));
	rig_pass(*state, 0);
	guest_return(guest);
	assert_contains(guest->refusal, "its player was deleted");
	assert_false(guest_answer(guest, "Quick match", "Alice", NULL));
	guest_return(guest);
	assert_contains(guest_screen(guest), "You are Alice #7838.");
}

static void
link_asks_first_even_during_a_game(void **state)
{
	struct device device = { 0 };
	struct guest *bob = player_on(*state, &device, "Bob");
	struct guest *alice = rig_solo(*state);
	ClientMessage message = CLIENT_MESSAGE__INIT;

	message.kind_case = CLIENT_MESSAGE__KIND_LINK_KEY;
	message.link_key = device.key;
	guest_submit(alice, &message);
	rig_pass(*state, 0);
	assert_contains(guest_screen(alice), "in as Bob #8919.\nIt signs out Alice #7838,");
	assert_string_equal(alice->view->offers[0]->label, "No");
	guest_pick(alice, "No");
	assert_false(bob->closed);

	guest_pick(alice, "Show my key");
	assert_null(alice->view->link);
	guest_pick(alice, "Show a link and QR code");
	assert_string_equal(alice->view->link->url + strlen("https://example.org/#key="),
	                    alice->key);
	guest_pick(alice, "Back");
	assert_int_equal(alice->view->screen, SCREEN_GAME);

	guest_submit(alice, &message);
	rig_pass(*state, 0);
	guest_pick(alice, "Yes, sign in");
	assert_contains(guest_screen(alice), "You are Bob");
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(unbound_key_costs_no_row),
		RIG_TEST(unknown_hello_key_is_never_bound),
		RIG_TEST(two_tabs_are_one_player),
		RIG_TEST(lost_reply_to_a_join_keeps_the_seat),
		RIG_TEST(renewal_ends_other_devices_at_once_and_its_own_on_arrival),
		RIG_TEST(signing_in_or_out_leaves_the_earlier_key_good),
		RIG_TEST(signing_out_reaches_a_tab_that_only_looks),
		RIG_TEST(ban_reaches_a_tab_that_only_looks),
		RIG_TEST(ssh_key_that_came_by_the_old_key_ends_with_it),
		RIG_TEST(renewal_over_ssh_ends_the_old_key_at_once),
		RIG_TEST(forgotten_device_is_signed_out_and_its_key_ends),
		RIG_TEST(sign_outs_leave_no_rows_and_their_keys_can_be_ended),
		RIG_TEST(device_of_a_deleted_player_is_told_so),
		RIG_TEST(link_asks_first_even_during_a_game),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
