/* The codes of invites and tournaments that sessions bring. */
#ifndef ACTIONS_CODES_H
#define ACTIONS_CODES_H

#include "server/house/state/tournament.h"

/* Tidies `typed` (untrusted) into `code` if the session can join by it; or refuses. */
bool codes_check(struct session *session, const char *typed, char *code);

/*
 * Checks a code that is already tidy, and so is not counted as a guess. If it is of a tournament
 * that cannot be entered, the session is shown that.
 */
bool codes_check_open(struct session *session, const char *code);

/* Returns the tournament with the code `typed` (untrusted); or NULL, with a refusal. */
struct tournament *codes_find_tournament(struct session *session, const char *typed);

#endif
