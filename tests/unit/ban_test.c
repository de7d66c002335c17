/* Bans: whom they keep out, and for how long. */
#include "tests/unit/rig.h"

static bool
ban_address(struct rig *rig, unsigned number, const char *seconds)
{
	char address[32];

	snprintf(address, sizeof address, "10.0.%u.%u", number / 256, number % 256);
	return rig_order(rig, "ban", address, seconds, "");
}

static void
banned_player_is_sent_away_and_kept_out_until_the_ban_expires(void **state)
{
	struct rig *rig = *state;
	struct guest *alice = rig_named(rig, "Alice");

	assert_true(rig_ban_player(rig, tag_of_player(1), "60", "Be kind."));
	rig_pass(rig, 0);
	assert_true(alice->closed && alice->cause == CAUSE_BANNED);
	rig_pass(rig, (int64_t)59 * SECOND);
	guest_return(alice);
	assert_true(alice->closed);
	assert_contains(alice->refusal, "until 2027-01-15 08:01 UTC. The reason: Be kind.");
	rig_pass(rig, SECOND);
	guest_return(alice);
	assert_false(alice->closed);
	assert_contains(guest_screen(alice), "You are Alice");
}

static void
banned_player_cannot_sign_in_from_elsewhere(void **state)
{
	struct rig *rig = *state;
	const struct guest *alice = rig_named(rig, "Alice");
	struct guest *other = rig_guest(rig);

	assert_true(rig_ban_player(rig, tag_of_player(1), "0", ""));
	rig_pass(rig, 0);
	assert_int_equal(guest_answer(other, "Sign in with your key", NULL, alice->key),
	                 CAUSE_BANNED);
}

static void
only_bans_in_force_count_towards_the_limit(void **state)
{
	struct rig *rig = *state;

	for (unsigned i = 0; i < LIMIT_BANS; i++)
		assert_true(ban_address(rig, i, "10"));
	assert_false(ban_address(rig, LIMIT_BANS, "10"));
	assert_contains(rig->report, "there are 1000 bans already");
	rig_pass(rig, (int64_t)10 * SECOND);

	assert_true(rig_order(rig, "status", "", "", ""));
	assert_contains(rig->report, "\"bans\":0,");
	assert_false(rig_order(rig, "unban", "10.0.0.1", "", ""));
	assert_true(ban_address(rig, LIMIT_BANS, "0"));
}

static void
ban_that_cannot_be_saved_keeps_no_one_out(void **state)
{
	struct rig *rig = *state;
	struct guest *alice = rig_named(rig, "Alice");

	rig->commits_fail = true;
	rig_ban_player(rig, tag_of_player(1), "0", "");
	assert_false(rig_pass(rig, 0));
	assert_false(alice->closed);
	rig->commits_fail = false;
	guest_return(alice);
	assert_false(alice->closed);
}

static void
ban_for_good_keeps_a_player_off_the_leaderboard_until_it_is_lifted(void **state)
{
	struct rig *rig = *state;
	struct guest *onlooker = rig_guest(rig);
	struct guest *alice;
	struct guest *bob;
	char *tag = must_format("%d", (int)tag_of_player(1));

	rig_strangers(rig, &alice, &bob);
	rig_play(alice, bob, "14");
	guest_pick(onlooker, "Leaderboard");
	assert_true(rig_order(rig, "ban", tag, "0", ""));
	assert_true(rig_order(rig, "ban", tag, "0", "Twice."));
	rig_wait(rig, 2LL * SECOND);
	assert_contains(guest_screen(onlooker), "1|Bob #");
	assert_null(strstr(guest_screen(onlooker), "Alice"));
	assert_int_equal(rig_count(rig, "SELECT sum(players) FROM bands"), 1);

	assert_true(rig_order(rig, "unban", tag, "", ""));
	rig_wait(rig, 2LL * SECOND);
	assert_contains(guest_screen(onlooker), "2|Alice #");

	assert_true(rig_order(rig, "ban", tag, "0", ""));
	assert_true(rig_order(rig, "remove", tag, "", ""));
	rig_pass(rig, 0);
	assert_int_equal(rig_count(rig, "SELECT count(*) FROM (SELECT 1 FROM ratings UNION ALL "
	                                "SELECT 1 FROM banned_ratings)"),
	                 1);
	free(tag);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(ban_for_good_keeps_a_player_off_the_leaderboard_until_it_is_lifted),
		RIG_TEST(banned_player_is_sent_away_and_kept_out_until_the_ban_expires),
		RIG_TEST(banned_player_cannot_sign_in_from_elsewhere),
		RIG_TEST(only_bans_in_force_count_towards_the_limit),
		RIG_TEST(ban_that_cannot_be_saved_keeps_no_one_out),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
