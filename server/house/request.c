/* Every request from every door arrives here, so none can skip the checks. */
#include "server/house/actions/explain.h"
#include "server/house/actions/fill.h"
#include "server/house/actions/handlers.h"
#include "server/house/actions/identity.h"
#include "server/house/house.h"
#include "server/house/screens/screen.h"
#include "server/house/state/player.h"
#include "server/house/state/quota.h"
#include "server/house/state/refusal.h"
#include "server/house/state/session.h"
#include "server/house/state/undo.h"

static const struct {
	handler *handle;
	bool needs_player; /* makes one of a visitor */
	bool opens_table;
} actions[] = {
	[ACTION__KIND_PLACE] = { .handle = handle_place },
	[ACTION__KIND_START] = { .handle = handle_start },
	[ACTION__KIND_PLAY_AGAIN] = { .handle = handle_play_again },
	[ACTION__KIND_RESTART] = { .handle = handle_restart },
	[ACTION__KIND_DECLINE_RESTART] = { .handle = handle_decline_restart },
	[ACTION__KIND_LEAVE] = { .handle = handle_leave },
	[ACTION__KIND_RESIGN] = { .handle = handle_leave },
	[ACTION__KIND_CLAIM_WIN] = { .handle = handle_claim_win },
	[ACTION__KIND_SAY] = { .handle = handle_say },
	[ACTION__KIND_HINT] = { .handle = handle_ask_hint },
	[ACTION__KIND_SET_RULES] = { .handle = handle_set_rules },
	[ACTION__KIND_OPEN] = { .handle = handle_open },
	[ACTION__KIND_BACK] = { .handle = handle_back },
	[ACTION__KIND_PLAY_COMPUTER] = { handle_play_computer, true, true },
	[ACTION__KIND_PLAY_KEYBOARD] = { handle_play_keyboard, true, true },
	[ACTION__KIND_INVITE] = { handle_invite, true, true },
	[ACTION__KIND_JOIN] = { handle_join, true, false },
	[ACTION__KIND_QUICK_MATCH] = { handle_quick_match, true, true },
	[ACTION__KIND_WATCH] = { .handle = handle_watch },
	[ACTION__KIND_SIGN_IN] = { .handle = handle_sign_in },
	[ACTION__KIND_SIGN_OUT] = { .handle = handle_sign_out },
	[ACTION__KIND_RENAME] = { .handle = handle_rename },
	[ACTION__KIND_RENEW_KEY] = { .handle = handle_renew_key },
	[ACTION__KIND_DELETE_PLAYER] = { .handle = handle_delete_self },
};

/* What is listed and what is legal are the same question. */
static bool
is_offered(const struct session *session, const Action *action)
{
	struct draft *draft = session->house->draft;

	draft_clear(draft);
	screen_offer(draft, session);
	return draft_offers(draft, action);
}

static bool
spend_quotas(struct session *session, bool new_player, bool new_table)
{
	if ((new_player && !quota_check(session, QUOTA_PLAYERS)) ||
	    (new_table && !quota_check(session, QUOTA_TABLES)))
		return false;
	if (new_player)
		quota_spend(session, QUOTA_PLAYERS);
	if (new_table)
		quota_spend(session, QUOTA_TABLES);
	return true;
}

static void
perform(struct session *session, const Action *action)
{
	struct form form;

	identity_confirm(session);
	if (!is_offered(session, action)) {
		explain_action(session, action);
		return;
	}

	const bool needs_player = actions[action->kind_case].needs_player;

	if ((needs_player || action->kind_case == ACTION__KIND_SIGN_IN) &&
	    !identity_check_device(session))
		return;
	if (!fill_form(session, action, &form))
		return;
	if (!spend_quotas(session, needs_player && !session->player,
	                  actions[action->kind_case].opens_table))
		return;

	if (needs_player)
		player_enrol(session, form.answers[FIELD_NAME]);
	actions[action->kind_case].handle(&(struct request){ session, action, &form });
}

/*
 * Once anything has changed in a pass, a reply may rest on that change, even a refusal. Until then
 * there is nothing for the store to lose, and what has been done stands.
 */
static void
stake(struct session *session)
{
	struct house *house = session->house;

	session->at_stake = house->pass.changes || store_is_pending(house->store);
	if (!session->at_stake)
		undo_forget(house);
}

static void
greet(struct session *session, const Hello *hello)
{
	if (hello->version != PROTOCOL_VERSION) {
		refuse(session, CAUSE_VERSION, "this server speaks protocol version %d, not %u.",
		       PROTOCOL_VERSION, hello->version);
		session->dismissed = true;
		return;
	}
	session->greeted = true;
	session->bot = hello->bot;
	session->saves_key = hello->saves_key;
	session->house->online++;
	if (*hello->key || *hello->device_key) {
		identity_greet(session, hello);
		stake(session);
	}
}

void
house_receive(struct session *session, const ClientMessage *message)
{
	if (session->dismissed)
		return;
	undo_save_session(session);
	session->reply = REPLY_VIEW;

	if (session->greeted == (message->kind_case == CLIENT_MESSAGE__KIND_HELLO)) {
		dismiss(session, CAUSE_MALFORMED,
		        "a connection begins with one Hello, and has no other.");
		return;
	}
	switch (message->kind_case) {
	case CLIENT_MESSAGE__KIND_HELLO:
		greet(session, message->hello);
		break;
	case CLIENT_MESSAGE__KIND_ACTION:
		if (!session->farewell)
			perform(session, message->action);
		stake(session);
		break;
	case CLIENT_MESSAGE__KIND_UNMATCHED:
		explain_text(session, message->unmatched);
		stake(session);
		break;
	case CLIENT_MESSAGE__KIND_LINK_KEY:
		identity_offer(session, message->link_key);
		stake(session);
		break;
	case CLIENT_MESSAGE__KIND_KEY_SAVED:
		session->reply = REPLY_PONG;
		identity_confirm(session);
		stake(session);
		break;
	case CLIENT_MESSAGE__KIND_HELP:
		session->reply = REPLY_HELP;
		break;
	case CLIENT_MESSAGE__KIND_PING:
		session->reply = REPLY_PONG;
		break;
	default:
		refuse(session, CAUSE_NOT_OFFERED,
		       "this server does not know that kind of message.");
		break;
	}
}
