/* What the sessions are told when a pass ends. */
#ifndef HOUSE_TELL_H
#define HOUSE_TELL_H

#include "server/house/state/state.h"

/*
 * Answers every touched session, and frees those that have left. `onlookers` links to the first
 * that was touched only to be shown what others had done.
 */
void tell_sessions(struct house *house, struct session **onlookers);

#endif
