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
	if (!session->is_device)
		credential_deal(session);
	credential_bind(session);
	session->key_is_fresh = true;
}

struct player *
player_find_present(const struct house *house, int64_t id)
{
	struct player *player = player_in_memory(house, id);

	return player && player->session && !player->row.hidden &&
	                       session_list_has(player->session, SESSIONS_PRESENT)
	               ? player
	               : NULL;
}

void
player_enrol(struct session *session, const char *name)
{
	struct house *house = session->house;
	const bool is_new = !session->player;

	if (is_new)
		session_take_player(
			session, player_add(house, &(struct player_row){
							   .id = ++house->counters.last_player }));

	struct player *player = session->player;

	undo_save_player(house, player);
	if (is_new) {
		player->exists = true;
		player->row.bot = session->bot;
		player->is_throwaway =
			house->settings->private_server && (session->guest || !session->saves_key);
		give_credential(session);
	}
	if (is_new || player->row.expires_at)
		player->row.expires_at = house_now(house) + LIMIT_IDLE_NEWCOMER;
	if (*name)
		strcpy(player->row.name, name);
}
