#include "server/house/play/account.h"

#include "server/house/play/challenge.h"
#include "server/house/play/play.h"
#include "server/house/play/quick_match.h"
#include "server/house/play/tournament_entry.h"
#include "server/house/play/tournament_stage.h"
#include "server/house/state/credential.h"
#include "server/house/state/load.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/undo.h"

enum { SWEEP_BATCH = 50 };

static bool
is_live_or_invite(const struct table *table)
{
	return table_mode(table)->is_live || table->row.phase == PHASE_INVITING;
}

/* With NULL for `test`, they leave every one. */
static void
leave_tables(struct house *house, struct player *player, bool (*test)(const struct table *table))
{
	load_tables_naming(house, player->row.id);
	for (struct table *table = house->pass.tables; table; table = table->next_touched)
		if (table_seats(table, player) && (!test || test(table)))
			play_withdraw(house, table, player);
}

void
account_withdraw(struct house *house, struct player *player, bool for_good)
{
	struct tournament *tournament = tournament_of(house, player);

	if (tournament)
		entry_withdraw(house, tournament, player->row.entrant);
	tournament_lose_host(house, player);
	quick_match_leave(house, player);
	challenge_end_all(house, player);
	leave_tables(house, player, for_good ? table_is_shared : is_live_or_invite);
}

void
account_erase(struct house *house, struct player *player)
{
	undo_save_player(house, player);
	account_withdraw(house, player, true);
	leave_tables(house, player, NULL);
	while (player->sessions)
		session_send_away(player->sessions, CAUSE_BAD_KEY, credential_explain(KEY_ERASED));
	player->exists = false;
	for (struct table *table = house->pass.tables; table; table = table->next_touched)
		table_rename(house, table, player->row.id, NULL);
	entry_follow_player(house, player);
	house->erasing_due = 0;
	house->bans_are_stale |= house->ban_count > 0;
	house->leaderboard_changes++;
	/* Ended keys stay, so that their devices can be told why. */
	if (!player->is_throwaway)
		store_end_credentials(house->store, player->row.id, KEY_ERASED);
	store_delete_player(house->store, player->row.id);
}

void
account_erase_throwaways(struct house *house)
{
	for (struct player *player = house->pass.players; player; player = player->next_touched)
		if (player->is_throwaway && player->exists && !player->sessions)
			account_erase(house, player);
}

bool
account_erase_expired(struct house *house)
{
	int64_t ids[SWEEP_BATCH];
	const size_t count =
		store_list_expired_players(house->store, house_now(house), ids, SWEEP_BATCH);

	for (size_t i = 0; i < count; i++) {
		struct player *player = load_player(house, ids[i]);

		/* This pass may have changed what the store still says. */
		if (!player || !player->row.expires_at || player->row.expires_at > house_now(house))
			continue;
		undo_save_player(house, player);
		if (player->sessions || player->lists || player->challenged ||
		    tournament_of(house, player) || tournament_count_hosted(house, player) ||
		    player->seats_loaded ||
		    store_list_tables_naming(house->store, player->row.id, &(int64_t){ 0 }, 1)) {
			player->row.expires_at = house_now(house) + LIMIT_IDLE_NEWCOMER;
		} else {
			player->exists = false;
			entry_follow_player(house, player);
			store_delete_player(house->store, player->row.id);
		}
	}
	return count == SWEEP_BATCH;
}

void
account_rename(struct house *house, struct player *player, const char *name)
{
	undo_save_player(house, player);
	strcpy(player->row.name, name);
	entry_follow_player(house, player);
	house->leaderboard_changes++;
	load_tables_naming(house, player->row.id);
	for (struct table *table = house->pass.tables; table; table = table->next_touched)
		if (!table_mode(table)->has_own_names)
			table_rename(house, table, player->row.id, name);
}
