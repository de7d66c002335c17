#include "server/house/play/rename.h"

#include "server/house/play/tournament_entry.h"
#include "server/house/state/load.h"
#include "server/house/state/table.h"
#include "server/house/state/undo.h"

void
account_rename(struct house *house, struct player *player, const char *name)
{
	undo_save_player(house, player);
	strcpy(player->row.name, name);
	entry_follow_player(house, player);
	house->leaderboard_changes++;
	load_tables_naming(house, player->row.id);
	for (struct table *table = house->pass.tables; table; table = table->next_touched)
		if (table->row.mode != MODE_KEYBOARD)
			table_rename(house, table, player->row.id, name);
}
