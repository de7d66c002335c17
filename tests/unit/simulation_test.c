/*
 * Hundreds of players do things at random, in several windows, old clients beside new, with drops,
 * lost replies, shared devices, take-overs, failed reads and commits, late answers from the
 * computer, tournaments, games over days, and restarts. After every pass, everything that must
 * always hold is checked. SIMULATION_SEEDS asks for more.
 */
#include "tests/unit/rig.h"

#include <openssl/crypto.h>

#include "server/house/screens/screen.h"
#include "server/house/state/credential.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/touch.h"
#include "tests/unit/stored.h"

enum {
	GUESTS = 200,
	BUSY_GUESTS = 24,
	CROWD = LIMIT_WINDOWS + 1, /* more windows on the first device */
	SPARE_SEEDS = 6,
	PASSES = 2500,
	MOST_IN_A_PASS = 8,
	REMEMBERED = 64,
	MOST_PLAYERS = GUESTS + PASSES * MOST_IN_A_PASS
};

struct simulation {
	struct rig *rig;
	struct rng rng;
	Action *old_actions[REMEMBERED]; /* some that were offered, to anyone, at any time */
	uint64_t screens_seen;           /* one bit each */
	unsigned outcomes_seen;
	struct device
		devices[GUESTS / 4]; /* each shared by two guests; the other half are dealt keys */
	bool let_go[MOST_PLAYERS];   /* by id: someone gave up a key of theirs on purpose */
};

/* What one guest sent in this pass. */
struct sent {
	struct guest *guest;
	bool is_judged; /* nothing came before it in the pass, so its guest's view was the truth */
	bool was_offered;
	int64_t holding; /* the player whom it asks to let go of, if it does */
};

static bool
one_in(struct simulation *simulation, unsigned chances)
{
	return rng_below(&simulation->rng, chances) == 0;
}

/* Most of the action is among a few, so that their games get finished and their actions cross. */
static struct guest *
any_guest(struct simulation *simulation)
{
	return &simulation->rig->guests[rng_below(&simulation->rng,
	                                          one_in(simulation, 4) ? GUESTS : BUSY_GUESTS)];
}

static bool
is_connected(const struct guest *guest)
{
	return guest->session && !guest->closed;
}

static char *
key_of(struct guest *guest)
{
	return guest->device ? guest->device->key : guest->key;
}

/* This read is the test's own, and must not be the one to fail. */
static int64_t
player_of(struct guest *guest)
{
	const unsigned reads_until_failure = guest->rig->reads_until_failure;
	char key[KEY_LENGTH + 1];

	guest->rig->reads_until_failure = 0;

	const int64_t player = secret_read(key_of(guest), key, KEY_LENGTH)
	                               ? credential_find(guest->rig->house, key).player
	                               : 0;

	guest->rig->reads_until_failure = reads_until_failure;
	return player;
}

static bool
same_message(const ProtobufCMessage *one, const ProtobufCMessage *other)
{
	static uint8_t first[LIMIT_REPLY];
	static uint8_t second[LIMIT_REPLY];
	const size_t size = protobuf_c_message_pack(one, first);

	return size == protobuf_c_message_pack(other, second) && memcmp(first, second, size) == 0;
}

static bool
is_on_screen(const struct guest *guest, const Action *action)
{
	for (size_t i = 0; i < guest->view->n_offers; i++)
		if (same_message(&guest->view->offers[i]->action->base, &action->base))
			return true;
	return false;
}

