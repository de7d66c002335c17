/* Who a session is: the keys that it brings, by Hello, by typing or by link. */
#ifndef ACTIONS_IDENTITY_H
#define ACTIONS_IDENTITY_H

#include "server/house/state/state.h"

/* Makes the session the player whose key its Hello brought, if any; or refuses. */
void identity_greet(struct session *session, const Hello *hello);

/* Tidies `typed` (untrusted) into `key`, whoever it may belong to; or refuses. */
bool identity_check_key(struct session *session, const char *typed, char *key);

/* Whether a visitor's device key is still unbound. If not, the client is told to reconnect. */
bool identity_check_device(struct session *session);

/* Notes that the session has had its last reply, and so any new key that was in it. */
void identity_confirm(struct session *session);

/* Asks whether to sign in with `typed` (untrusted); or refuses. */
void identity_offer(struct session *session, const char *typed);

/* Makes a key for a player who has come by ssh and has none to be shown; or refuses. */
bool identity_provide_key(struct session *session);

/* Clears the key and the screen of a session that has just let go of its player. */
void identity_forget(struct session *session);

#endif
