#include "server/house/play/tournament_run.h"

#include "server/game/tournament/pairing.h"
#include "server/house/play/notification.h"
#include "server/house/play/play.h"
#include "server/house/play/seating.h"
#include "server/house/play/tournament_points.h"
#include "server/house/state/clock.h"
#include "server/house/state/load.h"
#include "server/house/state/player.h"
#include "server/house/state/rating.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/undo.h"

enum {
	GAMES_IN_A_PASS = 20,
	ARENA_GAP = SECOND / 2, /* between looks for whoever has become free */
	KEPT_UNUSED = MINUTE,   /* in memory, once it is over */
};

struct seed {
	int strength;
	uint16_t entrant;
};

static int
strongest_first(const void *first, const void *second)
{
	const struct seed *one = first;
	const struct seed *other = second;

	return one->strength != other->strength ? other->strength - one->strength
	                                        : one->entrant - other->entrant;
}

static void
make_schedule(struct house *house, struct tournament *tournament)
{
	struct seed seeds[SCHEDULE_MOST_IN_KNOCK_OUT];
	uint16_t order[SCHEDULE_MOST_IN_KNOCK_OUT];
	size_t count = 0;

	for (uint16_t i = 0; i < tournament->entrant_count; i++)
		if (tournament_entrant(tournament, i)->state == ENTRY_IN)
			seeds[count++] = (struct seed){
				rating_for_pairing(house,
				                   tournament_entrant(tournament, i)->who.player,
				                   tournament->row.rules.board),
				i
			};
	qsort(seeds, count, sizeof *seeds, strongest_first);
	for (size_t i = 0; i < count; i++)
		order[i] = seeds[i].entrant;
	schedule_make(&tournament->schedule, tournament->row.system, order, count);
}

void
tournament_start(struct house *house, struct tournament *tournament)
{
	tournament_edit(house, tournament);
	tournament->row.stage = STAGE_RUNNING;
	tournament->row.due = house_now(house) + (int64_t)tournament->row.minutes * MINUTE;
	if (tournament->row.system != SYSTEM_ARENA)
		make_schedule(house, tournament);
}

void
tournament_stop(struct house *house, struct tournament *tournament)
{
	struct tournament_row *row = &tournament->row;

	tournament_edit(house, tournament);
	if (row->stage == STAGE_RUNNING) {
		row->stage = STAGE_CUT_SHORT;
		house->tables_due = 0;
		return;
	}
	/* Only its code is kept, and what was set. */
	row->stage = STAGE_CALLED_OFF;
	row->host = row->field = tournament->entrant_count = 0;
	row->listed = false;
}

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

/* Someone who is merely not connected is seated all the same, and has the clock to come back in. */
static struct player *
summon(struct house *house, const struct entrant_row *entrant)
{
	struct player *player = entrant->state == ENTRY_IN && !entrant->absent
	                                ? load_player(house, entrant->who.player)
	                                : NULL;

	return player && !player_is_in_live_game(player) ? player : NULL;
}

static void
tell_of_forfeit(const struct house *house, const struct entrant_row *entrant, bool is_there)
{
	const struct player *player = player_in_memory(house, entrant->who.player);

	if (player && entrant->state == ENTRY_IN)
		player_tell(player, is_there ? "Your opponent in the tournament was not "
		                               "there, so the point is yours."
		                             : "You were not there, so each game of your "
		                               "tournament that fell due is lost.");
}

/* Returns whether there was anything to do. */
static bool
call_game(struct house *house, struct tournament *tournament, unsigned index)
{
	const struct match *match = &tournament->schedule.matches[index];
	struct player *players[2];
	unsigned entrants[2];
	unsigned forfeits = 0;

	points_sides(match, entrants);
	if (tournament_table_of(house, tournament, entrants[SIDE_X]) ||
	    tournament_table_of(house, tournament, entrants[SIDE_O]))
		return false;
	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		players[side] = summon(house, tournament_entrant(tournament, entrants[side]));
		forfeits |= (unsigned)!players[side] << side;
	}
	if (!forfeits) {
		begin_game(house, tournament, players, index,
		           points_step(tournament, match) == STEP_DECIDER);
		return true;
	}
	for (enum side side = SIDE_X; side <= SIDE_O; side++)
		tell_of_forfeit(house, tournament_entrant(tournament, entrants[side]),
		                players[side] != NULL);
	points_for_forfeit(house, tournament, index, forfeits);
	return true;
}

/* Each of these two returns how many games it has dealt with. */
static size_t
direct_matches(struct house *house, struct tournament *tournament, size_t most)
{
	uint16_t due[SCHEDULE_MOST_MATCHES];
	const size_t count = schedule_list_due(&tournament->schedule, due);
	size_t called = 0;

	for (size_t i = 0; i < count && called < most; i++)
		called += call_game(house, tournament, due[i]);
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
		tournament_stop(house, tournament);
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
