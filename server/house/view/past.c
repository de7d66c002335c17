#include "server/house/view/past.h"

#include "server/house/state/table.h"

bool
load_finished_game(const struct house *house, int64_t id, struct game_row *row, struct game *game)
{
	if (!store_read_game(house->store, id, row) || !table_replay(row, game))
		return false;
	for (enum side side = SIDE_X; side <= SIDE_O; side++)
		if (!row->seats[side].player && !*row->seats[side].name)
			strcpy(row->seats[side].name,
			       side == row->rules.computer ? NAME_COMPUTER : FORMER_PLAYER);
	return true;
}
