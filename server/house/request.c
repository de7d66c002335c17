/* Every request from every door arrives here, so none can skip the checks. */
#include "server/house/actions/codes.h"
#include "server/house/actions/explain.h"
#include "server/house/actions/identity.h"
#include "server/house/actions/notification.h"
#include "server/house/actions/perform.h"
#include "server/house/actions/route.h"
#include "server/house/house.h"
#include "server/house/play/notification.h"
#include "server/house/play/service.h"
#include "server/house/screens/screen.h"
#include "server/house/state/refusal.h"
#include "server/house/state/session.h"
#include "server/house/state/undo.h"

/*
 * Once anything has changed in a pass, a reply may rest on that change, even a refusal. Until then
 * there is nothing for the store to lose, and what has been done stands.
 */
static void
await_commit(struct session *session)
{
	struct house *house = session->house;

	session->awaits_commit = house->pass.changes || store_is_pending(house->store);
	if (!session->awaits_commit)
		undo_forget(house);
}

static void
ask_for_export(struct session *session, const Export *wanted)
{
	const struct tournament *tournament =
		*wanted->tournament ? codes_find_tournament(session, wanted->tournament) : NULL;

	if (*wanted->tournament && !tournament)
		return;
	session->reply = REPLY_EXPORT;
	session->export_format = wanted->format == FORMAT_CSV ? FORMAT_CSV : FORMAT_JSON_LINES;
	session->exports_standings = tournament && !wanted->games;
	session->export_cursor = (int64_t)wanted->cursor;
	session->export_tournament = tournament ? tournament->row.id : 0;
}

static void
note_sight(struct session *session, Sight sight)
{
	session->client.sight = sight == SIGHT_SHOWN || sight == SIGHT_HIDDEN ? (uint8_t)sight : 0;
	if (session->table)
		touch_table(session->house, session->table);
	if (session->player && sight == SIGHT_SHOWN)
		notification_note_seen(session->house, session->player, 0);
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
	session->client.is_bot = hello->bot;
	session->client.saves_key = hello->saves_key;
	session->client.shares = hello->shares;
	session->client.tab = hello->tab;
	session->client.refuses_challenges = hello->refuses_challenges;
	if (hello->bot && hello->serves)
		session->client.service = service_by(hello->serves);
	session->house->online++;
	session->is_window = hello->resumes || !route_only_looks(hello->address, hello->shares);
	identity_greet(session, hello);
	if (!session->dismissed)
		route_greet(session, hello);
	if (session->refusal && !session->dismissed)
		session->refusal->with_view = true;
	if (*hello->key || *hello->device_key || *hello->address || session->from.ssh_key)
		await_commit(session);
	note_sight(session, hello->sight);
}

void
house_receive(struct session *session, const ClientMessage *message)
{
	if (session->dismissed)
		return;
	undo_save_session(session);
	session->reply = REPLY_VIEW;
	if (session->farewell.cause) { /* That is its answer, unless the pass is undone. */
		await_commit(session);
		return;
	}
	if (message->kind_case != CLIENT_MESSAGE__KIND_PING &&
	    message->kind_case != CLIENT_MESSAGE__KIND_SIGHT)
		session->used_at = session->house->moment.ticks;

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
		await_commit(session);
		break;
	case CLIENT_MESSAGE__KIND_UNMATCHED:
		if (!message->may_pick || !perform_text(session, message->unmatched))
			explain_text(session, message->unmatched);
		await_commit(session);
		break;
	case CLIENT_MESSAGE__KIND_LINK_KEY:
		identity_offer(session, message->link_key);
		await_commit(session);
		break;
	case CLIENT_MESSAGE__KIND_VISIT:
		route_visit(session, message->visit);
		if (session->refusal)
			session->refusal->with_view = !session->dismissed;
		await_commit(session);
		break;
	case CLIENT_MESSAGE__KIND_EXPORT:
		ask_for_export(session, message->export);
		break;
	case CLIENT_MESSAGE__KIND_KEY_SAVED:
		session->reply = REPLY_PONG;
		identity_confirm(session);
		await_commit(session);
		break;
	case CLIENT_MESSAGE__KIND_HELP:
		session->reply = REPLY_HELP;
		break;
	case CLIENT_MESSAGE__KIND_SIGHT:
		session->reply = REPLY_PONG;
		note_sight(session, message->sight);
		break;
	case CLIENT_MESSAGE__KIND_SUBSCRIBE:
		subscription_change(session, message->subscribe);
		await_commit(session);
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
