#include "server/house/play/window.h"

#include "server/house/state/credential.h"
#include "server/house/state/refusal.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/undo.h"

static bool
holds_seat(const struct session *session)
{
	return session->is_window && !session->client.shares;
}

bool
window_is_seat_taken(const struct player *player, uint64_t tab)
{
	EACH_SESSION_OF(other, player)
		if (holds_seat(other) && (!tab || other->client.tab != tab))
			return true;
	return false;
}

/*
 * The released rule: among connections that do not share, the newest takes the seat. Any connection
 * also replaces an earlier one of its own tab.
 */
static void
take_seat(const struct session *session)
{
	for (struct session *other = session->player->sessions, *next; other; other = next) {
		const bool is_same_tab = session->client.shares && session->client.tab &&
		                         other->client.tab == session->client.tab;

		next = other->next_of_player;
		if (other == session ||
		    !(is_same_tab || (holds_seat(session) && holds_seat(other))))
			continue;
		session_send_away(
			other, CAUSE_REPLACED,
			credential_is_on_its_way(other)
				? "someone has just signed in with your old key. To end it, and "
				  "shut them out, sign in with your new one."
				: "you are now playing somewhere else, with the same key.");
	}
}

static bool
is_projector(const struct session *session)
{
	return session->open.screen == SCREEN_PROJECTOR;
}

/* To close the only window on a live game would be to take its player away from it. */
static bool
may_be_closed(const struct session *session)
{
	const struct table *live = session->player->live_table;

	if (!live || session->table != live)
		return !is_projector(session);
	EACH_SESSION_OF(other, session->player)
		if (other != session && other->table == live)
			return true;
	return false;
}

/* Windows are counted apart from the sessions that are not, so neither kind pushes the other out.
 */
bool
window_make_room(struct session *session)
{
	struct session *idlest = NULL;
	unsigned count = 0;

	EACH_SESSION_OF(other, session->player) {
		if (other == session || other->is_window != session->is_window)
			continue;
		count++;
		if (may_be_closed(other) && (!idlest || other->used_at <= idlest->used_at))
			idlest = other;
	}
	if (count < LIMIT_WINDOWS)
		return true;
	if (idlest) {
		session_send_away(idlest, CAUSE_LIMIT,
		                  "you have opened more than eight windows, and this one was idle "
		                  "the longest.");
		return true;
	}
	session_leave_player(session);
	dismiss(session, CAUSE_LIMIT,
	        "you have eight windows open already. Close one of them first.");
	return false;
}

bool
window_admit(struct session *session)
{
	take_seat(session);
	return window_make_room(session);
}

void
window_go_to(struct session *session, struct table *table)
{
	struct player *player = session->player;

	table_show(session, table);
	session_open(session, SCREEN_UNSPECIFIED);
	if (table == player->live_table || table_is_never_current(table) ||
	    player->row.current_table == table->row.id)
		return;
	undo_save_player(session->house, player);
	player->row.current_table = table->row.id;
}

/* A projector stays as it is, unless the player would then have no window on the game. */
void
window_call_all(const struct player *player, const char *alert, const char *notice)
{
	bool has_others = false;

	EACH_SESSION_OF(session, player)
		has_others |= session->is_window && !is_projector(session);
	EACH_SESSION_OF(session, player) {
		if (!session->is_window)
			continue;
		session_tell(session, NULL);
		if (has_others && is_projector(session) && session->client.shares)
			continue;
		if (notice || (session->table && session->table != player->live_table &&
		               !table_is_never_current(session->table)))
			session->notice =
				notice ? notice
				       : "Your own game is set aside until you are done here.";
		session->alert = alert;
		window_go_to(session, player->live_table);
	}
}
