#include "server/house/play/tournament_results.h"

#include "server/house/play/tournament_order.h"
#include "server/house/play/tournament_points.h"
#include "server/house/state/player.h"
#include "server/house/state/table.h"

enum { BOTH_SIDES = 3, EVEN_BITS = 0x55555555 };

/* A tie buster cannot be told to the programs that noughts-bot runs. */
enum step
results_step(const struct tournament *tournament, const struct match *match)
{
	const bool has_bot = tournament_entrant(tournament, match->sides[0])->who.bot ||
	                     tournament_entrant(tournament, match->sides[1])->who.bot;
	const bool skips_deciders =
		has_bot && boards[tournament->row.rules.board]->decider == TIE_BUST;

	return schedule_step(tournament->row.system, match, tournament->row.games,
	                     skips_deciders ? 0 : SCHEDULE_MOST_DECIDERS);
}

/* `game` is a bit, and the gains are in the order of the match's sides. */
static void
add_game(struct house *house, struct tournament *tournament, struct match *match, uint32_t game,
         const enum gain gains[2])
{
	for (unsigned side = 0; side < 2; side++) {
		match->halves[side] += (uint8_t)points_add(house, tournament, match->sides[side],
		                                           match->sides[!side], gains[side]);
		match->missed[side] |= gains[side] == GAIN_MISS ? game : 0;
	}
	match->over |= game;
	match->games++;
}

static void
add_forfeit(struct house *house, struct tournament *tournament, struct match *match,
            unsigned absent)
{
	tournament_edit(house, tournament);
	add_game(house, tournament, match, 1U << match_next_game(match),
	         (enum gain[]){ absent & 1 ? GAIN_MISS : GAIN_WIN,
	                        absent & 2 ? GAIN_MISS : GAIN_WIN });
}

/* Whoever goes through is waited for again, since the next match cannot be put off. */
static void
decide(struct house *house, struct tournament *tournament, struct match *match,
       enum decision decision, unsigned winner)
{
	struct schedule *schedule = &tournament->schedule;

	tournament_edit(house, tournament);
	schedule_decide(schedule, tournament->row.system, (size_t)(match - schedule->matches),
	                decision, winner);
	if (schedule_is_over(schedule))
		tournament->row.stage = STAGE_FINISHED;
	for (unsigned side = 0; side < 2 && tournament->row.system == SYSTEM_KNOCK_OUT; side++) {
		const unsigned entrant = match->sides[side];

		if (entrant == NO_ENTRANT ||
		    tournament_entrant(tournament, entrant)->state != ENTRY_IN)
			continue;
		if (entrant != match_victor(match)) {
			tournament_set_entry(house, tournament, entrant, ENTRY_KNOCKED_OUT);
			continue;
		}
		points_note_waiting(house, tournament, entrant);
		tournament_edit_entrant(house, tournament, entrant)->absent = false;
	}
}

/* The sides that have left the tournament, or that no one has reached, as bits. */
static unsigned
find_gone(const struct tournament *tournament, const struct match *match)
{
	unsigned gone = 0;

	for (unsigned side = 0; side < 2; side++)
		if (match->sides[side] == NO_ENTRANT ||
		    tournament_entrant(tournament, match->sides[side])->state != ENTRY_IN)
			gone |= 1U << side;
	return gone;
}

/* An absentee goes through only on a lead, and only if they have ever made a move. */
static unsigned
find_unfit(const struct tournament *tournament, const struct match *match)
{
	unsigned unfit = find_gone(tournament, match);

	for (unsigned side = 0; side < 2; side++) {
		const struct entrant_row *entrant =
			unfit >> side & 1 ? NULL
					  : tournament_entrant(tournament, match->sides[side]);

		if (entrant && entrant->absent &&
		    (match->halves[side] <= match->halves[!side] ||
		     entrant->attendance != ATTENDANCE_MOVED))
			unfit |= 1U << side;
	}
	return unfit;
}

/* This is for a match that has had its usual games, or that lacks an opponent. */
static void
settle_knock_out(struct house *house, struct tournament *tournament, struct match *match)
{
	const bool has_both = !match_has(match, NO_ENTRANT);
	const unsigned gone = find_gone(tournament, match);
	const unsigned unfit = find_unfit(tournament, match);
	const unsigned leader = match->halves[1] > match->halves[0];
	const enum step step = gone ? STEP_OVER : results_step(tournament, match);

	if (unfit == BOTH_SIDES)
		decide(house, tournament, match, DECISION_NEITHER, 0);
	else if (step ==
	         STEP_DECIDER) /* One absentee has the pause before it in which to return. */
		return;
	else if (!gone && step == STEP_OVER && !(unfit >> leader & 1))
		decide(house, tournament, match, DECISION_PLAYED, leader);
	else if (unfit)
		decide(house, tournament, match, has_both ? DECISION_WALKOVER : DECISION_BYE,
		       unfit & 1);
	else
		decide(house, tournament, match, DECISION_LOT, rng_below(&house->rng, 2));
}