static const Action *
choose_action(struct simulation *simulation, const struct guest *guest)
{
	Action **old = &simulation->old_actions[rng_below(&simulation->rng, REMEMBERED)];
	static const char *const gathering[] = { "Join with a code",     "Play in it",
		                                 "Start the tournament", "Remove an entrant",
		                                 "Accept the challenge", "Tournaments",
		                                 "Host a tournament",    "Head-to-head" };
	static const char *const favoured[] = { "Change the rules",
		                                "Full board: both lose",
		                                "Challenge to a game over days",
		                                "Carry on over days",
		                                "Accept",
		                                "Next game",
		                                "Play a missed game",
		                                "Games",
		                                "Run it again" };
	const Action *action = NULL;
	uint8_t packed[LIMIT_REQUEST];

	if (*old && one_in(simulation, 8))
		return *old;
	/* Moves, rematches and the rarest rule are favoured, or few games would end. */
	for (int tries = 0; tries < 4 && (!action || action->kind_case > ACTION__KIND_PLAY_AGAIN);
	     tries++)
		action = guest->view
		                 ->offers[rng_below(&simulation->rng,
		                                    (unsigned)guest->view->n_offers)]
		                 ->action;
	for (size_t i = 0; i < ROWS(gathering); i++)
		if (guest_offer(guest, gathering[i]) && one_in(simulation, i && i < 5 ? 2 : 6))
			action = guest_offer(guest, gathering[i]);
	for (size_t i = 0; i < ROWS(favoured); i++)
		if (guest_offer(guest, favoured[i]) && one_in(simulation, 3))
			action = guest_offer(guest, favoured[i]);
	if (guest->view->screen == SCREEN_TOURNAMENT &&
	    guest->view->tournament->stage <= STAGE_RUNNING && !one_in(simulation, 4))
		return NULL;
	if (guest->view->screen == SCREEN_GAME && !guest->view->offers[0]->action->move &&
	    !one_in(simulation, 12))
		return NULL;
	if (guest->view->screen == SCREEN_INVITE && !one_in(simulation, 12))
		return NULL;
	action__free_unpacked(*old, NULL);
	return *old = action__unpack(NULL, action__pack(action, packed), packed);
}

static const char *
choose_secret(struct simulation *simulation, const Action *action)
{
	if (action->kind_case == ACTION__KIND_SIGN_IN)
		return one_in(simulation, 2) ? key_of(any_guest(simulation))
		                             : "2222-2222-2222-2222";
	for (int tries = 0; action->kind_case == ACTION__KIND_JOIN && tries < GUESTS; tries++) {
		const View *view = any_guest(simulation)->view;

		if (view->invite)
			return view->invite->code;
		if (view->tournament && view->tournament->stage <= STAGE_RUNNING)
			return view->tournament->code;
	}
	return "Zed";
}

/* Mostly none or the guest's own, as after a lost link; and sometimes anyone's, as from a link. */
static const char *
choose_route(struct simulation *simulation, const struct guest *guest)
{
	if (one_in(simulation, 2))
		return one_in(simulation, 50) ? ADDRESS_OF_STATUS : "";
	return (one_in(simulation, 3) ? any_guest(simulation) : guest)->view->address;
}

static void
follow_link(struct guest *guest, char *key)
{
	ClientMessage message = CLIENT_MESSAGE__INIT;

	message.kind_case = CLIENT_MESSAGE__KIND_LINK_KEY;
	message.link_key = key;
	guest_submit(guest, &message);
}

/* Such a session is pushed nothing when its player begins a live game, which ends exploring. */
static bool
only_looks_back(const struct guest *guest)
{
	return !guest->session->is_window && guest->session->player &&
	       (guest->view->screen == SCREEN_REPLAY || guest->view->screen == SCREEN_REVIEW);
}

/* A live screen may be a second behind, unless all that it follows is a count or the time. */
static bool
may_be_behind(const struct guest *guest)
{
	if (only_looks_back(guest))
		return true;
	return guest->view->screen != SCREEN_HOME && guest->view->screen != SCREEN_MY_GAMES &&
	       !(guest->session->table && guest->session->table->row.is_slow) &&
	       session_list_has(guest->session, SESSIONS_LIVE);
}

/* These still stand if they name an earlier game at the same table. */
static bool
may_have_crossed(const struct guest *guest, const Action *action)
{
	return guest->view->table && action->game < guest->view->table->game &&
	       (action->kind_case == ACTION__KIND_SAY || action->kind_case == ACTION__KIND_LEAVE ||
	        action->kind_case == ACTION__KIND_RESIGN);
}

/*
 * Whether it is a visitor whose device has since been given another key. The page then connects
 * again, and `noughts` sets that key aside if this one is used, but a guest simply replaces it.
 */
static bool
has_older_key(const struct guest *guest)
{
	char key[KEY_LENGTH + 1];

	return guest->device && !guest->session->player &&
	       secret_read(guest->device->key, key, KEY_LENGTH) &&
	       strcmp(key, guest->session->key) != 0;
}

