/* Who is here and who is watching, and the list of tables that can be watched. */
#ifndef PLAY_LOBBY_H
#define PLAY_LOBBY_H

#include "server/house/state/state.h"

enum { LOBBY_PAGE_SIZE = 6 };

/* One page of the tables that can be watched. */
struct lobby_page {
	unsigned number, last_number; /* from 0 */
	size_t count;
	const struct table *tables[LOBBY_PAGE_SIZE];
};

/* The session's page, or the last if the list has shrunk. */
struct lobby_page lobby_page(const struct session *session);

void lobby_add_watcher(struct session *session, struct table *table);

/* Keep the lobby's lists true to a table, or to a session's screen, after the commit. */
void lobby_settle_table(struct house *house, struct table *table);
void lobby_settle_session(struct session *session);

enum activity {
	ACTIVITY_NOTHING,
	ACTIVITY_WAITING,
	ACTIVITY_WATCHING,
	ACTIVITY_SOLO,
	ACTIVITY_GAME,
	ACTIVITY_TOURNAMENT
};

extern const char *const activity_names[ACTIVITY_TOURNAMENT + 1];

/* For a session that has a player. */
enum activity activity_of(const struct session *session);

#endif
