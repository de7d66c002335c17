#include "server/house/session.h"

#include "server/house/ledger.h"
#include "server/house/lobby.h"
#include "server/house/reply.h"
#include "server/house/screen.h"
#include "server/house/table.h"

struct session *
house_enter(struct house *house, void *owner, struct origin *origin)
{
	struct session *session = house_alloc(sizeof *session);

	session->house = house;
	session->owner = owner;
	session->origin = origin;
	LIST_INSERT_HEAD(&house->sessions, session, among_all);
	return session;
}

/* The session is freed when the pass ends, since the ledger may still point to it. */
void
house_leave(struct session *session)
{
	session->house->online -= session->greeted;
	session->owner = NULL;
	session->dismissed = true;
	session_release_player(session);
	ledger_touch_session(session);
}

bool
house_knows(const struct session *session)
{
	return session->player != NULL;
}

void
session_take_player(struct session *session, struct player *player, const char *key)
{
	struct session *older = player->session;

	if (older == session)
		return;
	session_release_player(session);
	if (older) {
		older->player = NULL;
		dismiss(older, CAUSE_REPLACED,
		        "you are now playing somewhere else, with the same key.");
	} else {
		table_note_presence(session->house, player, true);
	}
	player->session = session;
	session->player = player;
	memcpy(session->key, key, sizeof session->key);
}

void
session_release_player(struct session *session)
{
	struct player *player = session->player;

	if (!player)
		return;
	player->session = NULL;
	session->player = NULL;
	table_note_presence(session->house, player, false);
	ledger_touch_player(session->house, player);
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

void
session_open(struct session *session, Screen screen)
{
	const struct table *table = session_table(session);

	session->open = (struct bookmark){ .screen = screen, .game = table ? table->row.game : 0 };
}

void
session_settle(struct session *session)
{
	if (session->dismissed || screen_of(session) != session->open.screen)
		session_open(session, SCREEN_UNSPECIFIED);
	if (session->open.screen != SCREEN_FORM) {
		free(session->form);
		session->form = NULL;
	}
	lobby_settle_session(session);
}

void
session_free(struct session *session)
{
	LIST_REMOVE(session, among_all);
	free(session->form);
	free(session->refusal);
	free(session);
}