static bool
act(struct simulation *simulation, struct sent *sent)
{
	static const char *const names[] = { "Anna",   "Anna", "\u0410nna", "Bob Stone",
		                             "林小雨", "bad",  NULL };
	struct guest *guest = sent->guest;

	if (!is_connected(guest) || one_in(simulation, 150)) {
		if (!guest->device && one_in(simulation, 20)) { /* a take-over */
			simulation->let_go[player_of(guest)] = true;
			memmove(guest->key, key_of(any_guest(simulation)), sizeof guest->key);
		}
		guest->address = choose_route(simulation, guest);
		guest_connect(guest);
		guest->address = NULL;
		sent->is_judged = false;
		return true;
	}

	if (one_in(simulation, 40)) {
		guest_visit(guest, choose_route(simulation, guest));
		sent->is_judged = false;
		return true;
	}
	if (guest->view->screen == SCREEN_HOME && one_in(simulation, 50)) {
		follow_link(guest, key_of(any_guest(simulation)));
		sent->is_judged = false;
		return true;
	}

	if (guest->view->push && one_in(simulation, 8)) {
		if (guest->view->push->on)
			guest_set_sight(guest, one_in(simulation, 2) ? SIGHT_HIDDEN : SIGHT_SHOWN);
		else
			guest_subscribe(guest, key_of(guest));
		sent->is_judged = false;
		return true;
	}

	const Action *action = choose_action(simulation, guest);

	if (!action)
		return false;
	sent->is_judged &= !may_be_behind(guest) && !may_have_crossed(guest, action) &&
	                   !action->level && action->kind_case != ACTION__KIND_NEXT_GAME &&
	                   action->kind_case != ACTION__KIND_CHALLENGE &&
	                   action->kind_case != ACTION__KIND_CHALLENGE_OVER_DAYS &&
	                   action->kind_case != ACTION__KIND_ACCEPT_CHALLENGE &&
	                   action->kind_case != ACTION__KIND_ENTER &&
	                   !(action->kind_case == ACTION__KIND_PLAY_AGAIN && guest->view->table &&
	                     guest->view->table->slow);
	sent->was_offered = is_on_screen(guest, action);
	if (action->kind_case == ACTION__KIND_SIGN_IN ||
	    action->kind_case == ACTION__KIND_SIGN_OUT || has_older_key(guest))
		sent->holding = player_of(guest);

	char widest[NAME_SIZE];
	const char *name = one_in(simulation, 2)
	                           ? widest_name(rng_below(&simulation->rng, 8), widest)
	                           : names[rng_below(&simulation->rng, ROWS(names))];

	guest_send(guest, action, name,
	           one_in(simulation, 5) ? NULL : choose_secret(simulation, action));
	return true;
}

static void
check_reply(const struct sent *sent, bool saved)
{
	const Cause cause = sent->guest->cause;
	const bool was_listed = cause == CAUSE_UNSPECIFIED || cause >= CAUSE_BAD_NAME;

	assert_int_equal(sent->guest->replies, 1);
	assert_true(cause != CAUSE_STORE_FAILED || !saved);
	if (sent->is_judged && cause != CAUSE_STORE_FAILED && !sent->guest->closed &&
	    was_listed != sent->was_offered)
		fail_msg("offered: %d, but the reply was \"%s\" on:\n%s", sent->was_offered,
		         sent->guest->refusal, guest_screen(sent->guest));
}

/* The offers in the guest's hand are those that the house would accept, and one is a way on. */
static void
check_screen(struct simulation *simulation, const struct guest *guest)
{
	const View *view = guest->view;
	const struct draft *draft = screen_list_offers(guest->session);
	bool has_way_on = false;

	simulation->screens_seen |= 1ULL << view->screen;
	simulation->outcomes_seen |= view->table ? 1U << view->table->outcome : 0;
	if (!may_be_behind(guest) && view->screen != screen_of(guest->session))
		fail_msg("screen %d is on show, in place of %d:\n%s", view->screen,
		         screen_of(guest->session), guest_screen(guest));
	if (!may_be_behind(guest) && view->n_offers != draft->view.n_offers)
		fail_msg("after \"%s\", the offers are out of date on %s:\n%s", guest->refusal,
		         view->title, guest_screen(guest));

	for (size_t i = 0; i < view->n_offers; i++) {
		const Offer *offer = view->offers[i];

		if (!may_be_behind(guest) &&
		    !same_message(&offer->action->base, &draft->view.offers[i]->action->base))
			fail_msg("\"%s\" is out of date on %s:\n%s", offer->label, view->title,
			         guest_screen(guest));
		has_way_on |= strchr("1ben", *offer->hotkey) &&
		              offer->action->kind_case != ACTION__KIND_PLACE;
		for (size_t j = 0; j < i; j++)
			assert_true(strncmp(offer->hotkey, view->offers[j]->hotkey,
			                    strlen(offer->hotkey)) != 0 &&
			            strncmp(offer->hotkey, view->offers[j]->hotkey,
			                    strlen(view->offers[j]->hotkey)) != 0);
	}
	assert_true(has_way_on);
	if (guest->session->table && view->table && view->table->board &&
	    !guest->session->open.screen)
		assert_true(view->table->game == (uint64_t)guest->session->table->row.game &&
		            view->table->move == guest->session->table->game.moves + 1U);
}

