#include "server/game/ultimate/solver.h"

#include "common/base/memory.h"

enum { OUT_OF_REACH = BOARD_MOST_CELLS };

static const uint16_t lines[] = { 0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124 };

static unsigned
marks_to_win_part(const struct ultimate *game, unsigned part)
{
	const unsigned own = game->marks[game->turn][part];
	const unsigned other = game->marks[!game->turn][part];
	unsigned fewest = OUT_OF_REACH;

	if (game->closed >> part & 1)
		return game->won[game->turn] >> part & 1 ? 0 : OUT_OF_REACH;
	for (size_t i = 0; i < COUNT_OF(lines); i++) {
		const unsigned missing = (unsigned)__builtin_popcount(lines[i] & ~own);

		if (!(lines[i] & other) && missing < fewest)
			fewest = missing;
	}
	return fewest;
}

/* Whether the side to move could win in that many moves even if the other side never moved. */
static bool
is_within_reach(const struct ultimate *game, unsigned moves)
{
	unsigned needed[GRID_CELLS];

	for (unsigned part = 0; part < GRID_CELLS; part++)
		needed[part] = marks_to_win_part(game, part);
	for (size_t i = 0; i < COUNT_OF(lines); i++) {
		unsigned sum = 0;

		for (unsigned parts = lines[i]; parts; parts &= parts - 1)
			sum += needed[grid_first(parts)];
		if (sum <= moves)
			return true;
	}
	return false;
}

static bool
wins_within(const struct ultimate *game, unsigned moves, uint64_t *work)
{
	uint8_t cells[BOARD_MOST_CELLS];

	++*work;
	if (ultimate_wins_at_once(game))
		return true;
	if (moves < 2 || !is_within_reach(game, moves))
		return false;
	for (unsigned i = 0, count = ultimate_moves(game, cells); i < count; i++) {
		const struct ultimate next = ultimate_after(game, cells[i]);

		if (solver_has_won_within(&next, moves - 1, work))
			return true;
	}
	return false;
}

bool
solver_has_won_within(const struct ultimate *game, unsigned moves, uint64_t *work)
{
	uint8_t cells[BOARD_MOST_CELLS];

	++*work;
	if (!game->in_play)
		return ultimate_liner(game) != SIDE_NONE;
	if (!moves || ultimate_wins_at_once(game))
		return false;
	for (unsigned i = 0, count = ultimate_moves(game, cells); i < count; i++) {
		const struct ultimate next = ultimate_after(game, cells[i]);

		if (!wins_within(&next, moves, work))
			return false;
	}
	return true;
}

unsigned
solver_shortest_win(const struct ultimate *game, unsigned most, uint64_t *work)
{
	for (unsigned moves = 1; moves <= most; moves++)
		if (wins_within(game, moves, work))
			return moves;
	return 0;
}
