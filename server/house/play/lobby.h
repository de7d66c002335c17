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

/* Returns the session's page, or the last if the list has shrunk. */
struct lobby_page lobby_page(const struct session *session);

void lobby_add_watcher(struct session *session, struct table *table);

/* After the commit, these bring the lists up to date with a table, a session or a player. */
void lobby_settle_table(struct house *house, struct table *table);
void lobby_settle_session(struct session *session);
void lobby_settle_player(struct house *house, struct player *player);

/* How many are connected, counting each player once. */
unsigned lobby_count_people(const struct house *house);

/* What a player is doing. */
enum activity {
	ACTIVITY_NOTHING,
	ACTIVITY_WAITING,
	ACTIVITY_WATCHING,
	ACTIVITY_SOLO,
	ACTIVITY_GAME,
	ACTIVITY_TOURNAMENT
};

extern const char *const activity_names[ACTIVITY_TOURNAMENT + 1];

/* This is judged by the player's live table, or else by their newest window. */
enum activity activity_of(const struct house *house, const struct player *player);

#endif
