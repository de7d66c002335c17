#include "server/house/tell.h"

#include "server/house/play/bans.h"
#include "server/house/play/lobby.h"
#include "server/house/screens/form.h"
#include "server/house/screens/screen.h"
#include "server/house/state/load.h"
#include "server/house/state/refusal.h"
#include "server/house/state/session.h"
#include "server/house/state/touch.h"
#include "server/house/view/export.h"
#include "server/house/view/table_notes.h"
#include "server/house/view/tournament_standings.h"
#include "server/house/view/words.h"

enum { GAMES_EXPORTED_IN_A_PASS = 50, REFRESH_GAP = SECOND };

static void
add_identity(struct draft *draft, const struct session *session)
{
	Identity *identity = DRAFT_NEW(draft, Identity, IDENTITY__INIT);

	identity->key = draft_key(draft, session->player ? session->key : "");
	identity->device_key = draft_key(draft, session->player ? "" : session->key);
	identity->guest = session->guest;
	draft->view.identity = identity;
	if (session->key_news == KEY_FIRST && !session->client.saves_key &&
	    !session->house->settings->private_server) {
		draft_pair(draft, TONE_SECRET, "Your key", identity->key);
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

	/* It is settled for each view, so that what is on offer does not change unseen. */
	session->shows_announcement =
		!session->has_dismissed &&
		session->house->moment.ticks < session->house->announcement.until;
	draft_clear(draft);
	if (session->key_news)
		add_identity(draft, session);
	if (session->notice)
		draft_note(draft, TONE_NEWS, "%s", session->notice);
	if (session->rating_news.rating)
		table_note_own_rating(draft, session->rating_news);
	screen_describe(draft, session);
	screen_offer(draft, session);
	if (store_has_failed(session->house->store))
		admit_failed_read(draft, session);
	draft->view.number = ++session->views;
	draft->view.alert = lend(session->alert ? session->alert : "");

	draft_fit_frame(draft);
	session_list_set(session, SESSIONS_BEHIND, false);
	session->notice = session->alert = NULL;
	session->rating_news.rating = 0;
	session->key_news = KEY_KNOWN;
	session->needs_push = false;
	session->seen = screen_digest(session);
	session->seen_at = session->house->moment.ticks;
	return &draft->view;
}

static void
send_view(struct session *session, bool pushed)
{
	const uint32_t matter = session->seen.matter;
	const bool is_only_refreshed = pushed && !session->needs_push && !session->notice &&
	                               !session->alert && session_list_has(session, SESSIONS_LIVE);
	ServerMessage message = SERVER_MESSAGE__INIT;

	message.kind_case = SERVER_MESSAGE__KIND_VIEW;
	message.view = next_view(session);
	message.view->pushed = pushed;
	message.view->minor = is_only_refreshed && session->seen.matter == matter;
	session->house->ports.tell(session->owner, &message);
}

static void
send_refusal(struct session *session)
{
	ServerMessage message = SERVER_MESSAGE__INIT;
	Refusal refusal = REFUSAL__INIT;
	Answer answers[FIELD_COUNT];
	Answer *listed[FIELD_COUNT];

	refusal.cause = session->refusal->cause;
	refusal.text = session->refusal->text;
	if (session->refusal->field != FIELD_COUNT) {
		refusal.field = lend(form_field_id(session->refusal->field));
		refusal.suggestion = session->refusal->suggestions[session->refusal->field];
	}
	refusal.suggestions = listed;
	for (enum field field = 0; field < FIELD_COUNT; field++) {
		answer__init(&answers[field]);
		answers[field].field = lend(form_field_id(field));
		answers[field].text = session->refusal->suggestions[field];
		if (*answers[field].text)
			listed[refusal.n_suggestions++] = &answers[field];
	}
	refusal.view = session->refusal->with_view ? next_view(session) : NULL;
	refusal.closing = session->dismissed;
	refusal.retry = session->dismissed &&
	                (refusal.cause == CAUSE_STALE || refusal.cause == CAUSE_BAD_KEY ||
	                 refusal.cause == CAUSE_STORE_FAILED);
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

/* It lasts until the next view is drafted. */
static char *
name_export(const struct session *session, const struct tournament *tournament)
{
	struct draft *draft = session->house->draft;
	const char *name = session->player ? session->player->row.name : "";

	draft_clear(draft);
	return DRAFT_JOIN(draft, "Noughts - ", tournament ? tournament->row.name : name,
	                  session->exports_standings ? " standings "
	                  : tournament               ? " games "
	                  : *name                    ? "'s games "
	                                             : "my games ",
	                  words_date(draft, session->house->moment.unix_time));
}

/* All who export share the games that one pass may read. The rest get none, and ask again. */
static void
send_export(struct session *session)
{
	struct house *house = session->house;
	const int64_t player = session_player_id(session);
	ServerMessage message = SERVER_MESSAGE__INIT;
	struct tournament *tournament = load_tournament(house, session->export_tournament);
	Export part = EXPORT__INIT;
	struct buffer text = { 0 };

	if (tournament && session->exports_standings)
		tournament_export(house, tournament, session->export_format,
		                  &session->export_cursor, &text);
	else if (tournament || player)
		house->pass.games_exported += (unsigned)export_games(
			house, player, session->export_tournament, session->export_format,
			&session->export_cursor,
			GAMES_EXPORTED_IN_A_PASS - house->pass.games_exported, &text);
	buffer_add(&text, "", 1);
	part.format = session->export_format;
	part.cursor = (uint64_t)session->export_cursor;
	part.text = (char *)text.bytes;
	part.name = name_export(session, tournament);
	message.kind_case = SERVER_MESSAGE__KIND_EXPORT;
	message.export = &part;
	if (!store_commit(house->store))
		refuse(session, CAUSE_STORE_FAILED, "the server cannot read its records just now.");
	else if (!player && !tournament)
		refuse(session, CAUSE_BAD_KEY, "you have no player here, and so no games.");
	else
		house->ports.tell(session->owner, &message);
	buffer_clear(&text);
}

/* The reply that is due, and a pushed view if one is due as well. */
static void
send_due(struct session *session)
{
	if (!session->owner)
		return;
	if (session->reply == REPLY_EXPORT)
		send_export(session);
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
	if (session->farewell.cause && (session->farewell.cause != CAUSE_BANNED ||
	                                bans_admit(session, session_player_id(session))))
		dismiss(session, session->farewell.cause, session->farewell.text);

	const Screen screen = session->dismissed ? SCREEN_HOME : screen_of(session);

	if (screen != session->open.screen)
		session_open(session, screen == SCREEN_TOURNAMENT ? screen : SCREEN_UNSPECIFIED);
	if (!form_in_progress(session)) {
		free(session->form);
		session->form = NULL;
	}
	lobby_settle_session(session);
	screen_settle_review(session);
	session_list_set(session, SESSIONS_LIVE, !session->dismissed && screen_is_live(session));
}

/* Takes the session that `link` points to off the list. */
static void
tell(struct session **link)
{
	struct session *session = *link;

	*link = session->next_touched;
	settle(session);
	send_due(session);
	session->touched = session->needs_push = session->awaits_commit = false;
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

void
tell_refresh(struct house *house)
{
	struct session *session;

	if (house->moment.ticks < house->lobby_due)
		return;
	house->lobby_due = house->moment.ticks + REFRESH_GAP;
	EACH_SESSION_IN(session, house, SESSIONS_LIVE)
		if (session->open.screen && screen_of(session) != session->open.screen)
			touch_show_session(session); /* Only a whole telling closes the screen. */
		else if (!session->touched && screen_is_out_of_date(session))
			touch_show_later(session);
}

bool
tell_one_behind(struct house *house)
{
	struct session *session = session_list_first(house, SESSIONS_BEHIND);

	if (!session)
		return false;
	session_list_set(session, SESSIONS_BEHIND, false);
	if (!session->dismissed)
		send_view(session, true);
	return true;
}
