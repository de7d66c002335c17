#include "server/house/actions/identity.h"

#include "server/house/actions/handlers.h"
#include "server/house/play/bans.h"
#include "server/house/play/window.h"
#include "server/house/screens/devices.h"
#include "server/house/state/credential.h"
#include "server/house/state/load.h"
#include "server/house/state/player.h"
#include "server/house/state/quota.h"
#include "server/house/state/refusal.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/touch.h"
#include "server/house/state/undo.h"

bool
identity_check_key(struct session *session, const char *typed, char *key)
{
	return secret_read(typed, key, KEY_LENGTH) ||
	       refuse(session, CAUSE_BAD_KEY,
	              "a key is %d letters and digits, as in 7KQ2-M9XD-4TFW-H3BN.", KEY_LENGTH);
}

/* The player whom this session may become by that credential; or NULL, with a refusal. */
static struct player *
admit(struct session *session, struct credential_row credential)
{
	struct player *player =
		credential.player ? load_player(session->house, credential.player) : NULL;

	if (!player) {
		refuse(session, CAUSE_BAD_KEY, "%s",
		       credential.state == KEY_REPLACED ? "that key has been replaced by a new one."
		       : credential.state == KEY_SIGNED_OUT
		               ? "that key's device was signed out. Use the key of one that is not."
		       : credential.state == KEY_ERASED ? "that key's player has been deleted."
		                                        : "no player here has that key.");
		return NULL;
	}
	if (!bans_admit(session, player->row.id))
		return NULL;
	if (session->client.is_bot && !player->row.bot) {
		refuse(session, CAUSE_BAD_KEY, "that is a person's key, and a bot needs its own.");
		return NULL;
	}
	return player;
}

static void
become(struct session *session, struct player *player, const char *key, enum key_state state)
{
	if (state == KEY_ON_ITS_WAY)
		credential_confirm(session, player, key);
	session_join_player(session, player);
}

static void
come_back(struct session *session, struct player *player, const char *key, enum key_state state,
          const Hello *hello)
{
	const bool wants_seat = session->is_window && !hello->shares;

	if (wants_seat && hello->yields && window_is_seat_taken(player, hello->tab)) {
		dismiss(session, CAUSE_REPLACED,
		        "you are now playing somewhere else, with the same key.");
	} else if (wants_seat && player_find_window(player) &&
	           session->house->settings->private_server) {
		session->guest = true;
		session->notice =
			"Your own player is in another terminal, so here you are a guest.";
		if (session->client.is_device)
			credential_deal(session);
	} else {
		become(session, player, key, state);
		strcpy(session->key, key);
	}
}

/* Brings a visitor's view, since there is no use in trying that key again. */
static void
refuse_key(struct session *session, enum key_state state)
{
	refuse(session, CAUSE_BAD_KEY, "%s",
	       state >= KEY_REPLACED ? credential_explain(state)
	                             : "your saved key is not good on this server, so you start as "
	                               "a new player.");
	session->refusal->with_view = true;
}

static void
greet_ssh(struct session *session, const Hello *hello)
{
	credential_take_over_certificate(session);

	const struct credential_row credential = credential_find_ssh(session);
	struct player *player = credential.player ? admit(session, credential) : NULL;

	if (!player)
		return;
	credential_note_use(session, credential);
	come_back(session, player, "", KEY_GOOD, hello);
}

void
identity_greet(struct session *session, const Hello *hello)
{
	char key[KEY_LENGTH + 1] = "";
	struct credential_row credential = { 0 };

	if (!bans_admit(session, 0))
		return;
	if (session->from.ssh_key) {
		greet_ssh(session, hello);
		return;
	}
	session->client.is_device = *hello->device_key;
	if (session->client.is_device && secret_read(hello->device_key, session->key, KEY_LENGTH))
		credential = credential_find(session->house, strcpy(key, session->key));
	else if (session->client.is_device)
		credential_deal(session);

	const bool device_is_bound = credential.state != KEY_UNBOUND;

	if (!device_is_bound && !*hello->key)
		return;
	if (!device_is_bound && secret_read(hello->key, key, KEY_LENGTH))
		credential = credential_find(session->house, key);

	struct player *player = admit(session, credential);

	if (player) {
		/* A device that sent no `key` does not yet know that its own has a player. */
		if (session->client.is_device && session->is_window &&
		    strcmp(hello->key, hello->device_key) != 0)
			session->key_news = KEY_CHANGED;
		credential_note_use(session, credential);
		come_back(session, player, key, credential.state, hello);
		return;
	}
	if (session->dismissed)
		return;
	if (device_is_bound)
		credential_deal(session);
	refuse_key(session, credential.state);
}

