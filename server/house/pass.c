/* A pass, from its beginning to its end: save what changed, or undo it, and only then tell. */
#include "server/house/house.h"
#include "server/house/play/bans.h"
#include "server/house/play/challenge.h"
#include "server/house/play/lobby.h"
#include "server/house/play/quick_match.h"
#include "server/house/play/search.h"
#include "server/house/play/slow_news.h"
#include "server/house/play/timeouts.h"
#include "server/house/play/tournament_table.h"
#include "server/house/screens/screen.h"
#include "server/house/state/clock.h"
#include "server/house/state/load.h"
#include "server/house/state/player.h"
#include "server/house/state/refusal.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/touch.h"
#include "server/house/state/tournament.h"
#include "server/house/state/undo.h"
#include "server/house/tell.h"
#include "server/house/view/notification.h"

enum { PROBE_GAP = SECOND / 2 };

bool
house_begin(struct house *house, struct moment now)
{
	const bool is_free = store_begin(house->store);

	/* Past the limit the pass goes ahead, to fail if it writes, so that people are told. */
	if (!is_free && !house->census.stalled) {
		house->locked_until = ticks_sooner(house->locked_until, now.ticks + LIMIT_LOCKED);
		if (now.ticks < house->locked_until)
			return false;
	}
	if (is_free)
		house->locked_until = NEVER;
	if (!house->census.stalled)
		house->counters.clock += now.ticks - house->moment.ticks;
	house->moment = now;
	return true;
}

int64_t
house_patience(const struct house *house)
{
	int64_t wait = timeouts_due(house) - house_now(house);

	if (house->pass.sessions || house->pass.tables ||
	    session_list_first(house, SESSIONS_BEHIND))
		return 0;
	if (house->census.stalled)
		wait = house->probe_due - house->moment.ticks;
	if (session_list_first(house, SESSIONS_LIVE))
		wait = ticks_sooner(wait, house->lobby_due - house->moment.ticks);
	return wait > 0 ? wait : 0;
}

/* Stops time while the store is failing, and starts it again. */
static void
set_stalled(struct house *house, bool stalled)
{
	house->probe_due = house->moment.ticks + PROBE_GAP;
	if (house->census.stalled == stalled)
		return;
	house->census.stalled = stalled;
	for (struct table *table = house->tables; table; table = table->hh.next)
		if (!stalled || clock_is_running(table) || table_awaits_search(table))
			touch_show_table(house, table);
}

/* After a crash the clock may be a little behind, which only gives everyone more time. */
static bool
counters_need_saving(const struct house *house)
{
	const struct counters_row *now = &house->counters;
	const struct counters_row *saved = &house->saved_counters;

	return now->last_player != saved->last_player || now->last_game != saved->last_game ||
	       now->clock - saved->clock > SECOND;
}

/* Games, results and deleted players were written as they happened; these rows are written once. */
static void
save_rows(struct house *house)
{
	for (struct player *player = house->pass.players; player; player = player->next_touched)
		if (player->before && player->exists &&
		    memcmp(&player->row, &player->before->row, sizeof player->row) != 0)
			store_put_player(house->store, &player->row);

	for (struct table *table = house->pass.tables; table; table = table->next_touched) {
		if (!table->before)
			continue;
		table->row.due = clock_stored_due(table);
		if (table->closed)
			store_delete_table(house->store, table->row.id);
		else if (memcmp(&table->row, &table->before->row, sizeof table->row) != 0)
			store_put_table(house->store, &table->row, &table->before->row);
	}
	for (struct tournament *each = house->pass.tournaments; each; each = each->next_touched)
		tournament_save(house, each);
}

static void
undo(struct house *house)
{
	undo_restore(house);
	for (struct session *session = house->pass.sessions; session;
	     session = session->next_touched) {
		if (!session->owner) {
			session_leave_player(session); /* again: to leave cannot be undone */
		} else if (session->awaits_commit) {
			session->dismissed = false;
			refuse(session, CAUSE_STORE_FAILED,
			       "the server cannot save just now, so nothing has changed. Try again "
			       "shortly.");
			session->dismissed =
				!session->views; /* a Hello is tried on a new connection */
		}
	}
}

