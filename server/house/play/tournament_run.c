#include "server/house/play/tournament_run.h"

#include "server/game/tournament/pairing.h"
#include "server/house/play/notification.h"
#include "server/house/play/play.h"
#include "server/house/play/seating.h"
#include "server/house/play/tournament_order.h"
#include "server/house/play/tournament_results.h"
#include "server/house/play/tournament_stage.h"
#include "server/house/state/load.h"
#include "server/house/state/player.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/undo.h"

enum {
	GAMES_IN_A_PASS = 20,
	ARENA_GAP = SECOND / 2, /* between looks for whoever has become free */
	OUTAGE_PATIENCE = 2 * MINUTE,
	KEPT_UNUSED = MINUTE, /* in memory, once it is over */
};

static void
begin_game(struct house *house, struct tournament *tournament, struct player *const players[2],
           unsigned match, bool is_decider)
{
	struct rules_row rules = tournament->row.rules;

	if (is_decider)
		rules.tie_rule = (uint8_t)boards[rules.board]->decider;

	struct table *table =
		seating_pair(house, players, MODE_TOURNAMENT, rules, "Your game has begun");

	tournament_edit(house, tournament);
	table->row.tournament = tournament->row.id;
	table->row.match = (uint16_t)match;
	table->row.rated = tournament->row.rated &&
	                   board_tie_rule(boards[rules.board], rules.tie_rule) == TIE_DRAW &&
	                   !players[SIDE_X]->row.bot && !players[SIDE_O]->row.bot;
	play_begin(house, table, SIDE_X);
	for (enum side side = SIDE_X; side <= SIDE_O; side++)
		notification_add(house, players[side], NEWS_TOURNAMENT_GAME, table);
}

/* Returns NULL if they are playing someone else. */
static struct player *
summon(struct house *house, const struct tournament *tournament, unsigned entrant)
{
	struct player *player =
		load_player(house, tournament_entrant(tournament, entrant)->who.player);

	return player && !player_is_in_live_game(player) ? player : NULL;
}

static void
tell_entrant(const struct house *house, const struct tournament *tournament, unsigned entrant,
             const char *notice)
{
	const struct player *player =
		player_in_memory(house, tournament_entrant(tournament, entrant)->who.player);

	if (player)
		player_tell(player, notice);
}

static void
forfeit_game(struct house *house, struct tournament *tournament, struct match *match)
{
	unsigned absent = 0;

	for (unsigned side = 0; side < 2; side++) {
		const bool is_there = order_is_ready(tournament, match->sides[side]);

		absent |= (unsigned)!is_there << side;
		tell_entrant(
			house, tournament, match->sides[side],
			is_there
				? "Your opponent in the tournament is absent, so the point is "
				  "yours."
				: "A game of your tournament could not wait for you, and is lost.");
	}
	results_forfeit(house, tournament, match, absent);
}

/* An absentee is not waited for again, unless the starter has yet to show that they are there. */
static bool
is_worth_a_table(const struct tournament *tournament, const struct match *match, unsigned starter)
{
	return order_is_playable(tournament, match) ||
	       (order_is_ready(tournament, starter) &&
	        tournament_entrant(tournament, starter)->attendance != ATTENDANCE_MOVED);
}

static void
call_game(struct house *house, struct tournament *tournament, struct match *match)
{
	const unsigned first = match_next_game(match) % 2;
	const unsigned entrants[2] = { match->sides[first], match->sides[!first] };
	struct player *players[2];

	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		players[side] = summon(house, tournament, entrants[side]);
		/* The clock waits for one who is offline, but they are given no absentee's points.
		 */
		if (!order_is_ready(tournament, entrants[side]) ||
		    (players[side] &&
		     (player_find_window(players[side]) || order_is_playable(tournament, match))))
			continue;
		tournament_edit_entrant(house, tournament, entrants[side])->absent = true;
		tell_entrant(
			house, tournament, entrants[side],
			"Your tournament has a game for you. While you play here, it may be lost.");
		return;
	}
	if (!players[SIDE_X] || !players[SIDE_O] ||
	    !is_worth_a_table(tournament, match, entrants[SIDE_X])) {
		forfeit_game(house, tournament, match);
		return;
	}
	for (enum side side = SIDE_X; side <= SIDE_O; side++)
		tournament_edit_entrant(house, tournament, entrants[side])->last_opponent =
			(uint16_t)entrants[side_other(side)];
	begin_game(house, tournament, players, (unsigned)(match - tournament->schedule.matches),
	           results_step(tournament, match) == STEP_DECIDER);
}

/* If most of those who were playing are offline, the room's network has probably failed. */
static bool
waits_out_an_outage(const struct house *house, struct tournament *tournament)
{
	int lead = 0;

	for (unsigned i = 0; i < tournament->entrant_count; i++) {
		const struct entrant_row *entrant = tournament_entrant(tournament, i);
		const struct player *player = player_in_memory(house, entrant->who.player);

		if (entrant->state == ENTRY_IN && entrant->attendance == ATTENDANCE_MOVED)
			lead += player && player_find_window(player) ? -1 : 1;
	}
	if (lead <= 1)
		tournament->outage_ends = 0;
	else if (!tournament->outage_ends)
		tournament->outage_ends = house_now(house) + OUTAGE_PATIENCE;
	if (tournament->outage_ends <= house_now(house))
		return false;
	tournament->direction_due = house_now(house) + SECOND;
	return true;
}

