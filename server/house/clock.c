#include "server/house/clock.h"

#include "server/house/ledger.h"
#include "server/house/play.h"
#include "server/house/player.h"
#include "server/house/table.h"
#include "server/house/thinking.h"

enum {
	SCAN_GAP = 200, /* deadlines are found by looking at every table, so not too often */
	PROBE_GAP = SECOND / 2,
	SWEEP_GAP = HOUR,
};

static int64_t
sooner(int64_t one, int64_t other)
{
	return one < other ? one : other;
}

static bool
is_timed(const struct table *table)
{
	return table->row.phase == PHASE_PLAYING && table->row.rules.clock_seconds;
}

void
clock_wind(const struct house *house, struct table *table)
{
	table->move_due = house_now(house) + (int64_t)table->row.rules.clock_seconds * SECOND;
}

uint32_t
clock_left(const struct house *house, const struct table *table)
{
	const int64_t left = table->move_due - house_now(house);

	if (!is_timed(table) || house->census.stalled)
		return 0;
	return left > 1 ? (uint32_t)left : 1;
}

static int64_t
idle_due(const struct table *table)
{
	int64_t limit = table_is_shared(table) ? LIMIT_IDLE_INVITE : LIMIT_IDLE_ALONE;

	if (table->row.mode == MODE_QUICK || table_is_parted(table))
		limit = LIMIT_IDLE_PARTED;
	return table->row.active_at + MINUTE + limit; /* active_at may be a minute behind */
}

static int64_t
absence_due(const struct table *table, enum side side)
{
	const struct absence *absence = &table->absences[side];

	return table_is_away(table, side) && !absence->long_enough ? absence->since + LIMIT_AWAY
	                                                           : NEVER;
}

void
clock_watch_table(struct house *house, const struct table *table)
{
	int64_t due = sooner(idle_due(table), is_timed(table) ? table->move_due : NEVER);

	due = sooner(due, sooner(absence_due(table, SIDE_X), absence_due(table, SIDE_O)));
	house->tables_due = sooner(house->tables_due, due);
}

static void
expire(struct house *house, struct table *table)
{
	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		struct session *session =
			table->players[side] ? table->players[side]->session : NULL;

		if (!session)
			continue;
		ledger_change_session(session);
		session->notice = table->row.phase == PHASE_INVITING
		                          ? "Your invite has expired."
		                          : "Your table was idle for too long, and has closed.";
	}
	table_close(house, table);
}

static void
run_table(struct house *house, struct table *table)
{
	const int64_t now = house_now(house);

	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		if (absence_due(table, side) > now)
			continue;
		table->absences[side].long_enough = true;
		if (table->row.phase == PHASE_PLAYING)
			ledger_show_table(house, table);
	}
	if (is_timed(table) && table->move_due <= now) {
		table_stir(house, table);
		play_forfeit(house, table, table->game.position.turn, ENDING_TIMED_OUT);
	} else if (idle_due(table) <= now) {
		expire(house, table);
	} else {
		clock_watch_table(house, table);
	}
}

void
clock_run(struct house *house)
{
	const int64_t now = house_now(house);

	if (house->census.stalled) {
		/* Any write that commits shows that the store works again. */
		if (house->moment.ticks >= house->probe_due)
			store_put_counters(house->store, &house->counters);
		return;
	}
	if (house->tables_due <= now) {
		house->tables_due = NEVER;
		for (struct table *table = house->tables; table; table = table->hh.next)
			if (!table->closed)
				run_table(house, table);
		if (house->tables_due < now + SCAN_GAP)
			house->tables_due = now + SCAN_GAP;
	}
	if (house->sweep_due <= now) {
		house->sweep_due = now + (player_sweep(house) ? SCAN_GAP : SWEEP_GAP);
		/* A quiet server writes nothing else, and would lose its idle time. */
		store_put_counters(house->store, &house->counters);
	}
	player_erase_throwaways(house);
}

void
clock_set_stalled(struct house *house, bool stalled)
{
	house->probe_due = house->moment.ticks + PROBE_GAP;
	if (house->census.stalled == stalled)
		return;
	house->census.stalled = stalled;
	for (struct table *table = house->tables; table; table = table->hh.next)
		if (!stalled || is_timed(table) || thinking_is_wanted(table))
			ledger_show_table(house, table);
}

void
house_begin(struct house *house, struct moment now)
{
	if (!house->census.stalled)
		house->counters.clock += now.ticks - house->moment.ticks;
	house->moment = now;
}

int64_t
house_patience(const struct house *house)
{
	int64_t wait = sooner(house->tables_due, house->sweep_due) - house_now(house);

	if (house->pass.sessions || house->pass.tables)
		return 0;
	if (house->census.stalled)
		wait = house->probe_due - house->moment.ticks;
	if (!LIST_EMPTY(&house->browsers))
		wait = sooner(wait, house->lobby_due - house->moment.ticks);
	return wait > 0 ? wait : 0;
}
