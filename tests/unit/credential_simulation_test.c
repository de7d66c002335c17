/*
 * A few people share devices, learn each other's keys, and sign in, sign out, renew, forget
 * devices, delete themselves and get banned, over lossy links and a failing store. After each step
 * the rule in house/state/credential.h is checked.
 */
#include "tests/unit/rig.h"

#include "server/house/state/credential.h"
#include "server/house/state/session.h"
#include "tests/unit/stored.h"

enum { GUESTS = 10, DEVICES = 2, SSH_KEYS = 2, KNOWN_KEYS = 6, STEPS = 2500, SEEDS = 12 };

struct simulation {
	struct rig *rig;
	struct rng rng;
	struct device devices[DEVICES];
	uint8_t ssh_keys[SSH_KEYS][FINGERPRINT_SIZE];
	struct known {
		char key[KEY_LENGTH + 1];
		struct credential_row before; /* this step */
	} known[KNOWN_KEYS];                  /* the latest keys, which anyone may type */
	unsigned known_count;
	char outgoing_key[KEY_LENGTH + 1]; /* the last that its holder asked to replace */
	unsigned confirmations, sign_outs;
};

static unsigned
any(struct simulation *simulation, unsigned count)
{
	return rng_below(&simulation->rng, count);
}

static int64_t
acting_for(const struct guest *guest)
{
	return guest->session && !guest->closed ? session_player_id(guest->session) : 0;
}

static int64_t
count_credentials(struct rig *rig, int64_t player)
{
	char *sql = must_format("SELECT count(*) FROM credentials WHERE player = %lld",
	                        (long long)player);
	const int64_t count = rig_count(rig, sql);

	free(sql);
	return count;
}

static void
learn_key(struct simulation *simulation, const char *key)
{
	for (size_t i = 0; i < KNOWN_KEYS; i++)
		if (strcmp(simulation->known[i].key, key) == 0)
			return;
	snprintf(simulation->known[simulation->known_count++ % KNOWN_KEYS].key, KEY_LENGTH + 1,
	         "%s", key);
}

/* NULL if the screen has none of them. */
static const Action *
choose_action(struct simulation *simulation, const struct guest *guest)
{
	static const char *const labels[] = { "Yes, sign out",
		                              "Yes, get a new key",
		                              "Yes, delete me",
		                              "Forget device 1",
		                              "Forget device 2",
		                              "Forget the sign-outs' keys",
		                              "Sign in with your key",
		                              "Invite a friend",
		                              "My record",
		                              "My record",
		                              "Sign out",
		                              "Get a new key",
		                              "Show my key",
		                              "My devices",
		                              "Delete me" };
	/* Renewals are three picks deep, and would otherwise be rare. */
	const Action *action = any(simulation, 2) ? guest_offer(guest, "Get a new key") : NULL;

	for (int tries = 0; !action && tries < 30; tries++)
		action = guest_offer(guest, labels[any(simulation, ROWS(labels))]);
	return action ? action : guest_offer(guest, "Back");
}

/* Returns the kind of action that it sent, if it sent one. */
static Action__KindCase
act(struct simulation *simulation, struct guest *guest)
{
	const Action *action =
		guest->session && !guest->closed ? choose_action(simulation, guest) : NULL;

	if (!action || !any(simulation, 12)) {
		guest->address = !guest->ssh_key && any(simulation, 2) ? "game=0" : NULL;
		guest_connect(guest);
		return ACTION__KIND__NOT_SET;
	}
	guest_send(guest, action, "Anna",
	           any(simulation, 2) ? simulation->outgoing_key
	                              : simulation->known[any(simulation, KNOWN_KEYS)].key);
	return action->kind_case;
}

/* An ended key never comes back, and a new key that has arrived leaves nothing from before it. */
static void
check_keys(struct simulation *simulation, Action__KindCase kind)
{
	for (const struct known *known = simulation->known; known < simulation->known + KNOWN_KEYS;
	     known++) {
		const struct credential_row now =
			credential_find(simulation->rig->house, known->key);
		/* The step that brought the key may have made one more credential with it. */
		const int64_t most = 1 + (kind == ACTION__KIND_SIGN_IN);

		assert_true(known->before.state < KEY_REPLACED || !now.player);
		if (known->before.state != KEY_ON_ITS_WAY || now.state != KEY_GOOD ||
		    kind == ACTION__KIND_RENEW_KEY)
			continue;
		assert_in_range(count_credentials(simulation->rig, now.player), 1, most);
		simulation->confirmations++;
	}
}

