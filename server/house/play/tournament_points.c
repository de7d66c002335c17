#include "server/house/play/tournament_points.h"

#include "server/house/state/table.h"

enum { DRAWS_RUNNING_THAT_SCORE = 2 };

void
points_sides(const struct match *match, unsigned entrants[2])
{
	entrants[SIDE_X] = match->sides[match->games % 2];
	entrants[SIDE_O] = match->sides[!(match->games % 2)];
}

/* A tie buster cannot be told to the programs that noughts-bot runs. */
enum step
points_step(const struct tournament *tournament, const struct match *match)
{
	const bool has_bot = tournament_entrant(tournament, match->sides[0])->who.bot ||
	                     tournament_entrant(tournament, match->sides[1])->who.bot;
	const bool skips_deciders =
		has_bot && boards[tournament->row.rules.board]->decider == TIE_BUST;

	return schedule_step(tournament->row.system, match, tournament->row.games,
	                     skips_deciders ? 0 : SCHEDULE_MOST_DECIDERS);
}

/* Two who are alone have no one to gain on. */
bool
points_were_withheld(const struct tournament *tournament, const struct entrant_row *entrant)
{
	return tournament->row.system == SYSTEM_ARENA && tournament->row.field > 2 &&
	       entrant->draws_running > DRAWS_RUNNING_THAT_SCORE;
}

/* Returns the halves that it earns. */
static unsigned
add_game(struct house *house, struct tournament *tournament, const unsigned entrants[2],
         enum side side, enum result result, unsigned forfeits)
{
	struct entrant_row *entrant = tournament_edit_entrant(house, tournament, entrants[side]);
	const unsigned opponent = entrants[side_other(side)];
	const bool missed = forfeits >> side & 1;
	const bool won = forfeits ? !missed : result_winner(result) == side;
	const bool drew = result == RESULT_DRAW;

	if (!drew || entrant->last_opponent != opponent)
		entrant->draws_running = 0;
	if (drew && entrant->draws_running <= DRAWS_RUNNING_THAT_SCORE)
		entrant->draws_running++;
	entrant->last_opponent = (uint16_t)opponent;

	const unsigned halves =
		won ? HALVES_FOR_A_WIN : drew && !points_were_withheld(tournament, entrant);

	entrant->score.halves += halves;
	entrant->score.wins += won;
	entrant->score.draws += drew;
	entrant->score.losses += !won && !drew && !missed;
	entrant->score.missed += missed;
	return halves;
}

/* One who has left cannot win it from one who has stayed. */
static unsigned
draw_lot(struct house *house, const struct tournament *tournament, const struct match *match)
{
	const unsigned drawn = rng_below(&house->rng, 2);

	return tournament_entrant(tournament, match->sides[drawn])->state == ENTRY_IN ? drawn
	                                                                              : !drawn;
}

static void
settle_match(struct house *house, struct tournament *tournament, unsigned index)
{
	const struct match *match = &tournament->schedule.matches[index];
	const enum step step = points_step(tournament, match);

	if (step != STEP_OVER && step != STEP_LOT)
		return;

	const unsigned winner = step == STEP_LOT ? draw_lot(house, tournament, match)
	                                         : match->halves[1] > match->halves[0];
	const unsigned loser = match->sides[!winner];

	schedule_decide(&tournament->schedule, tournament->row.system, index,
	                step == STEP_LOT ? DECISION_LOT : DECISION_PLAYED, winner);
	if (schedule_is_over(&tournament->schedule))
		tournament->row.stage = STAGE_FINISHED;
	if (tournament->row.system == SYSTEM_KNOCK_OUT &&
	    tournament_entrant(tournament, loser)->state == ENTRY_IN)
		tournament_set_entry(house, tournament, loser, ENTRY_KNOCKED_OUT);
}

static void
add_to_match(struct house *house, struct tournament *tournament, unsigned index, enum result result,
             unsigned forfeits)
{
	struct match *match = &tournament->schedule.matches[index];
	unsigned entrants[2];

	tournament_edit(house, tournament);
	points_sides(match, entrants);
	for (enum side side = SIDE_X; side <= SIDE_O; side++)
		match->halves[(side + match->games) % 2] +=
			(uint8_t)add_game(house, tournament, entrants, side, result, forfeits);
	match->games++;
	settle_match(house, tournament, index);
}

void
points_for_forfeit(struct house *house, struct tournament *tournament, unsigned match,
                   unsigned forfeits)
{
	add_to_match(house, tournament, match, RESULT_VOID, forfeits);
}

/* Whoever never came to the board, or went away from it, is not waited for again. */
static bool
is_no_show(const struct table *table, enum side side)
{
	if (table->ending == ENDING_PLAYED || table->ending == ENDING_RESIGNED)
		return false;
	return table->row.forfeits >> side & 1 ||
	       (result_winner(table->game.result) == side_other(side) &&
	        table_is_away(table, side));
}

void
points_for_table(struct house *house, const struct table *table)
{
	struct tournament *tournament = tournament_in_memory(house, table->row.tournament);
	unsigned entrants[2];

	if (!tournament || tournament_is_over(tournament))
		return;
	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		entrants[side] = table->players[side]->row.entrant;
		tournament_edit_entrant(house, tournament, entrants[side])->absent =
			is_no_show(table, side);
	}
	if (tournament->row.system != SYSTEM_ARENA) {
		add_to_match(house, tournament, table->row.match, table->game.result,
		             table->row.forfeits);
		return;
	}
	for (enum side side = SIDE_X; side <= SIDE_O; side++)
		add_game(house, tournament, entrants, side, table->game.result,
		         table->row.forfeits);
}
