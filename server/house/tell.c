#include "server/house/tell.h"

#include "server/house/play/lobby.h"
#include "server/house/prefetch.h"
#include "server/house/screens/form.h"
#include "server/house/screens/screen.h"
#include "server/house/state/refusal.h"
#include "server/house/state/session.h"
#include "server/house/state/touch.h"

static void
add_identity(struct draft *draft, const struct session *session)
{
	Identity *identity = DRAFT_NEW(draft, Identity, IDENTITY__INIT);

	identity->key = draft_key(draft, session->player ? session->key : "");
	identity->device_key = draft_key(draft, session->player ? "" : session->key);
	identity->guest = session->guest;
	draft->view.identity = identity;
	if (session->key_is_fresh && !session->saves_key &&
	    !session->house->settings->private_server) {
		draft_note(draft, TONE_SECRET, "Your key: %s", identity->key);
		draft_add_note(draft, TONE_WARNING, "Write your key down, and keep it secret.");
	}
}

/* Or a list that could not be read would be shown as an empty one. */
static void
admit_failed_read(struct draft *draft, const struct session *session)
{
	store_commit(session->house->store); /* which forgets the failure */
	draft->view.n_notes = draft->view.n_sheets = 0;
	draft_add_note(draft, TONE_WARNING,
	               "The server cannot read its records just now. Try again shortly.");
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
	if (store_has_failed(session->house->store))
		admit_failed_read(draft, session);
	draft->view.number = ++session->views;

	touch_note_shown(session);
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
	refusal.field = lend(session->refusal->field ? session->refusal->field : "");
	refusal.view = session->refusal->with_view ? next_view(session) : NULL;
	refusal.closing = session->dismissed;
	refusal.retry = session->dismissed &&
	                (refusal.cause == CAUSE_STALE || refusal.cause == CAUSE_STORE_FAILED);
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

/* The reply that is due, and a pushed view if one is due as well. */
static void
send_due(struct session *session)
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

/* Closes a screen that no longer applies, and puts the session on the lists that it needs. */
static void
settle(struct session *session)
{
	if (session->farewell)
		dismiss(session, session->farewell->cause, session->farewell->text);
	if (session->dismissed || screen_of(session) != session->open.screen)
		session_open(session, SCREEN_UNSPECIFIED);
	if (!form_in_progress(session)) {
		free(session->form);
		session->form = NULL;
	}
	lobby_settle_session(session);
}

/* Takes the session that `link` points to off the list. */
static void
tell(struct session **link)
{
	struct session *session = *link;

	prefetch_following(session);
	*link = session->next_touched;
	settle(session);
	send_due(session);
	session->touched = session->needs_push = session->at_stake = false;
	if (!session->owner)
		session_free(session);
}

/* Opponents first: they are the ones kept waiting, and their answers then make the next pass. */
void
tell_sessions(struct house *house, struct session **opponents)
{
	while (*opponents)
		tell(opponents);
	while (house->pass.sessions)
		tell(&house->pass.sessions);
}

bool
tell_one_behind(struct house *house)
{
	struct session *session = TAILQ_FIRST(&house->behind);

	if (!session)
		return false;
	touch_note_shown(session);
	if (!session->dismissed)
		send_view(session, true);
	return true;
}
