#include "server/house/play/timeouts.h"

#include "server/house/play/account.h"
#include "server/house/play/challenge.h"
#include "server/house/play/play.h"
#include "server/house/play/quick_match.h"
#include "server/house/play/tournament_run.h"
#include "server/house/play/tournament_table.h"
#include "server/house/state/clock.h"
#include "server/house/state/load.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/undo.h"

enum {
	SCAN_GAP = 200, /* deadlines are found by looking at every table, so not too often */
	SWEEP_GAP = HOUR,
	BATCH_GAP = 10, /* between the batches of a long job */
	TABLES_IN_A_BATCH = 50,
	STORED_TABLES_IN_A_BATCH = 15, /* These must be read first, and their rows lie far apart. */
};

/* Returns whether that was much work. */
static bool
run_table(struct house *house, struct table *table)
{
	const int64_t now = house_now(house);

	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		if (clock_absence_due(table, side) > now)
			continue;
		table->absences[side].long_enough = true;
		if (table->row.phase == PHASE_PLAYING)
			touch_show_table(house, table);
		else
			touch_table(house, table);
	}
	if (tournament_clear_table(house, table))
		return true;
	if (table->row.is_restored) {
		undo_save_table(house, table);
		table->row.is_restored = false;
	} else if (clock_is_running(table) && table->move_due <= now) {
		table_mark_active(house, table);
		play_forfeit(house, table, table->game.position.turn, ENDING_TIMED_OUT);
	} else if (clock_idle_due(table) <= now) {
		play_close(house, table,
		           table_is_challenge(table) ? "The challenge has lapsed."
		           : table->row.phase == PHASE_INVITING
		                   ? "Your invite has expired."
		                   : "Your table was idle for too long, and has closed.");
	} else if (clock_reminder_due(table) <= now) {
		undo_save_table(house, table);
		table->row.is_reminded = true;
	} else {
		clock_watch_table(house, table);
		return false;
	}
	return true;
}

static void
run_tables(struct house *house)
{
	const int64_t now = house_now(house);
	unsigned ended = 0;

	house->tables_due = NEVER;
	for (struct table *table = house->tables; table && ended < TABLES_IN_A_BATCH;
	     table = table->hh.next)
		ended += !table->closed && run_table(house, table);
	if (ended == TABLES_IN_A_BATCH)
		house->tables_due = now + BATCH_GAP;
	else if (house->tables_due < now + SCAN_GAP)
		house->tables_due = now + SCAN_GAP;
}

/* Those that are not in memory are dealt with like any other, once they are. */
static void
load_due_tables(struct house *house)
{
	int64_t ids[STORED_TABLES_IN_A_BATCH];
	const int64_t now = house_now(house);
	const size_t count =
		store_list_due_tables(house->store, now, ids, STORED_TABLES_IN_A_BATCH);
	const int64_t next = count == STORED_TABLES_IN_A_BATCH ? now + BATCH_GAP
	                                                       : store_next_due(house->store, now);

	house->stored_due = next ? next : NEVER;
	if (count == STORED_TABLES_IN_A_BATCH)
		store_checkpoint_at_commit(house->store);
	for (size_t i = 0; i < count; i++) {
		struct table *table = load_table(house, ids[i]);

		if (table)
			run_table(house, table);
	}
}

static void
age_ratings(struct house *house)
{
	const bool has_aged = store_age_ratings(house->store, house->moment.unix_time);

	house->ageing_due = house_now(house) + (has_aged ? BATCH_GAP : SWEEP_GAP);
	house->leaderboard_changes += has_aged;
}

/* A quiet server writes nothing else, and a crash would give its tables that time back. */
static int64_t
clock_saving_due(const struct house *house)
{
	return house->saved_counters.clock + (house->census.tables ? MINUTE : HOUR);
}

void
timeouts_run(struct house *house)
{
	const int64_t now = house_now(house);

	/* This follows from requests, which are tried even while time stands still. */
	if (house->queue_due <= now)
		quick_match_run(house);
	if (house->census.stalled) {
		/* Any write that commits shows that the store works again. */
		if (house->moment.ticks >= house->probe_due)
			store_put_counters(house->store, &house->counters);
		return;
	}
	if (house->tables_due <= now)
		run_tables(house);
	if (house->tournaments_due <= now)
		tournament_run(house);
	if (house->stored_due <= now)
		load_due_tables(house);
	if (house->sweep_due <= now) {
		house->sweep_due = now + (account_erase_expired(house) ? SCAN_GAP : SWEEP_GAP);
		store_delete_old_bans(house->store, house->moment.unix_time);
	}
	if (clock_saving_due(house) <= now)
		store_put_counters(house->store, &house->counters);
	if (house->ageing_due <= now)
		age_ratings(house);
	account_erase_throwaways(house);
	if (house->erasing_due <= now)
		house->erasing_due = store_sweep_erased(house->store) ? now + BATCH_GAP : NEVER;
}

int64_t
timeouts_due(const struct house *house)
{
	const int64_t dues[] = { house->tables_due,      house->stored_due,
		                 house->sweep_due,       house->erasing_due,
		                 house->ageing_due,      house->queue_due,
		                 house->tournaments_due, challenge_due(house),
		                 clock_saving_due(house) };
	int64_t due = NEVER;

	for (size_t i = 0; i < COUNT_OF(dues); i++)
		due = ticks_sooner(due, dues[i]);
	return due;
}
