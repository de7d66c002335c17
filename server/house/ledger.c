#include "server/house/ledger.h"

#include "server/house/clock.h"
#include "server/house/lobby.h"
#include "server/house/player.h"
#include "server/house/prefetch.h"
#include "server/house/reply.h"
#include "server/house/session.h"
#include "server/house/table.h"
#include "server/house/thinking.h"

/* The copies of one pass are made end to end, and freed together. */
struct copies {
	struct copies *earlier;
	size_t used;
	uint64_t words[4000];
};

static void *
copy_of(struct house *house, const void *original, size_t size)
{
	const size_t words = (size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
	struct copies *copies = house->pass.copies;

	if (!copies || copies->used + words > COUNT_OF(copies->words)) {
		copies = malloc(sizeof *copies);
		if (!copies)
			abort();
		copies->earlier = house->pass.copies;
		copies->used = 0;
		house->pass.copies = copies;
	}
	copies->used += words;
	return memcpy(&copies->words[copies->used - words], original, size);
}

void
ledger_free_copies(struct house *house)
{
	for (struct copies *copies; (copies = house->pass.copies); free(copies))
		house->pass.copies = copies->earlier;
}

void
ledger_touch_player(struct house *house, struct player *player)
{
	if (player->touched)
		return;
	player->touched = true;
	player->next_touched = house->pass.players;
	house->pass.players = player;
}

void
ledger_touch_table(struct house *house, struct table *table)
{
	if (table->touched)
		return;
	table->touched = true;
	table->next_touched = house->pass.tables;
	house->pass.tables = table;
}

/* Sessions are told in the order they were touched, so that no one's wait is doubled. */
void
ledger_touch_session(struct session *session)
{
	if (session->touched)
		return;
	session->touched = true;
	session->next_touched = NULL;
	*session->house->pass.sessions_end = session;
	session->house->pass.sessions_end = &session->next_touched;
}

void
ledger_show_table(struct house *house, struct table *table)
{
	ledger_touch_table(house, table);
	table->needs_push = true;
}

void
ledger_show_session(struct session *session)
{
	ledger_touch_session(session);
	session->needs_push = true;
}

void
ledger_change_player(struct house *house, struct player *player)
{
	ledger_touch_player(house, player);
	if (!player->before)
		player->before = copy_of(house, player, offsetof(struct player, before));
	house->pass.changes++;
}

void
ledger_change_table(struct house *house, struct table *table)
{
	ledger_touch_table(house, table);
	if (!table->before)
		table->before = copy_of(house, table, offsetof(struct table, before));
	house->pass.changes++;
}

void
ledger_change_session(struct session *session)
{
	ledger_touch_session(session);
	if (!session->before)
		session->before =
			copy_of(session->house, session, offsetof(struct session, before));
}

void
ledger_keep_session(struct session *session)
{
	session->before = NULL;
}

/* A clock that is a little behind after a restart only gives everyone more time. */
static bool
counters_need_saving(const struct house *house)
{
	const struct counters_row *now = &house->counters;
	const struct counters_row *saved = &house->saved_counters;

	return now->last_player != saved->last_player || now->last_game != saved->last_game ||
	       now->clock - saved->clock > MINUTE;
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
		if (table->closed)
			store_delete_table(house->store, table->row.id);
		else if (table->before &&
		         memcmp(&table->row, &table->before->row, sizeof table->row) != 0)
			store_put_table(house->store, &table->row);
	}
}

static void
undo(struct house *house)
{
	for (struct player *player = house->pass.players; player; player = player->next_touched)
		if (player->before)
			memcpy(player, player->before, offsetof(struct player, before));
	for (struct table *table = house->pass.tables; table; table = table->next_touched)
		if (table->before)
			memcpy(table, table->before, offsetof(struct table, before));
	for (struct session *session = house->pass.sessions; session;
	     session = session->next_touched) {
		if (session->before)
			memcpy(session, session->before, offsetof(struct session, before));
		if (session->at_stake)
			refuse(session, CAUSE_STORE_FAILED,
			       "the server cannot save just now, so nothing has changed. Try again "
			       "shortly.");
	}
}

/* Returns whether the pass stands. */
static bool
save(struct house *house)
{
	save_rows(house);
	if (!store_is_pending(house->store))
		return true;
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
		house->census.failed_commits++;
	}
	clock_set_stalled(house, !saved);
	return saved;
}

static void
settle_players(struct house *house)
{
	for (struct player *player = house->pass.players; player; player = player->next_touched) {
		if (player->exists || !player->session)
			continue;
		if (player->evicted)
			dismiss(player->session, CAUSE_REMOVED,
			        "the operator has removed this player.");
		session_release_player(player->session);
	}
}

static void
settle_tables(struct house *house, bool saved)
{
	for (struct table *table = house->pass.tables; table; table = table->next_touched) {
		if (table->needs_push || (table->before && saved))
			table_push(table);
		lobby_settle_table(house, table);
		if (table->closed)
			continue;
		clock_watch_table(house, table);
		thinking_ask(house, table);
	}
}

/* Takes the session that `link` points to off the list. */
static void
tell(struct session **link)
{
	struct session *session = *link;

	prefetch_following(session);
	*link = session->next_touched;
	ledger_keep_session(session);
	session_settle(session);
	reply_send(session);
	session->touched = session->needs_push = session->at_stake = false;
	if (!session->owner)
		session_free(session);
}

/*
 * Opponents first: they are the ones kept waiting, and their answers then make the next pass.
 * Then those who asked, and last the spectators.
 */
static void
tell_sessions(struct house *house, struct session **onlookers)
{
	while (*onlookers)
		if ((*onlookers)->watching)
			onlookers = &(*onlookers)->next_touched;
		else
			tell(onlookers);
	while (house->pass.sessions)
		tell(&house->pass.sessions);
}

static void
clear_pass(struct house *house)
{
	for (struct table *table = house->pass.tables, *next; table; table = next) {
		next = table->next_touched;
		table->before = NULL;
		table->touched = table->needs_push = false;
		table->absences[SIDE_X].just_ended = table->absences[SIDE_O].just_ended = false;
		if (table->closed)
			table_free(house, table);
	}
	for (struct player *player = house->pass.players, *next; player; player = next) {
		next = player->next_touched;
		player->before = NULL;
		player->touched = false;
		if (!player->session && !player->table)
			player_free(house, player);
	}
	ledger_free_copies(house);
	memset(&house->pass, 0, sizeof house->pass);
	house->pass.sessions_end = &house->pass.sessions;
}

bool
house_commit(struct house *house)
{
	clock_run(house);

	const bool saved = save(house);
	struct session **onlookers = house->pass.sessions_end; /* those touched from here on */

	settle_players(house);
	settle_tables(house, saved);
	lobby_refresh(house);
	tell_sessions(house, onlookers);
	/* A view that could not be read from the store must not spoil the next pass. */
	store_commit(house->store);
	clear_pass(house);
	return saved;
}
