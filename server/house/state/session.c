#include "server/house/state/session.h"

#include "server/house/state/table.h"
#include "server/house/state/touch.h"
#include "server/house/state/undo.h"

static void
save_link(struct session *session, struct player *player)
{
	undo_save_session(session);
	touch_player(session->house, player);
	UNDO_SAVE(session->house, player);
}

void
session_take_player(struct session *session, struct player *player)
{
	static const struct farewell replaced = {
		CAUSE_REPLACED, "you are now playing somewhere else, with the same key."
	};
	static const struct farewell replaced_in_renewal = {
		CAUSE_REPLACED, "someone has just signed in with your old key. To end it, and shut "
		                "them out, sign in with your new one."
	};
	struct session *older = player->session;

	if (older == session)
		return;
	session_release_player(session);
	save_link(session, player);
	if (older) {
		undo_save_session(older);
		older->player = NULL;
		older->farewell = older->key_is_on_its_way ? &replaced_in_renewal : &replaced;
	} else {
		table_set_presence(session->house, player, true);
	}
	player->session = session;
	session->player = player;
}

void
session_release_player(struct session *session)
{
	struct player *player = session->player;

	if (!player)
		return;
	save_link(session, player);
	player->session = NULL;
	session->player = NULL;
	session->wait.is_on = false;
	table_set_presence(session->house, player, false);
}

struct table *
session_table(const struct session *session)
{
	return session->player ? session->player->table : NULL;
}

enum side
session_side(const struct session *session)
{
	return table_side_of(session->player->table, session->player);
}

bool
session_is_at_result(const struct session *session)
{
	return session_table(session)->row.phase == PHASE_OVER;
}

void
session_open(struct session *session, Screen screen)
{
	const struct table *table = session_table(session);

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
	if (!session)
		return;
	undo_save_session(session);
	touch_show_session(session);
	session->notice = notice;
}

void
session_open_form(struct session *session, Screen screen, const struct form *form)
{
	if (!session->form)
		session->form = must_alloc(sizeof *session->form);
	UNDO_SAVE(session->house, session->form);
	memcpy(session->form, form, offsetof(struct form, before));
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
session_has_player(const struct session *session)
{
	return session->player != NULL;
}

bool
session_may_speak(const struct session *session)
{
	const struct table *table = session_table(session);

	return table_is_shared(table) && !table_is_parted(table) &&
	       table->talk[session_side(session)].phrases_said < LIMIT_PHRASES;
}
