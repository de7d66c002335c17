#include "server/house/state/clock.h"

#include "server/house/state/table.h"

enum { PAUSE_AFTER_A_GAME = 5 * SECOND };

bool
clock_is_running(const struct table *table)
{
	return table->row.phase == PHASE_PLAYING && table->row.rules.clock_seconds;
}

bool
clock_is_pausing(const struct table *table)
{
	return table_mode(table)->is_for_one_game && table->row.phase == PHASE_OVER;
}

void
clock_wind(const struct house *house, struct table *table)
{
	table->move_due =
		house_now(house) + (clock_is_pausing(table)
	                                    ? PAUSE_AFTER_A_GAME
	                                    : (int64_t)table->row.rules.clock_seconds * SECOND);
}

uint32_t
clock_left(const struct house *house, const struct table *table)
{
	const int64_t left = table->move_due - house_now(house);

	if (!clock_is_running(table) || house->census.stalled)
		return 0;
	return left > 1 ? (uint32_t)left : 1;
}

int64_t
clock_idle_due(const struct table *table)
{
	const int64_t limit = table_is_shared(table) && table_is_parted(table)
	                              ? LIMIT_IDLE_PARTED
	                              : table_mode(table)->idle_limit;

	return table->row.active_at + MINUTE + limit; /* active_at may be a minute behind */
}

int64_t
clock_absence_due(const struct table *table, enum side side)
{
	const struct absence *absence = &table->absences[side];

	return table_is_away(table, side) && !absence->long_enough ? absence->since + LIMIT_AWAY
	                                                           : NEVER;
}

void
clock_watch_table(struct house *house, const struct table *table)
{
	int64_t due = ticks_sooner(
		clock_idle_due(table),
		clock_is_running(table) || clock_is_pausing(table) ? table->move_due : NEVER);

	due = ticks_sooner(due, ticks_sooner(clock_absence_due(table, SIDE_X),
	                                     clock_absence_due(table, SIDE_O)));
	house->tables_due = ticks_sooner(house->tables_due, due);
}
