#include "server/house/play/slow.h"

#include "server/house/play/notification.h"
#include "server/house/play/play.h"
#include "server/house/state/clock.h"
#include "server/house/state/load.h"
#include "server/house/state/player.h"
#include "server/house/state/table.h"
#include "server/house/state/undo.h"

struct table *
slow_open(struct house *house, struct player *host)
{
	struct table *table = table_open(
		house, MODE_INVITE,
		(struct rules_row){ .computer = SIDE_NONE, .clock_seconds = USUAL_SLOW_CLOCK });

	table->row.is_slow = true;
	table->row.phase = PHASE_INVITING;
	table_seat(house, table, SIDE_X, host, host->row.name);
	notification_allow(house, host);
	return table;
}

struct table *
slow_challenge(struct house *house, struct player *sender, struct player *receiver)
{
	struct table *table = slow_open(house, sender);

	table_seat(house, table, SIDE_O, receiver, receiver->row.name);
	clock_wind(house, table);
	return table;
}

static bool
is_open_challenge(const struct table *table, int64_t sender, int64_t receiver)
{
	return !table->closed && table_is_challenge(table) && !table_is_parted(table) &&
	       table->row.seats[SIDE_X].player == sender &&
	       table->row.seats[SIDE_O].player == receiver;
}

/* The store has yet to hear of what this pass has done. */
struct table *
slow_find_challenge(struct house *house, int64_t sender, int64_t receiver)
{
	for (struct table *table = house->pass.tables; table; table = table->next_touched)
		if (is_open_challenge(table, sender, receiver))
			return table;

	struct table *stored =
		load_table(house, store_find_challenge(house->store, sender, receiver));

	return stored && is_open_challenge(stored, sender, receiver) ? stored : NULL;
}

void
slow_begin(struct house *house, struct table *table)
{
	table_mark_active(house, table);
	table->row.lead = SIDE_O;
	play_afresh(house, table);
}

void
slow_convert(struct house *house, struct table *table)
{
	table_mark_active(house, table);
	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		table->row.seats[side].is_unaware = table_is_away(table, side);
		undo_save_player(house, table->players[side]);
		table->players[side]->live_table = NULL;
		player_tell(table->players[side], NULL);
	}
	table->row.is_slow = true;
	table->row.lead =
		table->game.starter; /* From now on it says who starts, and not who picks. */
	table->row.rules.watchable = false;
	if (table->row.rules.clock_seconds < SHORTEST_SLOW_CLOCK)
		table->row.rules.clock_seconds = USUAL_SLOW_CLOCK;
	clock_wind(house, table);
}
