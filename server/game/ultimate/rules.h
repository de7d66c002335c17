/* Ultimate tic-tac-toe: nine small boards, where each move sends the opponent to one of them. */
#ifndef ULTIMATE_RULES_H
#define ULTIMATE_RULES_H

#include "server/game/core/board.h"
#include "server/game/core/grid.h"

/* A position as bitboards. The rules are inline, because the search plays millions of moves. */
struct ultimate {
	uint16_t marks[2][GRID_CELLS]; /* by side, then by small board */
	uint16_t won[2];               /* small boards, by side */
	uint16_t closed;               /* won or full */
	uint16_t in_play;              /* where the next move may go; none once the game is over */
	uint8_t turn;
	bool most_parts_win;
};

struct ultimate ultimate_read(const struct position *position);

static inline unsigned
ultimate_free(const struct ultimate *game, unsigned part)
{
	return GRID_FULL & ~(unsigned)(game->marks[SIDE_X][part] | game->marks[SIDE_O][part]);
}

/* Who has three boards in a line. */
static inline enum side
ultimate_liner(const struct ultimate *game)
{
	return grid_lines(game->won[SIDE_X])   ? SIDE_X
	       : grid_lines(game->won[SIDE_O]) ? SIDE_O
	                                       : SIDE_NONE;
}

/* SIDE_NONE for a draw, and for a game that is not over. */
static inline enum side
ultimate_winner(const struct ultimate *game)
{
	const enum side liner = ultimate_liner(game);

	if (liner != SIDE_NONE || game->in_play || !game->most_parts_win)
		return liner;

	const int lead =
		__builtin_popcount(game->won[SIDE_X]) - __builtin_popcount(game->won[SIDE_O]);

	return lead > 0 ? SIDE_X : lead < 0 ? SIDE_O : SIDE_NONE;
}

/* Closes `part` if `side` has won it, or if it is full. */
static inline void
ultimate_judge(struct ultimate *game, enum side side, unsigned part)
{
	const unsigned won = grid_lines(game->marks[side][part]) != 0;

	game->won[side] |= (uint16_t)(won << part);
	game->closed |= (uint16_t)((won | !ultimate_free(game, part)) << part);
}

/* Sends the side to move to the open boards among `parts`, or else to any open board. */
static inline void
ultimate_send(struct ultimate *game, unsigned parts)
{
	const unsigned open = ultimate_liner(game) == SIDE_NONE ? GRID_FULL & ~game->closed : 0;

	game->in_play = (uint16_t)(parts & open ? parts & open : open);
}

/* Makes a legal move. */
static inline void
ultimate_play(struct ultimate *game, unsigned part, unsigned square)
{
	game->marks[game->turn][part] |= (uint16_t)(1U << square);
	ultimate_judge(game, game->turn, part);
	ultimate_send(game, 1U << square);
	game->turn ^= 1;
}

static inline struct ultimate
ultimate_after(const struct ultimate *game, unsigned cell)
{
	struct ultimate next = *game;

	ultimate_play(&next, cell / GRID_CELLS, cell % GRID_CELLS);
	return next;
}

/* Lists the legal cells in order. Returns how many. */
static inline unsigned
ultimate_moves(const struct ultimate *game, uint8_t cells[BOARD_MOST_CELLS])
{
	unsigned count = 0;

	for (unsigned parts = game->in_play; parts; parts &= parts - 1) {
		const unsigned part = grid_first(parts);

		for (unsigned free = ultimate_free(game, part); free; free &= free - 1)
			cells[count++] = (uint8_t)(part * GRID_CELLS + grid_first(free));
	}
	return count;
}

/* Whether the side to move can win the whole game with one move. */
static inline bool
ultimate_wins_at_once(const struct ultimate *game)
{
	unsigned parts = game->in_play & grid_completions[game->won[game->turn]];

	for (; parts; parts &= parts - 1) {
		const unsigned part = grid_first(parts);

		if (ultimate_free(game, part) & grid_completions[game->marks[game->turn][part]])
			return true;
	}
	return false;
}

#endif
