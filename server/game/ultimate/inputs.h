/* A position as the network is shown it: as bits, from the side of the player to move. */
#ifndef ULTIMATE_INPUTS_H
#define ULTIMATE_INPUTS_H

#include "server/game/ultimate/rules.h"

/* Where each group of a small board's bits begins. Of each pair, the mover's comes first. */
enum {
	INPUT_MARKS = 0,                              /* a square each, while the board is open */
	INPUT_THREATS = INPUT_MARKS + 2 * GRID_CELLS, /* free squares that would win it */
	INPUT_WON = INPUT_THREATS + 2 * GRID_CELLS,
	INPUT_DECISIVE = INPUT_WON + 2, /* to win it would win the game */
	INPUT_FULL = INPUT_DECISIVE + 2,
	INPUT_SENT,    /* the mover must play here */
	INPUT_CHOSEN,  /* or may, among others */
	INPUT_COUNTED, /* on the middle board only: the most boards will win */
	INPUTS_IN_A_PART,
	INPUT_COUNT = GRID_CELLS * INPUTS_IN_A_PART
};

struct inputs {
	uint64_t parts[GRID_CELLS];
};

static inline uint64_t
inputs_of_side(const struct ultimate *game, unsigned part, unsigned side, unsigned place)
{
	const unsigned marks = game->marks[side][part];

	if (game->closed >> part & 1)
		return (uint64_t)(game->won[side] >> part & 1) << (INPUT_WON + place);
	return (uint64_t)marks << (INPUT_MARKS + place * GRID_CELLS) |
	       (uint64_t)(grid_completions[marks] & ultimate_free(game, part))
	               << (INPUT_THREATS + place * GRID_CELLS) |
	       (uint64_t)(grid_completions[game->won[side]] >> part & 1)
	               << (INPUT_DECISIVE + place);
}

/* These two give the bits that do not depend on where the mover is sent. */
static inline uint64_t
inputs_of_part(const struct ultimate *game, unsigned part, unsigned mover)
{
	const unsigned full = game->closed & ~(game->won[SIDE_X] | game->won[SIDE_O]);

	return inputs_of_side(game, part, mover, 0) | inputs_of_side(game, part, !mover, 1) |
	       (uint64_t)(full >> part & 1) << INPUT_FULL |
	       (uint64_t)(game->most_parts_win && part == GRID_CELLS / 2) << INPUT_COUNTED;
}

static inline struct inputs
inputs_of_marks(const struct ultimate *game, unsigned mover)
{
	struct inputs inputs;

	for (unsigned part = 0; part < GRID_CELLS; part++)
		inputs.parts[part] = inputs_of_part(game, part, mover);
	return inputs;
}

static inline void
inputs_add_sending(struct inputs *inputs, const struct ultimate *game)
{
	const unsigned input = game->in_play & (game->in_play - 1) ? INPUT_CHOSEN : INPUT_SENT;

	for (unsigned parts = game->in_play; parts; parts &= parts - 1)
		inputs->parts[grid_first(parts)] |= (uint64_t)1 << input;
}

#endif
