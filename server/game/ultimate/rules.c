#include "server/game/ultimate/rules.h"

#include <stddef.h>

struct ultimate
ultimate_read(const struct position *position)
{
	struct ultimate game = { .turn = position->turn,
		                 .most_parts_win = position->most_parts_win };

	for (unsigned part = 0; part < GRID_CELLS; part++) {
		const uint8_t *cells = &position->cells[(size_t)part * GRID_CELLS];

		game.marks[SIDE_X][part] = (uint16_t)grid_read(cells, SIDE_X);
		game.marks[SIDE_O][part] = (uint16_t)grid_read(cells, SIDE_O);
		ultimate_judge(&game, SIDE_X, part);
		ultimate_judge(&game, SIDE_O, part);
	}
	ultimate_send(&game,
	              position->last == NO_CELL ? GRID_FULL : 1U << position->last % GRID_CELLS);
	return game;
}