/* Whoever has finished a game is still held by some device, unless one asked to let them go. */
static void
check_reachable(struct simulation *simulation)
{
	static bool held[MOST_PLAYERS];
	sqlite3_stmt *select = NULL;

	memcpy(held, simulation->let_go, sizeof held);
	for (size_t i = 0; i < GUESTS; i++)
		held[player_of(&simulation->rig->guests[i])] = true;
	sqlite3_prepare_v2(simulation->rig->db, "SELECT DISTINCT player FROM tallies", -1, &select,
	                   NULL);
	while (sqlite3_step(select) == SQLITE_ROW)
		assert_true(held[sqlite3_column_int64(select, 0)]);
	assert_int_equal(sqlite3_finalize(select), SQLITE_OK);
}

/* The computer is at work only on what someone who is connected is waiting for. */
static void
check_searches(const struct rig *rig)
{
	assert_int_equal(house_census(rig->house).searches_out, rig->search_count);
	for (const struct search_job *search = rig->searches;
	     search < rig->searches + rig->search_count; search++) {
		bool is_awaited = false;

		for (const struct guest *guest = rig->guests; guest < rig->guests + GUESTS;
		     guest++) {
			const struct table *table = guest->session ? guest->session->table : NULL;

			is_awaited |= search->table ? table && table->row.game == search->game
			                            : guest->session && guest->session->review_job;
		}
		assert_true(is_awaited);
	}
}

static void
disturb(struct simulation *simulation)
{
	struct rig *rig = simulation->rig;

	while (rig->search_count && !one_in(simulation, 3))
		rig_think_of(rig, rng_below(&simulation->rng, (unsigned)rig->search_count));
	if (one_in(simulation, 200))
		rig_order(rig, "announce", widest_text(LIMIT_ANNOUNCEMENT), "", "");
	if (one_in(simulation, 200))
		rig_ban_player(rig, tag_of_player(1 + rng_below(&simulation->rng, GUESTS)), "30",
		               widest_text(STORE_REASON_SIZE - 1));
	if (one_in(simulation, 200))
		rig_remove_player(rig, tag_of_player(1 + rng_below(&simulation->rng, GUESTS)));
}

static int64_t
choose_pause(struct simulation *simulation)
{
	if (one_in(simulation, 1000))
		return 3LL * DAY;
	if (one_in(simulation, 500))
		return DAY - HOUR;
	return one_in(simulation, 100) ? MINUTE : 50;
}

static void
check_records(struct simulation *simulation)
{
	struct rig *rig = simulation->rig;

	if (one_in(simulation, 10))
		check_credentials(rig);
	check_players(rig);
	if (one_in(simulation, 4))
		check_slow_tables(rig);
	check_scores(rig);
	check_tournaments(rig);
	check_rebuilt_house(rig);
}

static void
run_pass(struct simulation *simulation)
{
	struct rig *rig = simulation->rig;
	struct sent sent[MOST_IN_A_PASS];
	size_t count = 0;

	rig->commits_fail = one_in(simulation, rig->commits_fail ? 2 : 25);
	rig->reads_until_failure = one_in(simulation, 10) ? 1 + rng_below(&simulation->rng, 4) : 0;
	for (unsigned tries = 1 + rng_below(&simulation->rng, MOST_IN_A_PASS); tries; tries--) {
		bool has_sent = false;

		sent[count] = (struct sent){ .guest = any_guest(simulation), .is_judged = !count };
		for (size_t i = 0; i < count; i++)
			has_sent |= sent[i].guest == sent[count].guest;
		count += !has_sent && act(simulation, &sent[count]);
	}
	disturb(simulation);
	rig->reads_until_failure = 0;

	struct guest *dropped = one_in(simulation, 10) ? any_guest(simulation) : NULL;

	if (dropped)
		guest_disconnect(dropped);

	for (size_t i = 0; i < count; i++)
		sent[i].guest->is_deaf = one_in(simulation, 40);

	const unsigned notifications = rig->notifications;
	const bool saved = rig_pass(rig, choose_pause(simulation));

	assert_true(saved || rig->notifications == notifications);

	check_searches(rig);

	for (size_t i = 0; i < count; i++) {
		if (!sent[i].guest->is_deaf && sent[i].guest != dropped)
			check_reply(&sent[i], saved);
		if (sent[i].holding != player_of(sent[i].guest))
			simulation->let_go[sent[i].holding] = true;
	}
	if (one_in(simulation, 10))
		check_reachable(simulation);
	for (size_t i = 0; i < GUESTS; i++)
		if (is_connected(&rig->guests[i]) && !rig->guests[i].is_deaf)
			check_screen(simulation, &rig->guests[i]);
	for (size_t i = 0; i < count; i++)
		if (sent[i].guest->is_deaf)
			guest_disconnect(sent[i].guest);
	check_records(simulation);
	if (one_in(simulation, 400))
		rig_restart(rig, HOUR);
}

