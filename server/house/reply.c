#include "server/house/reply.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "server/house/ledger.h"
#include "server/house/lobby.h"
#include "server/house/screen.h"

bool
refuse(struct session *session, Cause cause, const char *format, ...)
{
	static const char sorry[] = "Sorry: ";
	va_list arguments;

	if (session->dismissed)
		return false;
	free(session->refusal);
	session->refusal = house_alloc(sizeof *session->refusal);
	session->refusal->cause = cause;
	session->reply = REPLY_REFUSAL;

	char *rest = stpcpy(session->refusal->text, sorry);

	va_start(arguments, format);
	vsnprintf(rest, REFUSAL_TEXT_SIZE - strlen(sorry), format, arguments);
	va_end(arguments);
	return false;
}

void
dismiss(struct session *session, Cause cause, const char *text)
{
	refuse(session, cause, "%s", text);
	session->dismissed = true;
	ledger_touch_session(session);
}

bool
reply_within_limit(struct session *session, const struct allowance *allowance, int burst, int every,
                   const char *what)
{
	const int64_t wait = allowance_wait(allowance, session->house->moment.ticks, burst, every);

	if (!wait || session->origin->trusted)
		return true;
	session->house->census.over_limit++;
	return refuse(session, CAUSE_LIMIT,
	              "too many %s from your address. Try again in %" PRId64 " s.", what,
	              (wait + SECOND - 1) / SECOND);
}

static void
add_identity(struct draft *draft, const struct session *session)
{
	Identity *identity = DRAFT_NEW(draft, Identity, IDENTITY__INIT);

	identity->key = draft_key(draft, session->player ? session->key : "");
	identity->guest = session->guest;
	draft->view.identity = identity;
	if (session->key_is_fresh && !session->saves_key &&
	    !session->house->settings->private_server) {
		draft_note(draft, TONE_SECRET, "Your key: %s", identity->key);
		draft_add_note(draft, TONE_WARNING, "Write your key down, and keep it secret.");
	}
}

/* The view lasts until the next is drafted. */
static View *
next_view(struct session *session)
{
	struct draft *draft = session->house->draft;

	draft_clear(draft);
	if (session->key_is_news)
		add_identity(draft, session);
	if (session->notice)
		draft_note(draft, TONE_NEWS, "%s", session->notice);
	screen_describe(draft, session);
	screen_offer(draft, session);
	draft->view.number = ++session->views;

	session->notice = NULL;
	session->key_is_news = session->key_is_fresh = session->needs_push = false;
	session->lobby_seen = lobby_digest(session);
	return &draft->view;
}

static void
send_view(struct session *session, bool pushed)
{
	ServerMessage message = SERVER_MESSAGE__INIT;

	message.kind_case = SERVER_MESSAGE__KIND_VIEW;
	message.view = next_view(session);
	message.view->pushed = pushed;
	session->house->ports.tell(session->owner, &message);
}

static void
send_refusal(struct session *session)
{
	ServerMessage message = SERVER_MESSAGE__INIT;
	Refusal refusal = REFUSAL__INIT;

	refusal.cause = session->refusal->cause;
	refusal.text = session->refusal->text;
	refusal.field = draft_lend(session->refusal->field ? session->refusal->field : "");
	refusal.view = session->refusal->with_view ? next_view(session) : NULL;
	refusal.closing = session->dismissed;
	refusal.retry = session->dismissed &&
	                (refusal.cause == CAUSE_LIMIT || refusal.cause == CAUSE_STORE_FAILED);
	message.kind_case = SERVER_MESSAGE__KIND_REFUSAL;
	message.refusal = &refusal;
	session->house->ports.tell(session->owner, &message);
}

static void
send_help(struct session *session)
{
	ServerMessage message = SERVER_MESSAGE__INIT;

	draft_clear(session->house->draft);
	message.kind_case = SERVER_MESSAGE__KIND_HELP;
	message.help = screen_help(session->house->draft, session);
	session->house->ports.tell(session->owner, &message);
}

static void
send_pong(struct session *session)
{
	ServerMessage message = SERVER_MESSAGE__INIT;
	Empty pong = EMPTY__INIT;

	message.kind_case = SERVER_MESSAGE__KIND_PONG;
	message.pong = &pong;
	session->house->ports.tell(session->owner, &message);
}

void
reply_send(struct session *session)
{
	if (!session->owner)
		return;
	if (session->reply == REPLY_VIEW)
		send_view(session, false);
	else if (session->reply == REPLY_REFUSAL)
		send_refusal(session);
	else if (session->reply == REPLY_HELP)
		send_help(session);
	else if (session->reply == REPLY_PONG)
		send_pong(session);
	if (session->needs_push && !session->dismissed)
		send_view(session, true);

	session->reply = REPLY_NONE;
	free(session->refusal);
	session->refusal = NULL;
}