/* Returns whether the pass stands. */
static bool
save(struct house *house)
{
	save_rows(house);
	if (!store_is_pending(house->store))
		return store_commit(house->store);
	if (counters_need_saving(house))
		store_put_counters(house->store, &house->counters);

	const bool saved = store_commit(house->store);

	if (saved) {
		if (counters_need_saving(house))
			house->saved_counters = house->counters;
		house->census.commits++;
		house->census.moves += house->pass.moves;
		house->census.games += house->pass.games;
	} else {
		undo(house);
		/* Whatever these did is to be done again. */
		house->stored_due = house->erasing_due = house->queue_due = 0;
		house->census.failed_commits++;
	}
	set_stalled(house, !saved);
	return saved;
}

static void
settle_tables(struct house *house, bool saved)
{
	for (struct table *table = house->pass.tables; table; table = table->next_touched) {
		if (table->before && saved)
			house->census.tables += (uint64_t)(table->before->closed - table->closed);
		if (table->needs_push || (table->before && saved && !table->is_only_seen))
			table_push(table);
		slow_news_settle(table);
		lobby_settle_table(house, table);

		tournament_settle_table(house, table);
		search_settle_table(house, table);
		if (!table->closed)
			clock_watch_table(house, table);
	}
}

/* A table keeps its players in memory. With NULL, it lets them go. */
static void
keep_players(struct house *house, struct table *table, struct player *const players[2])
{
	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		struct player *player = players ? players[side] : NULL;

		if (table->kept[side] == player)
			continue;
		if (table->kept[side]) {
			table->kept[side]->seats_loaded--;
			touch_player(house, table->kept[side]);
		}
		if (player)
			player->seats_loaded++;
		table->kept[side] = player;
	}
}

static void
unload(struct house *house, struct table *table)
{
	for (enum side side = SIDE_X; side <= SIDE_O; side++)
		if (table->players[side] && table->players[side]->live_table == table)
			table->players[side]->live_table = NULL;
	if (!table->closed)
		house->stored_due = ticks_sooner(house->stored_due, table->row.due);
	keep_players(house, table, NULL);
	table_free(house, table);
}

static void
clear_pass(struct house *house)
{
	for (struct table *table = house->pass.tables, *next; table; table = next) {
		next = table->next_touched;
		table->touched = table->needs_push = table->is_only_seen = false;
		table->absences[SIDE_X].just_ended = table->absences[SIDE_O].just_ended = false;
		if (table->closed || !load_is_wanted(table))
			unload(house, table);
		else
			keep_players(house, table, table->players);
	}
	for (struct player *player = house->pass.players, *next; player; player = next) {
		next = player->next_touched;
		player->touched = false;
		if (!player->sessions && !player->seats_loaded && !player->lists &&
		    !player->challenged)
			player_free(house, player);
	}
	memset(&house->pass, 0, sizeof house->pass);
	house->pass.sessions_end = &house->pass.sessions;
}

/* A window that was called away to a live table goes back to the game that it left, not Home. */
static void
come_back(struct session *session)
{
	if (!session->was_called_away || session->player->live_table ||
	    session->house->census.stalled || screen_of(session) != SCREEN_HOME)
		return;
	undo_save_session(session);
	session->was_called_away = false;
	table_show(session, load_current_table(session->house, session->player));
	if (session->table && !session->notice)
		session_tell(session, "Here is the game that was set aside for you.");
}

static void
settle_tournaments(struct house *house)
{
	for (struct tournament *each = house->pass.tournaments, *next; each; each = next) {
		next = each->next_touched;
		tournament_settle(house, each);
	}
}

bool
house_commit(struct house *house)
{
	timeouts_run(house);
	challenge_run(house);
	for (struct session *each = house->pass.sessions; each; each = each->next_touched)
		come_back(each);
	slow_news_gather(house);

	const bool saved = save(house);
	struct session **opponents = house->pass.sessions_end; /* those touched from here on */

	settle_tables(house, saved);
	undo_forget(house);
	settle_tournaments(house);
	if (house->bans_are_stale)
		bans_load(house);
	for (struct player *each = house->pass.players; each; each = each->next_touched)
		lobby_settle_player(house, each);
	quick_match_count(house);
	tell_refresh(house);
	tell_sessions(house, opponents);
	notification_send_all(house, saved);
	clear_pass(house);
	return saved;
}

void
house_save_clock(struct house *house)
{
	store_put_counters(house->store, &house->counters);
	store_commit(house->store);
}

bool
house_catch_up(struct house *house)
{
	return tell_one_behind(house);
}
