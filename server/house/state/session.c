#include "server/house/state/session.h"

#include "server/house/state/table.h"
#include "server/house/state/touch.h"
#include "server/house/state/undo.h"

/* Who is connected is not stored, so a change to it need not wait for the commit. */
static void
save_link(struct session *session, struct player *player)
{
	undo_save_session(session);
	touch_player(session->house, player);
	UNDO_SAVE(session->house, player);
	if (player->wait.is_on)
		session->house->queue_due = 0;
}

void
session_join_player(struct session *session, struct player *player)
{
	if (session->player == player)
		return;
	session_leave_player(session);
	save_link(session, player);
	session->player = player;
	session->next_of_player = player->sessions;
	player->sessions = session;
}

void
session_leave_player(struct session *session)
{
	struct player *player = session->player;

	if (!player)
		return;
	save_link(session, player);
	table_show(session, NULL);
	if (player->live_table) /* It may no longer be wanted in memory. */
		touch_table(session->house, player->live_table);
	if (session->is_window)
		player->offline_since = house_now(session->house);
	if (player->sessions == session)
		player->sessions = session->next_of_player;
	EACH_SESSION_OF(other, player) {
		if (other->next_of_player != session)
			continue;
		undo_save_session(other);
		other->next_of_player = session->next_of_player;
	}
	session->player = NULL;
	session->next_of_player = NULL;
	session->was_called_away = false;
}

void
session_send_away(struct session *session, Cause cause, const char *text)
{
	undo_save_session(session);
	session->farewell = (struct farewell){ cause, text };
	if (cause != CAUSE_BANNED) /* The words of a ban are found from the player. */
		session_leave_player(session);
}

enum side
session_side(const struct session *session)
{
	return table_side_of(session->table, session->player);
}

bool
session_is_at_result(const struct session *session)
{
	return session->table->row.phase == PHASE_OVER;
}

void
session_open(struct session *session, Screen screen)
{
	const struct table *table = session->table;

	session->open =
		(struct bookmark){ .screen = screen, .table_game = table ? table->row.game : 0 };
}

void
session_open_tournament(struct session *session, int64_t id)
{
	session->tournament = id;
	session->open = (struct bookmark){ .screen = SCREEN_TOURNAMENT };
}

void
session_tell(struct session *session, const char *notice)
{
	undo_save_session(session);
	touch_show_session(session);
	if (notice)
		session->notice = notice;
}

void
session_open_form(struct session *session, Screen screen, const struct form *form)
{
	if (!session->form)
		session->form = must_alloc(sizeof *session->form);
	UNDO_SAVE(session->house, session->form);
	session->form->undoable = form->undoable;
	session_open(session, screen);
}

void
session_free(struct session *session)
{
	for (enum session_list list = 0; list < SESSION_LIST_COUNT; list++)
		session_list_set(session, list, false);
	LIST_REMOVE(session, among_all);
	free(session->form);
	free(session->refusal);
	free(session);
}

int64_t
session_player_id(const struct session *session)
{
	return session->player ? session->player->row.id : 0;
}

bool
session_is_bot(const struct session *session)
{
	return session->player ? session->player->row.bot : session->client.is_bot;
}

bool
session_has_player(const struct session *session)
{
	return session->player != NULL;
}

bool
session_may_speak(const struct session *session)
{
	const struct table *table = session->table;

	return table_is_shared(table) && !table_is_parted(table) &&
	       !table->row.seats[session_side(session)].said[LIMIT_PHRASES - 1];
}
