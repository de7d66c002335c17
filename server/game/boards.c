#include "server/game/boards.h"

#include <string.h>

#include "server/game/classic.h"
#include "server/game/ultimate/ultimate.h"

const struct board *const boards[BOARD_COUNT] = { &classic_board, &ultimate_board };

unsigned
board_named(const char *name)
{
	for (unsigned index = 0; index < BOARD_COUNT; index++)
		if (strcmp(boards[index]->name, name) == 0)
			return index;
	return 0;
}