/* Each of these two returns how many games it has dealt with. */
static size_t
direct_matches(struct house *house, struct tournament *tournament, size_t most)
{
	struct schedule *schedule = &tournament->schedule;
	size_t called = 0;

	results_settle(house, tournament);
	if (waits_out_an_outage(house, tournament))
		return 0;
	for (struct match *match = schedule->matches;
	     match < schedule->matches + schedule->count && called < most; match++) {
		if (match->decision != DECISION_OPEN || match_has(match, NO_ENTRANT) ||
		    tournament_table_of(house, tournament, match->sides[0]) ||
		    tournament_table_of(house, tournament, match->sides[1]) ||
		    !order_is_due(tournament, match))
			continue;
		call_game(house, tournament, match);
		called++;
	}
	return called;
}

/* Who could be paired now, of how many who are taking part, and whether any game is still on. */
struct floor {
	struct seeker seekers[LIMIT_ARENA];
	size_t free, present;
	bool is_playing;
};

static void
survey_entrant(struct house *house, const struct tournament *tournament, struct entrant *entrant,
               struct floor *floor)
{
	const struct entrant_row *row = &entrant->row;
	const struct player *player = player_in_memory(house, row->who.player);
	const bool is_seated = player && player->live_table &&
	                       player->live_table->row.tournament == tournament->row.id;
	const bool is_present = player && player_find_window(player) && row->state == ENTRY_IN &&
	                        !row->absent && !row->paused &&
	                        (is_seated || !player_is_in_live_game(player));

	floor->is_playing |= is_seated && player_is_in_live_game(player);
	floor->present += is_present;
	if (!is_present || is_seated) {
		entrant->free_since = 0;
		return;
	}
	if (!entrant->free_since)
		entrant->free_since = house_now(house) + 1;
	/* A random strength, always within reach, varies who meets whom. */
	floor->seekers[floor->free++] =
		(struct seeker){ .id = entrant->number,
		                 .last_opponent = row->last_opponent,
		                 .waited_ms = house_now(house) + 1 - entrant->free_since,
		                 .strength = (int)rng_below(&house->rng, PAIRING_FIRST_REACH) };
}

/* Whoever has started fewer of their games starts this one. */
static void
begin_arena_game(struct house *house, struct tournament *tournament, const struct pair *pair)
{
	struct entrant_row *const entrants[2] = {
		tournament_edit_entrant(house, tournament, (unsigned)pair->ids[0]),
		tournament_edit_entrant(house, tournament, (unsigned)pair->ids[1])
	};
	const bool starter = entrants[1]->starts_ahead < entrants[0]->starts_ahead;
	struct player *const players[2] = { player_in_memory(house, entrants[starter]->who.player),
		                            player_in_memory(house,
		                                             entrants[!starter]->who.player) };

	entrants[starter]->starts_ahead++;
	entrants[!starter]->starts_ahead--;
	begin_game(house, tournament, players, 0, false);
}

static size_t
direct_arena(struct house *house, struct tournament *tournament, size_t most)
{
	struct floor *floor = must_alloc(sizeof *floor);
	struct pair pairs[GAMES_IN_A_PASS];
	size_t made = 0;

	tournament->direction_due = house_now(house) + ARENA_GAP;
	for (unsigned i = 0; i < tournament->entrant_count; i++)
		survey_entrant(house, tournament, tournament->entrants[i], floor);
	if (house_now(house) < tournament->row.due) {
		made = pairing_make(floor->seekers, floor->free, floor->present == 2, pairs, most);
	} else if (!floor->is_playing) {
		tournament_edit(house, tournament);
		tournament->row.stage = STAGE_FINISHED;
	}
	for (size_t i = 0; i < made; i++)
		begin_arena_game(house, tournament, &pairs[i]);
	free(floor);
	return made;
}

/* Sets when it is next due. Any change that is made to it brings that forward. */
static size_t
direct(struct house *house, struct tournament *tournament, size_t most)
{
	tournament->directed_at = house_now(house);
	tournament->direction_due = NEVER;
	if (tournament_is_over(tournament))
		tournament->direction_due = tournament->used_at + KEPT_UNUSED;
	else if (tournament->row.stage == STAGE_RUNNING)
		return (tournament->row.system == SYSTEM_ARENA ? direct_arena : direct_matches)(
			house, tournament, most);
	else if (tournament->row.due <= house_now(house))
		tournament_stop(house, tournament, STOPPED_BY_TIME);
	else
		tournament->direction_due = tournament->row.due;
	return 0;
}

void
tournament_run(struct house *house)
{
	size_t most = GAMES_IN_A_PASS;

	house->tournaments_due = NEVER;
	for (struct tournament *each = house->tournaments, *next; each; each = next) {
		next = each->hh.next;
		if (tournament_is_over(each) && !each->before &&
		    each->used_at + KEPT_UNUSED <= house_now(house)) {
			tournament_free(house, each);
			continue;
		}
		if (most && each->direction_due <= house_now(house))
			most -= direct(house, each, most);
		house->tournaments_due = ticks_sooner(house->tournaments_due, each->direction_due);
	}
}
