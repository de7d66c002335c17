#include "server/house/state/player.h"

#include "server/house/state/credential.h"
#include "server/house/state/session.h"
#include "server/house/state/touch.h"
#include "server/house/state/undo.h"

struct player *
player_add(struct house *house, const struct player_row *row)
{
	struct player *player = must_alloc(sizeof *player);

	player->row = *row;
	HASH_ADD(hh, house->players, row.id, sizeof row->id, player);
	touch_player(house, player);
	return player;
}

struct player *
player_in_memory(const struct house *house, int64_t id)
{
	struct player *player = NULL;

	HASH_FIND(hh, house->players, &id, sizeof id, player);
	return player;
}

void
player_free(struct house *house, struct player *player)
{
	HASH_DEL(house->players, player);
	free(player);
}

/* An ssh key is all that its holder needs. */
static void
give_credential(struct session *session)
{
	if (session->from.ssh_key) {
		credential_bind_ssh(session);
		return;
	}
	if (!session->client.is_device)
		credential_deal(session);
	credential_bind(session);
	session->key_news = KEY_FIRST;
}

void
player_list_set(struct house *house, struct player *player, enum player_list list, bool belongs)
{
	if ((player->lists >> list & 1) == belongs)
		return;
	player->lists ^= (uint8_t)(1U << list);
	if (belongs) {
		TAILQ_INSERT_TAIL(&house->player_lists[list], player, among[list]);
		house->player_counts[list]++;
	} else {
		TAILQ_REMOVE(&house->player_lists[list], player, among[list]);
		house->player_counts[list]--;
	}
}

struct session *
player_find_window(const struct player *player)
{
	EACH_SESSION_OF(session, player)
		if (session->is_window)
			return session;
	return NULL;
}

struct player *
player_find_present(const struct house *house, int64_t id)
{
	struct player *player = player_in_memory(house, id);

	return player && player_find_window(player) && !player->row.hidden &&
	                       player->lists & (1U << PLAYERS_PRESENT | 1U << PLAYERS_SERVING)
	               ? player
	               : NULL;
}

int64_t
player_gone_at(const struct player *player)
{
	return player_find_window(player) ? NEVER : player->offline_since + LIMIT_BLINK;
}

void
player_tell(const struct player *player, const char *notice)
{
	EACH_SESSION_OF(session, player)
		if (session->is_window)
			session_tell(session, notice);
}

struct slow_summary
player_slow_tables(const struct house *house, struct player *player)
{
	if (!player->knows_slow_tables) {
		player->slow_tables = store_sum_up_slow_tables(house->store, player->row.id);
		player->knows_slow_tables = !store_has_failed(house->store);
	}
	return player->slow_tables;
}

void
player_keep_for_good(struct house *house, struct player *player)
{
	if (!player->row.expires_at)
		return;
	undo_save_player(house, player);
	player->row.expires_at = 0;
}

void
player_enrol(struct session *session, const char *name)
{
	struct house *house = session->house;
	const bool is_new = !session->player;

	if (is_new)
		session_join_player(
			session, player_add(house, &(struct player_row){
							   .id = ++house->counters.last_player }));

	struct player *player = session->player;

	undo_save_player(house, player);
	if (is_new) {
		player->exists = true;
		player->row.bot = session->client.is_bot;
		player->is_throwaway = house->settings->private_server &&
		                       (session->guest || !session->client.saves_key);
		give_credential(session);
	}
	if (is_new || player->row.expires_at)
		player->row.expires_at = house_now(house) + LIMIT_IDLE_NEWCOMER;
	if (*name)
		strcpy(player->row.name, name);
}
