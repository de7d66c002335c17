/* Refusing what is not on offer, with the reason. Nothing here decides what is on offer. */
#ifndef ACTIONS_EXPLAIN_H
#define ACTIONS_EXPLAIN_H

#include "server/house/state/state.h"

void explain_action(struct session *session, const Action *action);

/* `typed` (untrusted) matched no offer on the client's screen. */
void explain_text(struct session *session, const char *typed);

#endif
