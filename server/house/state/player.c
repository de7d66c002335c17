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

/* A habit is these three small numbers, and a bit to say that there is one. */
enum {
	HABIT_BITS = 16,
	PART_BITS = 4,
	PART_MASK = (1 << PART_BITS) - 1,
	HAS_HABIT = 1 << 3 * PART_BITS
};

struct rules_row
player_habit(const struct player *player, unsigned board)
{
	const unsigned habit = (uint16_t)(player->row.habits >> HABIT_BITS * board);

	if (!(habit & HAS_HABIT))
		return (struct rules_row){ .board = (uint8_t)board,
			                   .skill = SKILL_MEDIUM,
			                   .computer = SIDE_O };
	return (struct rules_row){ .board = (uint8_t)board,
		                   .skill = habit & PART_MASK,
		                   .tie_rule = habit >> PART_BITS & PART_MASK,
		                   .computer = habit >> 2 * PART_BITS & PART_MASK };
}

void
player_note_habit(struct house *house, struct player *player, const struct rules_row *rules)
{
	const int64_t habit = HAS_HABIT | rules->skill | rules->tie_rule << PART_BITS |
	                      rules->computer << 2 * PART_BITS;

	undo_save_player(house, player);
	player->row.habits &= ~((int64_t)UINT16_MAX << HABIT_BITS * rules->board);
	player->row.habits |= habit << HABIT_BITS * rules->board;
}
