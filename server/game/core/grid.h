/* A 3x3 grid as nine bits, row by row from bit 0: the arithmetic that both boards share. */
#ifndef CORE_GRID_H
#define CORE_GRID_H

#include "server/game/core/board.h"

enum { GRID_CELLS = 9, GRID_FULL = 0777 };

/* For each set of marks, the squares that make a line with two of them. */
extern const uint16_t grid_completions[GRID_FULL + 1];

/* The marks that lie in a line: of both lines, if there are two. */
static inline unsigned
grid_lines(unsigned marks)
{
	return grid_completions[marks] & marks;
}

static inline unsigned
grid_first(unsigned squares)
{
	return (unsigned)__builtin_ctz(squares);
}

/* One of `squares`, which is not empty, uniformly. */
static inline unsigned
grid_any(unsigned squares, struct rng *rng)
{
	for (unsigned skip = rng_below(rng, (unsigned)__builtin_popcount(squares)); skip; skip--)
		squares &= squares - 1;
	return grid_first(squares);
}

/* The squares of `side` among nine `cells`. SIDE_NONE gives the free ones. */
unsigned grid_read(const uint8_t *cells, enum side side);

#endif
