#include "server/house/play/seating.h"

#include "server/house/play/play.h"
#include "server/house/state/load.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/undo.h"

/* It waits in the store, as a table that its player has left. */
static void
set_aside(struct house *house, struct player *player)
{
	struct table *table = player->table;

	table_mark_active(house, table);
	undo_save_player(house, player);
	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		table->row.seats[side].left = table->players[side] != NULL;
		table->players[side] = NULL;
	}
	player->table = NULL;
	player->row.aside = table->row.id;
}

void
seating_restore(struct house *house, struct player *player)
{
	struct table *table = load_table(house, player->row.aside);

	undo_save_player(house, player);
	player->row.aside = 0;
	if (!table)
		return;
	table_mark_active(house, table);
	player->table = table;
	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		table->players[side] = table->row.seats[side].left ? player : NULL;
		table->row.seats[side].left = false;
	}
}

void
seating_make_way(struct house *house, struct player *player)
{
	if (player->table && (table_is_shared(player->table) || player->row.aside))
		play_withdraw(house, player);
	else if (player->table)
		set_aside(house, player);
}

struct table *
seating_pair(struct house *house, struct player *const players[2], Mode mode,
             struct rules_row rules, const char *alert)
{
	struct table *table = table_open(house, mode, rules);

	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		struct session *session = players[side]->session;

		seating_make_way(house, players[side]);
		table_seat(house, table, side, players[side], players[side]->row.name);
		if (!session)
			continue;
		undo_save_session(session);
		session_open(session, SCREEN_UNSPECIFIED);
		session->alert = alert;
		if (session->wait.is_on && mode != MODE_QUICK)
			session->notice = "You are no longer waiting for a quick match.";
		else if (players[side]->row.aside)
			session->notice = "Your own game is set aside until you are done here.";
		session->wait.is_on = false;
	}
	return table;
}
