/* The keys that sessions bring. */
#ifndef ACTIONS_IDENTITY_H
#define ACTIONS_IDENTITY_H

#include "server/house/state/state.h"

/* Makes the session the player whose key its Hello brought, or refuses. */
void identity_return(struct session *session, const char *typed_key, const char *typed_code);

/* Tidies `typed` (untrusted) into `key`, whoever it may belong to; or refuses. */
bool identity_check_key(struct session *session, const char *typed, char *key);

#endif
