/* The limits on what a session's address may do. */
#ifndef STATE_QUOTA_H
#define STATE_QUOTA_H

#include "server/house/state/state.h"

bool quota_allows(const struct session *session, enum quota quota);

/* Returns whether the quota allows one more, and refuses the request if not. */
bool quota_check(struct session *session, enum quota quota);

void quota_spend(struct session *session, enum quota quota);

#endif
