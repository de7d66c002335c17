/* The ways to a table: alone, by invite, by queue, or to watch. */
#ifndef HOUSE_LOBBY_H
#define HOUSE_LOBBY_H

#include "server/house/form.h"

enum { LOBBY_PAGE_SIZE = 6 };

/* One page of the tables that can be watched. */
struct lobby_page {
	unsigned number, last_number; /* from 0 */
	size_t count;
	const struct table *tables[LOBBY_PAGE_SIZE];
};

/* The session's page, or the last if the list has shrunk. */
struct lobby_page lobby_page(const struct session *session);

/* Tidies `typed` (untrusted) into `code` if it is that of an open invite; or refuses. */
bool lobby_check_code(struct session *session, const char *typed, char *code);

/* The same for a code that is already tidy, and not a guess. */
bool lobby_check_invite(struct session *session, const char *code);

/* Keep the lobby's lists true to a table, or to a session's screen, after the commit. */
void lobby_settle_table(struct house *house, struct table *table);
void lobby_settle_session(struct session *session);

/* Changes when the live part of the session's screen does. */
uint32_t lobby_digest(const struct session *session);

/* Now and then, has a view pushed to those whose live screens have changed. */
void lobby_refresh(struct house *house);

void lobby_play_computer(struct session *session, const Action *action, const struct form *form);
void lobby_play_keyboard(struct session *session, const Action *action, const struct form *form);
void lobby_invite(struct session *session, const Action *action, const struct form *form);
void lobby_join(struct session *session, const Action *action, const struct form *form);
void lobby_quick_match(struct session *session, const Action *action, const struct form *form);
void lobby_watch(struct session *session, const Action *action, const struct form *form);

#endif
