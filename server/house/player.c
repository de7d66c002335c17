#include "server/house/player.h"

#include "server/house/ledger.h"
#include "server/house/play.h"
#include "server/house/reply.h"
#include "server/house/session.h"
#include "server/house/table.h"

enum { SWEEP_BATCH = 50 };

static struct player *
add_player(struct house *house, const struct player_row *row)
{
	struct player *player = house_alloc(sizeof *player);

	player->row = *row;
	HASH_ADD(hh, house->players, row.id, sizeof row->id, player);
	ledger_touch_player(house, player);
	return player;
}

struct player *
player_find(struct house *house, int64_t id)
{
	struct player *player = NULL;
	struct player_row row;

	HASH_FIND(hh, house->players, &id, sizeof id, player);
	if (!player && store_read_player(house->store, id, &row)) {
		player = add_player(house, &row);
		player->exists = true;
	}
	return player && player->exists ? player : NULL;
}

void
player_free(struct house *house, struct player *player)
{
	HASH_DEL(house->players, player);
	free(player);
}

static void
deal_key(struct session *session)
{
	secret_make(&session->house->ports, session->key, KEY_LENGTH);
	secret_hash(session->key, session->player->row.key_hash);
	session->key_is_news = session->key_is_fresh = true;
}

void
player_enrol(struct session *session, const char *name)
{
	struct house *house = session->house;
	const bool is_new = !session->player;

	if (is_new) {
		session->player = add_player(
			house, &(struct player_row){ .id = ++house->counters.last_player });
		session->player->session = session;
	}

	struct player *player = session->player;

	ledger_change_player(house, player);
	if (is_new) {
		player->exists = true;
		player->row.bot = session->bot;
		player->is_throwaway =
			house->settings->private_server && (session->guest || !session->saves_key);
		deal_key(session);
	}
	if (is_new || player->row.expires_at)
		player->row.expires_at = house_now(house) + LIMIT_IDLE_NEWCOMER;
	if (*name)
		strcpy(player->row.name, name);
}

static struct player *
find_by_key(struct house *house, const char *key)
{
	uint8_t hash[STORE_HASH_SIZE];

	secret_hash(key, hash);

	/* The store has not yet heard of a key that was replaced in this very pass. */
	struct player *player = player_find(house, store_find_player(house->store, hash));

	return player && memcmp(player->row.key_hash, hash, sizeof hash) == 0 ? player : NULL;
}

bool
player_check_key(struct session *session, const char *typed, char *key)
{
	struct house *house = session->house;
	struct allowance *guesses = &session->origin->guesses;

	if (!secret_read(typed, key, KEY_LENGTH))
		return refuse(session, CAUSE_BAD_KEY,
		              "a key is %d letters and digits, as in 7KQ2-M9XD-4TFW-H3BN.",
		              KEY_LENGTH);
	if (!reply_within_limit(session, guesses, LIMIT_GUESS_BURST, LIMIT_GUESS_EVERY,
	                        "wrong codes or keys"))
		return false;

	const struct player *player = find_by_key(house, key);

	if (!player && store_has_failed(house->store))
		return refuse(session, CAUSE_STORE_FAILED,
		              "the server cannot look that key up just now. Try again shortly.");
	if (!player) {
		allowance_spend(guesses, house->moment.ticks, LIMIT_GUESS_EVERY);
		return refuse(session, CAUSE_BAD_KEY, "no player here has that key.");
	}
	if (session->bot && !player->row.bot)
		return refuse(session, CAUSE_BAD_KEY,
		              "that is a person's key, and a bot needs its own.");
	return true;
}

static bool
is_hosting(const struct player *player, const char *typed_code)
{
	char code[CODE_LENGTH + 1];

	return player->table && player->table->row.phase == PHASE_INVITING &&
	       secret_read(typed_code, code, CODE_LENGTH) &&
	       strcmp(code, player->table->row.code) == 0;
}

void
player_return(struct session *session, const char *typed_key, const char *typed_code)
{
	char key[KEY_LENGTH + 1];

	/* A key that may yet be good is not traded for a new player: the client retries. */
	if (!player_check_key(session, typed_key, key)) {
		session->dismissed = session->refusal->cause != CAUSE_BAD_KEY;
		refuse(session, CAUSE_BAD_KEY,
		       "your saved key is not good on this server, so you start as a new player.");
		session->refusal->with_view = !session->dismissed;
		return;
	}

	struct player *player = find_by_key(session->house, key);

	if (is_hosting(player, typed_code)) {
		dismiss(session, CAUSE_OWN_INVITE,
		        "that is your own invite. To play against yourself, join with --as NAME.");
	} else if (player->session && session->house->settings->private_server) {
		session->guest = true;
		session->notice =
			"Your own player is in another terminal, so here you are a guest.";
	} else {
		session_take_player(session, player, key);
	}
}

void
player_sign_in(struct session *session, const Action *action, const struct form *form)
{
	const char *key = form->answers[FIELD_KEY];

	(void)action;
	session_take_player(session, find_by_key(session->house, key), key);
	session_open(session, SCREEN_UNSPECIFIED);
	session->key_is_news = true;
	session->notice = "You are signed in.";
}

void
player_rename(struct session *session, const Action *action, const struct form *form)
{
	(void)action;
	player_enrol(session, form->answers[FIELD_NAME]);
	session_open(session, SCREEN_RECORD);
	session->notice = "Your name is changed.";
}

void
player_renew_key(struct session *session, const Action *action, const struct form *form)
{
	(void)action;
	(void)form;
	ledger_change_player(session->house, session->player);
	deal_key(session);
	session_open(session, SCREEN_KEY);
	session->key_is_fresh = false; /* that screen shows it */
	session->notice = "Your old key no longer works.";
}

static void
erase(struct house *house, struct player *player)
{
	ledger_change_player(house, player);
	if (player->table)
		play_withdraw(house, player);
	player->exists = false;
	table_forget_player(house, player->row.id);
	store_delete_player(house->store, player->row.id);
}

void
player_delete_self(struct session *session, const Action *action, const struct form *form)
{
	(void)action;
	(void)form;
	erase(session->house, session->player);
	session_open(session, SCREEN_UNSPECIFIED);
	session->key_is_news = true;
	session->notice = "Your player is deleted.";
}

bool
house_remove_player(struct house *house, uint64_t tag)
{
	struct player *player = player_find(house, tag_to_player(tag));

	if (!player)
		return false;
	erase(house, player);
	player->evicted = true;
	return true;
}

void
player_erase_throwaways(struct house *house)
{
	for (struct player *player = house->pass.players; player; player = player->next_touched)
		if (player->is_throwaway && player->exists && !player->session)
			erase(house, player);
}

bool
player_sweep(struct house *house)
{
	int64_t ids[SWEEP_BATCH];
	const size_t count =
		store_list_expired_players(house->store, house_now(house), ids, SWEEP_BATCH);

	for (size_t i = 0; i < count; i++) {
		struct player *player = player_find(house, ids[i]);

		/* This pass may have changed what the store still says. */
		if (!player || !player->row.expires_at || player->row.expires_at > house_now(house))
			continue;
		ledger_change_player(house, player);
		if (player->session || player->table) {
			player->row.expires_at = house_now(house) + LIMIT_IDLE_NEWCOMER;
		} else {
			player->exists = false;
			store_delete_player(house->store, player->row.id);
		}
	}
	return count == SWEEP_BATCH;
}
