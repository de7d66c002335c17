#include "server/house/actions/identity.h"

#include "server/house/actions/handlers.h"
#include "server/house/state/player.h"
#include "server/house/state/refusal.h"
#include "server/house/state/session.h"
#include "server/house/state/undo.h"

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
identity_check_key(struct session *session, const char *typed, char *key)
{
	return secret_read(typed, key, KEY_LENGTH) ||
	       refuse(session, CAUSE_BAD_KEY,
	              "a key is %d letters and digits, as in 7KQ2-M9XD-4TFW-H3BN.", KEY_LENGTH);
}

/* The player whom this session may become by `key`; or NULL, with a refusal. */
static struct player *
admit(struct session *session, const char *key)
{
	struct house *house = session->house;
	struct allowance *guesses = &session->origin->guesses;

	if (!session_is_within(session, guesses, LIMIT_GUESS_BURST, LIMIT_GUESS_EVERY,
	                       "wrong codes or keys"))
		return NULL;

	struct player *player = find_by_key(house, key);

	if (player && (!session->bot || player->row.bot))
		return player;
	if (!player && !store_has_failed(house->store))
		allowance_spend(guesses, house->moment.ticks, LIMIT_GUESS_EVERY);
	refuse(session, CAUSE_BAD_KEY, "%s",
	       player ? "that is a person's key, and a bot needs its own."
	              : "no player here has that key.");
	return NULL;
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
identity_return(struct session *session, const char *typed_key, const char *typed_code)
{
	char key[KEY_LENGTH + 1];
	struct player *player =
		identity_check_key(session, typed_key, key) ? admit(session, key) : NULL;

	/* A key that may yet be good is not traded for a new player: the client retries. */
	if (!player) {
		session->dismissed = session->refusal->cause != CAUSE_BAD_KEY;
		refuse(session, CAUSE_BAD_KEY,
		       "your saved key is not good on this server, so you start as a new player.");
		session->refusal->with_view = !session->dismissed;
		return;
	}
	if (is_hosting(player, typed_code)) {
		dismiss(session, CAUSE_OWN_INVITE,
		        "that is your own invite. To play against yourself, join with --as NAME.");
	} else if (player->session && session->house->settings->private_server) {
		session->guest = true;
		session->notice =
			"Your own player is in another terminal, so here you are a guest.";
	} else {
		session_take_player(session, player);
		strcpy(session->key, key);
	}
}

void
handle_sign_in(const struct request *request)
{
	struct session *session = request->session;
	const char *key = request->form->answers[FIELD_KEY];
	struct player *player = admit(session, key);

	if (!player) {
		session->refusal->field = "key";
		return;
	}
	session_take_player(session, player);
	strcpy(session->key, key);
	session_open(session, SCREEN_UNSPECIFIED);
	session->key_is_news = true;
	session->notice = "You are signed in.";
}

void
handle_renew_key(const struct request *request)
{
	struct session *session = request->session;

	undo_save_player(session->house, session->player);
	player_deal_key(session);
	session_open(session, SCREEN_KEY);
	session->key_is_fresh = false; /* that screen shows it */
	session->notice = "Your old key no longer works.";
}
