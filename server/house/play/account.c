#include "server/house/play/account.h"

#include "server/house/play/play.h"
#include "server/house/play/seating.h"
#include "server/house/play/tournament_entry.h"
#include "server/house/state/load.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/undo.h"

enum { SWEEP_BATCH = 50 };

void
account_erase(struct house *house, struct player *player)
{
	struct tournament *tournament = tournament_of(house, player);

	undo_save_player(house, player);
	if (tournament)
		entry_withdraw(house, tournament, player->row.entrant);
	if (player->table)
		play_withdraw(house, player);
	seating_restore(house, player);
	if (player->table)
		table_close(house, player->table);
	if (player->session)
		session_release_player(player->session);
	player->exists = false;
	load_tables_naming(house, player->row.id);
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
		if (player->is_throwaway && player->exists && !player->session)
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
		if (player->session || player->table || tournament_of(house, player) ||
		    load_table(house, player->row.aside)) {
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
		if (table->row.mode != MODE_KEYBOARD)
			table_rename(house, table, player->row.id, name);
}
