/* Who is waiting and who is watching, and the list of tables that can be watched. */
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

/* Whether the session, which may be NULL, is waiting for a quick match on that board. */
bool lobby_is_waiting(const struct session *session, unsigned board);

void lobby_add_watcher(struct session *session, struct table *table);

/* Keep the lobby's lists true to a table, or to a session's screen, after the commit. */
void lobby_settle_table(struct house *house, struct table *table);
void lobby_settle_session(struct session *session);

/* Changes when the live part of the session's screen does. */
uint32_t lobby_digest(const struct session *session);

/* Now and then, has a view pushed to those whose live screens have changed. */
void lobby_refresh(struct house *house);

#endif
