/* The codes of invites and tournaments that sessions bring. */
#ifndef ACTIONS_CODES_H
#define ACTIONS_CODES_H

#include "server/house/state/tournament.h"

/* Tidies `typed` (untrusted) into `code` if the session can join by it; or refuses. */
bool codes_check(struct session *session, const char *typed, char *code);

/* The same for a code that is already tidy, and not a guess. A tournament that cannot be entered is
 * shown. */
bool codes_check_open(struct session *session, const char *code);

/* The tournament with the code `typed` (untrusted); or NULL, with a refusal. */
struct tournament *codes_find_tournament(struct session *session, const char *typed);

#endif
