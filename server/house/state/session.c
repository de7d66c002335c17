#include "server/house/state/session.h"

#include <inttypes.h>

#include "server/house/state/refusal.h"
#include "server/house/state/table.h"
#include "server/house/state/touch.h"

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
	touch_player(session->house, player);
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
session_free(struct session *session)
{
	LIST_REMOVE(session, among_all);
	free(session->form);
	free(session->refusal);
	free(session);
}

bool
session_has_player(const struct session *session)
{
	return session->player && session->player->exists;
}

bool
session_is_within(struct session *session, const struct allowance *allowance, int burst, int every,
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
