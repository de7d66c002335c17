/* Every request from every door arrives here, so none can skip the checks. */
#include "server/house/explain.h"
#include "server/house/form.h"
#include "server/house/ledger.h"
#include "server/house/lobby.h"
#include "server/house/play.h"
#include "server/house/player.h"
#include "server/house/reply.h"
#include "server/house/screen.h"
#include "server/house/session.h"
#include "server/house/talk.h"

/* A handler is given only an action that is on offer, with every field answered and checked. */
static const struct {
	void (*handle)(struct session *session, const Action *action, const struct form *form);
	bool needs_player; /* makes one of a visitor */
	bool opens_table;
} actions[] = {
	[ACTION__KIND_PLACE] = { .handle = play_place },
	[ACTION__KIND_START] = { .handle = play_start },
	[ACTION__KIND_PLAY_AGAIN] = { .handle = talk_play_again },
	[ACTION__KIND_RESTART] = { .handle = talk_restart },
	[ACTION__KIND_DECLINE_RESTART] = { .handle = talk_decline_restart },
	[ACTION__KIND_LEAVE] = { .handle = play_leave },
	[ACTION__KIND_RESIGN] = { .handle = play_leave },
	[ACTION__KIND_CLAIM_WIN] = { .handle = play_claim_win },
	[ACTION__KIND_SAY] = { .handle = talk_say },
	[ACTION__KIND_HINT] = { .handle = play_ask_hint },
	[ACTION__KIND_SET_RULES] = { .handle = play_set_rules },
	[ACTION__KIND_OPEN] = { .handle = screen_open },
	[ACTION__KIND_BACK] = { .handle = screen_back },
	[ACTION__KIND_PLAY_COMPUTER] = { lobby_play_computer, true, true },
	[ACTION__KIND_PLAY_KEYBOARD] = { lobby_play_keyboard, true, true },
	[ACTION__KIND_INVITE] = { lobby_invite, true, true },
	[ACTION__KIND_JOIN] = { lobby_join, true, false },
	[ACTION__KIND_QUICK_MATCH] = { lobby_quick_match, true, true },
	[ACTION__KIND_WATCH] = { .handle = lobby_watch },
	[ACTION__KIND_SIGN_IN] = { .handle = player_sign_in },
	[ACTION__KIND_RENAME] = { .handle = player_rename },
	[ACTION__KIND_RENEW_KEY] = { .handle = player_renew_key },
	[ACTION__KIND_DELETE_PLAYER] = { .handle = player_delete_self },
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
spend_allowances(struct session *session, bool new_player, bool new_table)
{
	struct origin *origin = session->origin;
	const int64_t ticks = session->house->moment.ticks;

	if (new_player && !reply_within_limit(session, &origin->players, LIMIT_PLAYER_BURST,
	                                      LIMIT_PLAYER_EVERY, "new players"))
		return false;
	if (new_table && !reply_within_limit(session, &origin->tables, LIMIT_TABLE_BURST,
	                                     LIMIT_TABLE_EVERY, "new games"))
		return false;
	if (new_player)
		allowance_spend(&origin->players, ticks, LIMIT_PLAYER_EVERY);
	if (new_table)
		allowance_spend(&origin->tables, ticks, LIMIT_TABLE_EVERY);
	return true;
}

static void
perform(struct session *session, const Action *action)
{
	struct form form;

	if (!is_offered(session, action)) {
		explain_action(session, action);
		return;
	}
	if (!form_fill(session, action, &form))
		return;

	const bool needs_player = actions[action->kind_case].needs_player;

	if (!spend_allowances(session, needs_player && !session->player,
	                      actions[action->kind_case].opens_table))
		return;

	const unsigned changes = session->house->pass.changes;

	ledger_change_session(session);
	if (needs_player)
		player_enrol(session, form.answers[FIELD_NAME]);
	actions[action->kind_case].handle(session, action, &form);
	session->at_stake = session->house->pass.changes != changes;
	if (!session->at_stake)
		ledger_keep_session(session);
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
	if (*hello->key)
		player_return(session, hello->key, hello->joining);
}

void
house_receive(struct session *session, const ClientMessage *message)
{
	if (session->dismissed)
		return;
	ledger_touch_session(session);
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
		perform(session, message->action);
		break;
	case CLIENT_MESSAGE__KIND_UNMATCHED:
		explain_text(session, message->unmatched);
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
