#include "server/house/play/seating.h"

#include "server/house/play/challenge.h"
#include "server/house/play/play.h"
#include "server/house/play/window.h"
#include "server/house/state/table.h"
#include "server/house/state/undo.h"

static void
make_live(struct house *house, struct table *table, struct player *player, const char *alert)
{
	const bool loses_wait = player->wait.is_on && table->row.mode != MODE_QUICK;

	undo_save_player(house, player);
	if (player->live_table)
		play_withdraw(house, player->live_table, player);
	challenge_withdraw(house, player);
	player->wait.is_on = false;
	player->live_table = table;
	if (player->row.current_table == table->row.id)
		player->row.current_table = 0;
	window_call_all(player, alert,
	                loses_wait ? "You are no longer waiting for a quick match." : NULL);
}

struct table *
seating_pair(struct house *house, struct player *const players[2], Mode mode,
             struct rules_row rules, const char *alert)
{
	struct table *table = table_open(house, mode, rules);

	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		table_seat(house, table, side, players[side], players[side]->row.name);
		make_live(house, table, players[side], alert);
	}
	return table;
}

void
seating_join(struct house *house, struct table *invite, struct player *guest)
{
	table_seat(house, invite, SIDE_O, guest, guest->row.name);
	/* History is in order of id, so this game's must be newer than any of the guest's. */
	table_clear(house, invite);
	make_live(house, invite, invite->players[SIDE_X], "Your friend is here");
	make_live(house, invite, guest, NULL);
}
