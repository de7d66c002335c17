/* A device's choice to be notified. */
#ifndef ACTIONS_NOTIFICATION_H
#define ACTIONS_NOTIFICATION_H

#include "server/house/state/state.h"

/* Replaces or ends the subscription of the session's key; or refuses. `wanted` is untrusted. */
void subscription_change(struct session *session, const Subscription *wanted);

#endif