/* A change that should alter no behaviour must leave this as it was. */
static const char *
digest_text(const struct rig *rig)
{
	static char text[2 * sizeof rig->digest + 1];

	OPENSSL_buf2hexstr_ex(text, sizeof text, NULL, rig->digest, sizeof rig->digest, '\0');
	return text;
}

static void
run(struct simulation *simulation, uint64_t seed)
{
	static Rules served = RULES__INIT;

	rig_setup((void **)&simulation->rig);
	rig_use_longest_settings(simulation->rig);
	simulation->rng.state = seed;
	memset(simulation->devices, 0, sizeof simulation->devices);
	memset(simulation->let_go, 0, sizeof simulation->let_go);
	for (size_t i = 0; i < GUESTS; i++) {
		struct guest *guest =
			rig_guest_on(simulation->rig, i >= GUESTS - CROWD ? &simulation->devices[0]
		                                      : i % 4 < 2 ? &simulation->devices[i / 4]
		                                                  : NULL);

		guest->origin.trusted = true;
		guest->bot = i % 16 == 15 && !guest->device;
		guest->serves = guest->bot ? &served : NULL;
		guest->shares = i % 3 || i >= GUESTS - CROWD;
		guest->sight = i % 3 ? SIGHT_SHOWN : SIGHT_UNKNOWN;
		guest_return(guest);
	}
	for (int pass = 0; pass < PASSES; pass++)
		run_pass(simulation);
	print_message(
		"seed %d: %d games stored, and %d in tournaments\n", (int)seed,
		(int)rig_count(simulation->rig, "SELECT count(*) FROM results"),
		(int)rig_count(simulation->rig,
	                       "SELECT sum(wins + draws + losses + missed) / 2 FROM entrants"));
	check_tournaments_finish(simulation->rig);
	check_slow_tables_end(simulation->rig);
	print_message("seed %d: %d slow games stored, and %u notifications sent\n", (int)seed,
	              (int)rig_count(simulation->rig,
	                             "SELECT count(*) FROM games WHERE clock_seconds > 60"),
	              simulation->rig->notifications);
	print_message("seed %d: the messages' digest is %s\n", (int)seed,
	              digest_text(simulation->rig));
	assert_true(
		rig_count(simulation->rig,
	                  "SELECT count(DISTINCT board) FROM games JOIN results ON game = id") ==
		BOARD_COUNT);
	for (size_t i = 0; i < REMEMBERED; i++) {
		action__free_unpacked(simulation->old_actions[i], NULL);
		simulation->old_actions[i] = NULL;
	}
	rig_teardown((void **)&simulation->rig);
}

static void
everything_holds_after_every_pass(void **state)
{
	const char *wanted = getenv("SIMULATION_SEEDS");
	const char *first = getenv("SIMULATION_FIRST");
	const uint64_t seeds = wanted ? strtoull(wanted, NULL, 10) : 2;
	const uint64_t all_screens = (2ULL << SCREEN_TOURNAMENT_GAMES) - 2;
	static struct simulation simulation;

	(void)state;
	/* The run means little unless it has been everywhere. */
	for (uint64_t seed = first ? strtoull(first, NULL, 10) : 1;
	     seed <= seeds ||
	     (simulation.screens_seen != all_screens && seed <= seeds + SPARE_SEEDS);
	     seed++)
		run(&simulation, seed);
	assert_int_equal(simulation.screens_seen, all_screens);
	assert_int_equal(simulation.outcomes_seen, (2U << OUTCOME_VOID) - 1);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(everything_holds_after_every_pass),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
