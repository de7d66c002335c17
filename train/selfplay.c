#include "train/selfplay.h"

#include "server/game/ultimate/search.h"
#include "train/symmetry.h"

enum { MOST_RANDOM_MOVES = 8, VENTURES_ONE_IN = 6 };

static const float venture = 0.35F;  /* how much worse a move may look, and still be tried */
static const float hindsight = 0.7F; /* how much of a position's value comes from what followed */

static unsigned
pick(const struct findings *findings, struct rng *rng)
{
	unsigned best = findings->best;
	float best_value = -INFINITY;

	if (rng_below(rng, VENTURES_ONE_IN))
		return best;
	for (unsigned i = 0; i < findings->count; i++) {
		const float value = findings->moves[i].value + venture * rng_spread(rng);

		if (value > best_value) {
			best = i;
			best_value = value;
		}
	}
	return best;
}

static struct ultimate
open_at_random(struct rng *rng)
{
	struct ultimate game = { .in_play = GRID_FULL, .most_parts_win = rng_below(rng, 2) };
	uint8_t cells[BOARD_MOST_CELLS];

	for (unsigned moves = rng_below(rng, MOST_RANDOM_MOVES + 1); moves; moves--) {
		const unsigned cell = cells[rng_below(rng, ultimate_moves(&game, cells))];

		ultimate_play(&game, cell / GRID_CELLS, cell % GRID_CELLS);
	}
	return game;
}

size_t
selfplay_game(const struct network *network, unsigned nodes, uint64_t seed,
              struct sample samples[BOARD_MOST_CELLS])
{
	struct effort effort = { .rng = { rng_next(&(struct rng){ seed }) } };
	struct ultimate game = open_at_random(&effort.rng);
	bool looks_ahead[BOARD_MOST_CELLS]; /* what followed says something about this position */
	size_t count = 0;

	for (; game.in_play && !ultimate_wins_at_once(&game); count++) {
		struct findings findings;

		search_run(&game, (struct search_plan){ .network = network, .nodes = nodes },
		           &effort, &findings);

		const unsigned picked = pick(&findings, &effort.rng);
		const unsigned cell = findings.moves[picked].cell;

		samples[count] = (struct sample){ game, findings.moves[findings.best].value };
		looks_ahead[count] = picked == findings.best && !findings.moves[picked].is_proved;
		ultimate_play(&game, cell / GRID_CELLS, cell % GRID_CELLS);
	}
	for (size_t i = count ? count - 1 : 0; i--;)
		if (looks_ahead[i])
			samples[i].value += hindsight * (-samples[i + 1].value - samples[i].value);
	return count;
}

static uint16_t
turn_grid(unsigned squares, unsigned symmetry)
{
	unsigned turned = 0;

	for (; squares; squares &= squares - 1)
		turned |= 1U << turn_square(grid_first(squares), symmetry);
	return (uint16_t)turned;
}

struct ultimate
selfplay_turn(const struct ultimate *game, unsigned symmetry)
{
	struct ultimate turned = *game;

	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		for (unsigned part = 0; part < GRID_CELLS; part++)
			turned.marks[side][turn_square(part, symmetry)] =
				turn_grid(game->marks[side][part], symmetry);
		turned.won[side] = turn_grid(game->won[side], symmetry);
	}
	turned.closed = turn_grid(game->closed, symmetry);
	turned.in_play = turn_grid(game->in_play, symmetry);
	return turned;
}
