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

static int64_t
time_allowed(const struct table *table)
{
	if (clock_is_pausing(table))
		return PAUSE_AFTER_A_GAME;
	if (table->row.is_slow && table->row.phase == PHASE_INVITING)
		return table_is_challenge(table) ? LIMIT_SLOW_CHALLENGE : LIMIT_SLOW_INVITE;
	if (table->row.is_slow && table->row.phase == PHASE_OVER)
		return (int64_t)LIMIT_SLOW_RESULT_DAYS * DAY;
	return (int64_t)table->row.rules.clock_seconds * SECOND;
}

/* A live clock is not stored, so that a move can leave the table's row as it is. */
void
clock_wind(const struct house *house, struct table *table)
{
	table->move_due = house_now(house) + time_allowed(table);
	table->row.deadline = table->row.is_slow ? table->move_due : 0;
	table->row.is_reminded = false;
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

	if (table->row.is_slow)
		return clock_is_running(table) ? NEVER : table->row.deadline;
	return table->row.active_at + MINUTE + limit; /* active_at may be a minute behind */
}

int64_t
clock_reminder_due(const struct table *table)
{
	return table->row.is_slow && clock_is_running(table) && !table->row.is_reminded
	               ? table->row.deadline - LIMIT_REMINDER
	               : NEVER;
}

int64_t
clock_stored_due(const struct table *table)
{
	if (table->row.is_restored)
		return 0;
	return table->row.is_slow ? ticks_sooner(table->row.deadline, clock_reminder_due(table))
	                          : clock_idle_due(table);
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
		clock_stored_due(table),
		clock_is_running(table) || clock_is_pausing(table) ? table->move_due : NEVER);

	due = ticks_sooner(due, ticks_sooner(clock_absence_due(table, SIDE_X),
	                                     clock_absence_due(table, SIDE_O)));
	house->tables_due = ticks_sooner(house->tables_due, due);
}