/* For an action that stood, by a guest who was `player`. */
static void
check_deed(struct simulation *simulation, const struct guest *guest, Action__KindCase kind,
           int64_t player, const char *key)
{
	struct rig *rig = simulation->rig;

	if (kind ==
	    ACTION__KIND_RENEW_KEY) /* They have the new key, and the way that they came in. */
		assert_int_equal(count_credentials(rig, player), 2);
	if (kind == ACTION__KIND_DELETE_PLAYER)
		assert_int_equal(count_credentials(rig, player), 0);
	if ((kind != ACTION__KIND_SIGN_OUT && kind != ACTION__KIND_SIGN_IN) || !player ||
	    acting_for(guest) == player)
		return;
	for (const struct guest *other = rig->guests; other < rig->guests + GUESTS; other++) {
		if (other == guest || !other->session || other->closed || !*key ||
		    strcmp(other->session->key, key) != 0)
			continue;
		assert_int_equal(acting_for(other), 0);
		simulation->sign_outs++;
	}
}

static void
step(struct simulation *simulation)
{
	struct rig *rig = simulation->rig;
	struct guest *guest = &rig->guests[any(simulation, GUESTS)];
	const int64_t player = acting_for(guest);
	const int64_t credentials = count_credentials(rig, player);
	char key[KEY_LENGTH + 1];

	snprintf(key, sizeof key, "%s", player ? guest->session->key : "");
	for (struct known *known = simulation->known; known < simulation->known + KNOWN_KEYS;
	     known++)
		known->before = credential_find(rig->house, known->key);
	rig->commits_fail = !any(simulation, 30);
	if (player && !any(simulation, 100))
		rig_ban_player(rig, tag_of_player(player), "10", "");

	const Action__KindCase kind = act(simulation, guest);
	const bool saved = rig_pass(rig, 0);

	check_credentials(rig);
	check_players(rig);
	check_keys(simulation, kind);
	if (kind == ACTION__KIND_RENEW_KEY)
		strcpy(simulation->outgoing_key, key);
	if (saved && !guest->cause && kind == ACTION__KIND_SIGN_OUT_DEVICE)
		assert_true(count_credentials(rig, player) < credentials);
	if (saved && !guest->cause)
		check_deed(simulation, guest, kind, player, key);
	if (acting_for(guest) && *guest->session->key)
		learn_key(simulation, guest->session->key);
	if (!any(simulation, 20))
		guest_disconnect(guest);
	rig_pass(rig, SECOND);
}

static void
nothing_that_should_have_ended_can_act(void **state)
{
	unsigned confirmations = 0;
	unsigned sign_outs = 0;

	(void)state;
	for (uint64_t seed = 1; seed <= SEEDS; seed++) {
		struct simulation simulation = { .rng = { seed }, .ssh_keys = { { 1 }, { 2 } } };

		rig_setup((void **)&simulation.rig);
		/* Three tabs on each device, two ssh clients, and two that are dealt their keys. */
		for (size_t i = 0; i < GUESTS; i++) {
			struct guest *guest = rig_guest_on(
				simulation.rig, i < 6 ? &simulation.devices[i % DEVICES] : NULL);

			guest->ssh_key = i >= 8 ? simulation.ssh_keys[i % SSH_KEYS] : NULL;
			guest->origin.trusted = true;
			guest->shares = !guest->ssh_key && i % 3;
			guest_return(guest);
		}
		for (int i = 0; i < STEPS; i++)
			step(&simulation);
		confirmations += simulation.confirmations;
		sign_outs += simulation.sign_outs;
		rig_teardown((void **)&simulation.rig);
	}
	print_message("%u renewals, and %u sign-outs beside another session\n", confirmations,
	              sign_outs);
	assert_true(confirmations > 50 && sign_outs > 10);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(nothing_that_should_have_ended_can_act),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