static void
settle_match(struct house *house, struct tournament *tournament, struct match *match)
{
	const unsigned gone = find_gone(tournament, match);
	const bool has_both = !match_has(match, NO_ENTRANT);
	const struct table *table = order_table_of(house, tournament, match);

	while (gone && has_both && match->games < tournament->row.games)
		add_forfeit(house, tournament, match, gone);
	if ((has_both && match->games < tournament->row.games) ||
	    (table && table->row.phase == PHASE_PLAYING))
		return;
	if (tournament->row.system == SYSTEM_KNOCK_OUT)
		settle_knock_out(house, tournament, match);
	else
		decide(house, tournament, match, DECISION_PLAYED,
		       match->halves[1] > match->halves[0]);
}

/* They are in order of round, so one sweep carries a walkover as far as it goes. */
void
results_settle(struct house *house, struct tournament *tournament)
{
	struct schedule *schedule = &tournament->schedule;

	for (struct match *match = schedule->matches; match < schedule->matches + schedule->count;
	     match++)
		if (match->decision == DECISION_OPEN && !schedule_feeder(schedule, match, 0) &&
		    !schedule_feeder(schedule, match, 1))
			settle_match(house, tournament, match);
}

void
results_forfeit(struct house *house, struct tournament *tournament, struct match *match,
                unsigned absent)
{
	add_forfeit(house, tournament, match, absent);
	results_settle(house, tournament);
}

uint32_t
results_to_give_back(const struct tournament *tournament, const struct match *match)
{
	return tournament->row.system == SYSTEM_ROUND_ROBIN &&
	                       tournament->row.stage == STAGE_RUNNING &&
	                       !find_gone(tournament, match)
	               ? match->missed[0] | match->missed[1]
	               : 0;
}

void
results_give_back(struct house *house, struct tournament *tournament, struct match *match,
                  unsigned game)
{
	const uint32_t bit = 1U << game;

	for (unsigned side = 0; side < 2; side++) {
		struct entrant_row *entrant =
			tournament_edit_entrant(house, tournament, match->sides[side]);
		const struct player *player = player_in_memory(house, entrant->who.player);

		if (match->missed[side] & bit) {
			entrant->score.missed--;
		} else {
			entrant->score.wins--;
			entrant->score.halves -= HALVES_FOR_A_WIN;
			match->halves[side] -= HALVES_FOR_A_WIN;
		}
		match->missed[side] &= ~bit;
		entrant->absent = false;
		if (player)
			player_tell(player, "The host has given you back a game that was missed.");
	}
	match->over &= ~bit;
	match->games--;
	match->decision = DECISION_OPEN;
}

/* Whoever never came to the board, or went away from it, is not waited for again. */
static bool
is_no_show(const struct table *table, enum side side)
{
	if (table->ending == ENDING_PLAYED || ending_is_resignation(table->ending))
		return false;
	return table->row.forfeits >> side & 1 ||
	       (result_winner(table->game.result) == side_other(side) &&
	        table_is_away(table, side));
}

static enum gain
gain_at(const struct table *table, enum side side)
{
	if (table->row.forfeits)
		return table->row.forfeits >> side & 1 ? GAIN_MISS : GAIN_WIN;
	if (table->game.result == RESULT_DRAW)
		return GAIN_DRAW;
	return result_winner(table->game.result) == side ? GAIN_WIN : GAIN_LOSS;
}

/* Games may have been given back meanwhile, so this is the first that its starter had left. */
static void
add_to_match(struct house *house, struct tournament *tournament, const struct table *table)
{
	struct match *match = &tournament->schedule.matches[table->row.match];
	const enum side first_side =
		match->sides[0] == table->players[SIDE_X]->row.entrant ? SIDE_X : SIDE_O;
	const uint32_t left = ~match->over & (uint32_t)EVEN_BITS << (first_side == SIDE_O);

	add_game(house, tournament, match, left & -left,
	         (enum gain[]){ gain_at(table, first_side),
	                        gain_at(table, side_other(first_side)) });
	results_settle(house, tournament);
}

void
results_count_table(struct house *house, struct table *table)
{
	struct tournament *tournament = tournament_in_memory(house, table->row.tournament);
	const unsigned entrants[2] = { table->players[SIDE_X]->row.entrant,
		                       table->players[SIDE_O]->row.entrant };

	if (!tournament || tournament->row.stage != STAGE_RUNNING)
		return;
	/* No one wins by staying away on the side that moves second. */
	if (table->ending == ENDING_TIMED_OUT && !table->game.moves &&
	    (table_is_away(table, SIDE_O) ||
	     tournament_entrant(tournament, entrants[SIDE_O])->absent))
		table->row.forfeits = BOTH_SIDES;
	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		struct entrant_row *entrant =
			tournament_edit_entrant(house, tournament, entrants[side]);

		entrant->absent = is_no_show(table, side);
		if (ending_is_fault(table->ending) && gain_at(table, side) != GAIN_WIN)
			entrant->faults[table->ending - FIRST_FAULT]++;
		if (table->game.moves > side)
			entrant->attendance = ATTENDANCE_MOVED;
		if (tournament->row.system == SYSTEM_ARENA)
			points_add(house, tournament, entrants[side], entrants[side_other(side)],
			           gain_at(table, side));
	}
	if (tournament->row.system != SYSTEM_ARENA)
		add_to_match(house, tournament, table);
}
