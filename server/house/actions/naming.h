/* Names as this house takes them: the name rule, the operator's word list, and the refusals. */
#ifndef ACTIONS_NAMING_H
#define ACTIONS_NAMING_H

#include "server/house/state/state.h"

/* Tidies `typed` (untrusted) into `name`, which has NAME_SIZE bytes; or refuses. */
bool naming_check(struct session *session, const char *typed, char *name);

/* The same for a name that may have digits, as a bot's always may. */
bool naming_check_with_digits(struct session *session, const char *typed, char *name);

#endif
