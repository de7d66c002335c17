/*
 * Many small tournaments, from calm ones to ones in which people stay away, drop out and are put
 * out, and the host changes their mind. After every second, the standings and what each entrant has
 * been promised are checked against what this test has seen them do.
 */
#include "server/house/state/tournament.h"
#include "tests/unit/party.h"
#include "tests/unit/stored.h"

enum { TRIALS = 90, TICK = SECOND + 100, MOST_TICKS = 4000, MOST_ENTRANTS = 8 };

struct trial {
	struct party party;
	struct rng rng;
	unsigned calm; /* Each kind of upset has one chance in this many; with 0, none. */
	int64_t id, departures;
	struct {
		uint64_t game; /* the last that they were seated at */
		uint32_t view;
		bool has_moved, was_connected, is_promised;
	} seen[MOST_ENTRANTS];
	unsigned promises_kept;
};

static struct tournament *
tournament_in(const struct trial *trial)
{
	return tournament_in_memory(trial->party.rig->house, trial->id);
}

static bool
is_upset(struct trial *trial, unsigned rarity)
{
	return trial->calm && !rng_below(&trial->rng, trial->calm * rarity);
}

static void
try_offer(struct guest *guest, const char *label)
{
	if (guest_offer(guest, label))
		guest_answer(guest, label, NULL, NULL);
}

static void
act(struct trial *trial, unsigned number)
{
	struct guest *guest = trial->party.guests[number];
	size_t moves = 0;

	if (!guest->session) {
		if (!rng_below(&trial->rng, 30))
			guest_return(guest);
		return;
	}
	trial->seen[number].was_connected = true;
	while (moves < guest->view->n_offers && guest->view->offers[moves]->action->move)
		moves++;
	if (is_upset(trial, 1)) {
		guest_disconnect(guest);
	} else if (is_upset(trial, 2)) {
		try_offer(guest, "Withdraw");
	} else if (moves) {
		guest_pick(guest,
		           guest->view->offers[rng_below(&trial->rng, (unsigned)moves)]->label);
		trial->seen[number].has_moved = true;
	} else if (!rng_below(&trial->rng, 3)) {
		try_offer(guest, guest_offer(guest, "I am back") ? "I am back" : "Next game");
	}
}

static void
pick_from_list(struct trial *trial, const char *label)
{
	struct guest *host = trial->party.host;

	try_offer(host, label);
	if (host->view->screen == SCREEN_TOURNAMENT)
		return;
	try_offer(
		host,
		host->view->offers[rng_below(&trial->rng, (unsigned)host->view->n_offers)]->label);
	if (host->view->screen != SCREEN_TOURNAMENT)
		guest_pick(host, "Back");
}

static void
meddle(struct trial *trial)
{
	if (is_upset(trial, 2))
		pick_from_list(trial, "Remove an entrant");
	if (trial->calm && !rng_below(&trial->rng, 10))
		pick_from_list(trial, "Play a missed game");
}

static bool
promises_a_game(const struct guest *guest)
{
	const char *status = guest->view->status;

	if (guest->view->screen == SCREEN_RESULT)
		return strcmp(guest->view->offers[0]->label, "Next game") == 0;
	return guest->view->screen == SCREEN_TOURNAMENT &&
	       (strstr(status, "You play") || strstr(status, "through to") ||
	        strstr(status, "a bye"));
}

/* It changes when anyone misses a game, withdraws or is removed. */
static int64_t
count_departures(const struct trial *trial)
{
	const struct tournament *tournament = tournament_in(trial);
	int64_t count = 0;

	for (unsigned i = 0; i < tournament->entrant_count; i++) {
		const struct entrant_row *entrant = tournament_entrant(tournament, i);

		count = 64 * count % INT32_MAX + entrant->score.missed +
		        40LL * (entrant->state > ENTRY_KNOCKED_OUT);
	}
	return count;
}

