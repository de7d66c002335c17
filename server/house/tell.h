/* What the sessions are told when a pass ends. */
#ifndef HOUSE_TELL_H
#define HOUSE_TELL_H

#include "server/house/state/state.h"

/*
 * Answers every touched session, and frees those that have left. `opponents` links to the first
 * that was touched only to be shown what others had done.
 */
void tell_sessions(struct house *house, struct session **opponents);

/* Sends one onlooker the view that they are owed. Returns false if none is. */
bool tell_one_behind(struct house *house);

/* About once a second, has a view pushed to those whose live screens have changed. */
void tell_refresh(struct house *house);

#endif
