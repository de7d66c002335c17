/* Sessions, and which player each one is. */
#ifndef HOUSE_SESSION_H
#define HOUSE_SESSION_H

#include "server/house/state.h"

/* Makes the session `player`. An older session of that player is dismissed. */
void session_take_player(struct session *session, struct player *player, const char *key);
void session_release_player(struct session *session);

/* NULL unless seated. */
struct table *session_table(const struct session *session);

/* The side that a seated session plays; on one keyboard, X. */
enum side session_side(const struct session *session);

/* Opens a screen with no page, or with SCREEN_UNSPECIFIED closes the open one. */
void session_open(struct session *session, Screen screen);

/* Closes a screen that no longer applies, and puts the session on the lists that it needs. */
void session_settle(struct session *session);

void session_free(struct session *session);

#endif