static void
follow_promises(struct trial *trial)
{
	const bool has_anyone_left = count_departures(trial) != trial->departures;

	trial->departures = count_departures(trial);
	for (unsigned i = 0; i < trial->party.count; i++) {
		const struct table *table =
			tournament_table_of(trial->party.rig->house, tournament_in(trial), i);
		const struct guest *guest = trial->party.guests[i];
		const bool is_new_game = table && (uint64_t)table->row.game != trial->seen[i].game;

		trial->promises_kept += is_new_game && trial->seen[i].is_promised;
		if (is_new_game)
			trial->seen[i].game = (uint64_t)table->row.game;
		if (is_new_game || has_anyone_left)
			trial->seen[i].is_promised = false;
		/* A result is not kept up to date, so it promises only when it comes. */
		else if (guest->session && (guest->view->screen != SCREEN_RESULT ||
		                            guest->view->number != trial->seen[i].view))
			trial->seen[i].is_promised |= promises_a_game(guest);
		trial->seen[i].view = guest->view->number;
	}
}

/* One who never moved stands above a player only for what they were there to be given. */
static void
check_places(const struct trial *trial)
{
	struct tournament *tournament = tournament_in(trial);
	const struct standing *standings = tournament_standings(tournament);
	const bool is_round_robin = tournament->row.system == SYSTEM_ROUND_ROBIN;
	bool has_passed_absentee = false;

	assert_int_equal(tournament->row.field, trial->party.count);
	for (const struct standing *each = standings; each < standings + tournament->row.field;
	     each++) {
		const struct score *score = &each->score;

		assert_false(has_passed_absentee && (score->draws || score->losses));
		has_passed_absentee |=
			!trial->seen[each->entrant].has_moved &&
			!(trial->seen[each->entrant].was_connected && (score->wins || each->stage));
		assert_int_equal(score->halves, 2 * score->wins + score->draws);
		if (is_round_robin)
			assert_int_equal(score->wins + score->draws + score->losses + score->missed,
			                 (trial->party.count - 1) * tournament->row.games);
	}
}

static unsigned
run(struct rig *rig, unsigned seed)
{
	static const unsigned calms[] = { 0, 300, 40 };
	struct trial trial = { .rng.state = seed, .calm = calms[seed % ROWS(calms)] };

	trial.party = party_gather(rig, seed % 2 ? "Knock-out" : "Round robin",
	                           2 + rng_below(&trial.rng, MOST_ENTRANTS - 1));
	trial.id = trial.party.host->session->tournament;
	party_set_rule(&trial.party, "Move clock: 10 seconds");
	for (unsigned i = 0; i < trial.party.count; i++)
		if (trial.calm && !rng_below(&trial.rng, 4))
			guest_disconnect(trial.party.guests[i]);
	party_start(&trial.party);
	for (unsigned tick = 0; !tournament_is_over(tournament_in(&trial)); tick++) {
		assert_in_range(tick, 0, MOST_TICKS);
		follow_promises(&trial);
		for (unsigned i = 0; i < trial.party.count; i++)
			act(&trial, i);
		meddle(&trial);
		rig_wait(rig, TICK);
		if (tick % 8 == 0)
			check_tournaments(rig);
	}
	check_tournaments(rig);
	check_places(&trial);
	follow_promises(&trial);
	for (unsigned i = 0; i < trial.party.count; i++)
		if (trial.seen[i].is_promised)
			fail_msg("with seed %u, entrant %u was promised a game, and had none", seed,
			         i);
	return trial.promises_kept;
}

static void
places_are_fair_rows_add_up_and_promised_games_come(void **state)
{
	unsigned promises_kept = 0;

	for (unsigned seed = 1; seed <= TRIALS; seed++) {
		rig_setup(state);
		promises_kept += run(*state, seed);
		rig_teardown(state);
	}
	print_message("%u promised games came\n", promises_kept);
	assert_true(promises_kept > TRIALS);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(places_are_fair_rows_add_up_and_promised_games_come),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
