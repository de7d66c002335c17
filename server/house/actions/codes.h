/* The invite codes that sessions bring. */
#ifndef ACTIONS_CODES_H
#define ACTIONS_CODES_H

#include "server/house/state/state.h"

/* Tidies `typed` (untrusted) into `code` if it is that of an open invite; or refuses. */
bool codes_check(struct session *session, const char *typed, char *code);

/* The same for a code that is already tidy, and not a guess. */
bool codes_check_invite(struct session *session, const char *code);

#endif