bool
identity_check_device(struct session *session)
{
	if (session->player || (*session->key ? credential_find(session->house, session->key)
	                                      : credential_find_ssh(session))
	                                       .state == KEY_UNBOUND)
		return true;
	dismiss(session, CAUSE_STALE,
	        "who is playing here has changed in another tab or terminal, so that was not "
	        "done.");
	return false;
}

void
identity_confirm(struct session *session)
{
	if (session->player && credential_is_on_its_way(session))
		credential_confirm(session, session->player, session->key);
	session->may_be_renewing = false;
}

void
identity_offer(struct session *session, const char *typed)
{
	struct form form = { .kind = ACTION__KIND_SIGN_IN };
	char *key = form.answers[FIELD_KEY];
	const struct player *player = identity_check_key(session, typed, key)
	                                      ? admit(session, credential_find(session->house, key))
	                                      : NULL;

	if (!player)
		return;
	if (player == session->player) {
		session->notice = "You are already signed in as that player.";
		return;
	}
	form.keyholder = player->row.id;
	session_open_form(session, SCREEN_SIGN_IN, &form);
}

bool
identity_provide_key(struct session *session)
{
	if (*session->key)
		return true;
	if (!quota_check(session, QUOTA_PLAYERS))
		return false;
	quota_spend(session, QUOTA_PLAYERS);
	credential_deal(session);
	credential_bind(session);
	return true;
}

void
identity_forget(struct session *session)
{
	session->key[0] = '\0';
	session->key_news = KEY_CHANGED;
	if (session->client.is_device)
		credential_deal(session);
	session_open(session, SCREEN_UNSPECIFIED);
}

/* A device gets a key of its own, so that it can be signed out alone. Others use the one typed. */
void
handle_sign_in(const struct request *request)
{
	struct session *session = request->session;
	const char *key = request->form->answers[FIELD_KEY];
	const struct player *earlier = session->player;
	const struct credential_row credential = credential_find(session->house, key);
	struct player *player = admit(session, credential);

	if (!player) {
		session->refusal->field = FIELD_KEY;
		return;
	}
	if (earlier && player != earlier)
		credential_let_go(session);
	session_leave_player(session);
	become(session, player, key, credential.state);
	credential_bind_ssh(session);
	if (session->from.ssh_key) {
		session->key[0] = '\0';
	} else if (!session->client.is_device || player == earlier ||
	           !quota_allows(session, QUOTA_PLAYERS)) {
		credential_note_use(session, credential_find(session->house, key));
		strcpy(session->key, key);
		session->was_dealt_key = false;
	} else {
		if (earlier)
			credential_deal(session);
		credential_bind(session);
		quota_spend(session, QUOTA_PLAYERS);
	}
	session_open(session, SCREEN_UNSPECIFIED);
	session->key_news = *session->key ? KEY_CHANGED : KEY_KNOWN;
	session->notice = session->from.ssh_key
	                          ? "You are signed in, and your ssh key will bring you back."
	                          : "You are signed in.";
	session->is_window = true;
	table_show(session, load_current_table(session->house, player));
	window_admit(session);
}

void
handle_sign_out(const struct request *request)
{
	credential_let_go(request->session);
	identity_forget(request->session);
	request->session->notice = "You are signed out.";
}

void
handle_renew_key(const struct request *request)
{
	struct session *session = request->session;

	if (!quota_check(session, QUOTA_PLAYERS))
		return;
	quota_spend(session, QUOTA_PLAYERS);
	credential_renew(session);
	session_open(session, SCREEN_KEY);
	session->notice =
		session->from.ssh_key || (session->client.is_device && session->client.saves_key)
			? "Your old key no longer works, and your other devices are signed out."
			: "Your other devices are signed out. Your old key stops working when you "
			  "go on from here.";
}

/* If the store fails, even this session can seem to have lost its key, and so its player. */
void
handle_sign_out_device(const struct request *request)
{
	struct session *session = request->session;
	struct player *player = session->player;
	const uint64_t id = request->action->sign_out_device->id;
	const struct devices devices = devices_find(session);

	if (id == DEVICES_LET_GO)
		credential_end_let_go(session->house, player);
	for (size_t i = 0; i < devices.count; i++)
		if (devices_id(&devices.rows[i]) == id)
			credential_end(session->house, player, devices.rows[i]);
	player_tell(player, NULL);
	session->notice =
		id == DEVICES_LET_GO ? "Those keys no longer work." : "That device is signed out.";
}
