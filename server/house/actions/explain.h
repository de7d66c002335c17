/* Finds the cause when something is not on offer. It never decides what is. Both refuse. */
#ifndef ACTIONS_EXPLAIN_H
#define ACTIONS_EXPLAIN_H

#include "server/house/state/state.h"

void explain_action(struct session *session, const Action *action);

/* `typed` (untrusted) matched no offer on the client's screen. */
void explain_text(struct session *session, const char *typed);

#endif
