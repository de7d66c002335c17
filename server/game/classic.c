#include "server/game/classic.h"

#include <math.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "server/game/core/grid.h"

enum { BEYOND_ANY_WORTH = GRID_CELLS + 1, TRICKY_NODS_ONE_IN = 4 };

static unsigned
classic_number(unsigned cell)
{
	return cell + 1;
}

static void
classic_survey(const struct position *position, struct survey *survey)
{
	const unsigned x_lines = grid_lines(grid_read(position->cells, SIDE_X));
	const unsigned lines = x_lines | grid_lines(grid_read(position->cells, SIDE_O));
	unsigned count = 0;

	for (unsigned cell = 0; cell < GRID_CELLS; cell++) {
		survey->winning[cell] = lines >> cell & 1;
		survey->moves[count] = (uint8_t)cell; /* overwritten unless it is free */
		count += position->cells[cell] == SIDE_NONE;
	}
	survey->move_count = lines ? 0 : count;
	if (lines)
		survey->result = x_lines ? RESULT_X_WON : RESULT_O_WON;
	else
		survey->result = survey->move_count ? RESULT_OPEN : RESULT_DRAW;
}

/*
 * Minimax with alpha-beta cuts: the worth of the board to the side that has just made `mine`.
 * A win counts for more the more squares it leaves free, so the fastest is preferred.
 */
static int
worth_after(unsigned mine, unsigned theirs, int floor, int ceiling)
{
	unsigned free = GRID_FULL & ~(mine | theirs);

	if (grid_lines(mine))
		return 1 + __builtin_popcount(free);
	if (!free)
		return 0;
	for (; free && floor < ceiling; free &= free - 1) {
		const int worth =
			-worth_after(theirs | 1U << grid_first(free), mine, -ceiling, -floor);

		if (worth < ceiling)
			ceiling = worth;
	}
	return ceiling;
}

static int
classic_worth(const struct position *position, unsigned cell)
{
	return worth_after(grid_read(position->cells, position->turn) | 1U << cell,
	                   grid_read(position->cells, side_other(position->turn)),
	                   -BEYOND_ANY_WORTH, BEYOND_ANY_WORTH);
}

static unsigned
best_squares(const struct position *position, unsigned free)
{
	unsigned best = 0;
	int best_worth = -BEYOND_ANY_WORTH;

	for (; free; free &= free - 1) {
		const unsigned cell = grid_first(free);
		const int worth = classic_worth(position, cell);

		if (worth > best_worth) {
			best = 0;
			best_worth = worth;
		}
		if (worth == best_worth)
			best |= 1U << cell;
	}
	return best;
}

/* Wins if it can and blocks if it must, but sees no fork coming. */
static unsigned
sensible_squares(const struct position *position, unsigned free)
{
	const unsigned wins = free & grid_completions[grid_read(position->cells, position->turn)];
	const unsigned blocks =
		free & grid_completions[grid_read(position->cells, side_other(position->turn))];

	return wins ? wins : blocks ? blocks : free;
}

static unsigned
classic_choose(const struct position *position, enum skill skill, struct effort *effort)
{
	const unsigned free = grid_read(position->cells, SIDE_NONE);

	if (skill == SKILL_EASY)
		return board_any_move(&classic_board, position, &effort->rng);

	const bool sees_all = skill == SKILL_TRICKY ? rng_below(&effort->rng, TRICKY_NODS_ONE_IN)
	                                            : skill != SKILL_MEDIUM;

	return grid_any(sees_all ? best_squares(position, free) : sensible_squares(position, free),
	                &effort->rng);
}

/* The worth of each position that has been met, plus 2; so 0 is one that has not. */
struct odds {
	float known[BOARD_MOST_BUSTS + 1][(GRID_FULL + 1) * (GRID_FULL + 1)];
};

static float odds_after(struct odds *odds, unsigned mine, unsigned theirs, unsigned busts);

/* The mean over every two squares that the tie buster may clear. */
static float
odds_of_bust(struct odds *odds, unsigned mine, unsigned theirs, unsigned busts)
{
	float total = 0;
	unsigned count = 0;

	for (unsigned one = 0; one < GRID_CELLS; one++) {
		for (unsigned other = 0; other < one; other++, count++) {
			const unsigned kept = ~(1U << one | 1U << other);

			total += odds_after(odds, mine & kept, theirs & kept, busts - 1);
		}
	}
	return total / (float)count;
}

/* Like worth_after(), but what best play can expect under the tie buster, from -1 to 1. */
static float
odds_after(struct odds *odds, unsigned mine, unsigned theirs, unsigned busts)
{
	float *known = &odds->known[busts][mine * (GRID_FULL + 1) + theirs];
	float worth = 1;

	if (grid_lines(mine) || *known > 0)
		return grid_lines(mine) ? 1 : *known - 2;
	if ((mine | theirs) == GRID_FULL)
		worth = busts ? odds_of_bust(odds, mine, theirs, busts) : 0;
	for (unsigned free = GRID_FULL & ~(mine | theirs); free; free &= free - 1)
		worth = fminf(worth,
		              -odds_after(odds, theirs | 1U << grid_first(free), mine, busts));
	*known = worth + 2;
	return *known - 2;
}

/* Of moves that are worth the same, the best wins soonest or loses last. */
static void
classic_appraise(const struct position *position, unsigned busts_left, struct effort *effort,
                 struct findings *findings)
{
	const unsigned mine = grid_read(position->cells, position->turn);
	const unsigned theirs = grid_read(position->cells, side_other(position->turn));
	struct odds *odds = busts_left ? must_alloc(sizeof *odds) : NULL;
	float best = -INFINITY;

	(void)effort;
	findings->count = 0;
	for (unsigned free = GRID_FULL & ~(mine | theirs); free; free &= free - 1) {
		const unsigned cell = grid_first(free);
		const int worth = classic_worth(position, cell);
		const float value = odds ? odds_after(odds, mine | 1U << cell, theirs, busts_left)
		                         : (float)((worth > 0) - (worth < 0));
		const float merit = value + (float)worth / 1e4F;

		if (merit > best)
			findings->best = findings->count;
		best = fmaxf(best, merit);
		findings->moves[findings->count++] =
			(struct finding){ (uint8_t)cell, !odds || worth, value };
	}
	free(odds);
}

const struct board classic_board = {
	.name = "classic",
	.play_label = "Play now",
	.hotkeys = { .play = "p", .quick_match = "5", .rules = "8" },
	.lesson = "Take turns to mark a free square, by its number. Three of your marks in a row, "
		  "a column or a diagonal win.",
	.line = "Three in a line.",
	.sample = (const uint8_t[]){ 5, 3, 1, 7, 0 },
	.parts_across = 1,
	.cells_across = 3,
	.tie_rules = 1U << TIE_DRAW | 1U << TIE_BOTH_LOSE | 1U << TIE_BUST,
	.decider = TIE_BUST,
	.top_skill = SKILL_HARD,
	.number = classic_number,
	.survey = classic_survey,
	.choose = classic_choose,
	.appraise = classic_appraise,
};
