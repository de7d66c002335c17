/* Names as this house takes them: the name rule, the operator's word list, and the refusals. */
#ifndef HOUSE_NAMING_H
#define HOUSE_NAMING_H

#include "server/house/state.h"

/* Tidies `typed` (untrusted) into `name`, which has NAME_SIZE bytes; or refuses. */
bool naming_check(struct session *session, const char *typed, char *name);

#endif
