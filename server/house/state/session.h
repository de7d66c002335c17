/* Sessions, and which player each one is. */
#ifndef STATE_SESSION_H
#define STATE_SESSION_H

#include "server/house/state/state.h"

void session_join_player(struct session *session, struct player *player);

/* Makes the session a visitor, if it is not one. */
void session_leave_player(struct session *session);

/* Closes the session once the pass stands, and lets it do nothing more. `text` is a literal. */
void session_send_away(struct session *session, Cause cause, const char *text);

bool session_is_bot(const struct session *session);
bool session_has_player(const struct session *session);
int64_t session_player_id(const struct session *session); /* or 0, if it has none */

/* The side that a seated session plays; on one keyboard, X. */
enum side session_side(const struct session *session);

/* Whether a seated session's game is over. */
bool session_is_at_result(const struct session *session);

/* Whether a seated session may say a phrase now. */
bool session_may_speak(const struct session *session);

/* Opens a screen with no arguments, or with SCREEN_UNSPECIFIED closes the open one. */
void session_open(struct session *session, Screen screen);

/* Opens that tournament's screen, for a session that is at no table. */
void session_open_tournament(struct session *session, int64_t id);

/* Opens a screen that keeps a copy of `form`. */
void session_open_form(struct session *session, Screen screen, const struct form *form);

/* Has a view pushed, with `notice`, a literal or NULL. */
void session_tell(struct session *session, const char *notice);

void session_free(struct session *session);

#endif
