#include "server/house/load.h"

#include "server/house/state/clock.h"
#include "server/house/state/player.h"
#include "server/house/state/table.h"

static bool
load_game(struct house *house, struct table *table)
{
	struct game_row row;

	if (store_read_game(house->store, table->row.game, &row)) {
		table->ending = row.result.ending;
		return table_replay(&row, &table->game);
	}
	game_start(&table->game, table->row.rules.board, table->row.rules.tie_rule, SIDE_X);
	if (table->row.phase == PHASE_OVER) /* someone left before it started */
		table->game.result = RESULT_VOID;
	return table->row.phase != PHASE_PLAYING;
}

/* False if the row and its game make no sense. */
static bool
load_table(struct house *house, const struct table_row *row)
{
	struct table *table = table_add(house, row->id);

	table->row = *row;
	if (!table_rules_make_sense(&row->rules) || row->phase > PHASE_OVER || row->lead > SIDE_O ||
	    !load_game(house, table))
		return false;
	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		if (!row->seats[side].player || row->seats[side].left)
			continue;
		table->players[side] = player_find(house, row->seats[side].player);
		if (!table->players[side])
			return false;
		table->players[side]->table = table;
	}
	if (*row->code)
		table_index_code(house, table);
	table_compare_names(table);
	clock_wind(house, table);
	return true;
}

bool
load_house(struct house *house)
{
	struct table_row row = { 0 };

	if (!store_read_counters(house->store, &house->counters))
		return false;
	house->saved_counters = house->counters;
	house->sweep_due = house_now(house) + MINUTE;
	while (store_next_table(house->store, row.id, &row))
		if (!load_table(house, &row))
			return false;
	return !store_has_failed(house->store);
}
