/* Everything that happens because time has passed. */
#ifndef PLAY_TIMEOUTS_H
#define PLAY_TIMEOUTS_H

#include "server/house/state/state.h"

/*
 * Acts on the deadlines that have come. It runs after the requests, so a last-moment move stands.
 */
void timeouts_run(struct house *house);

/* Returns when timeouts_run() next has anything to do, on the house's clock. */
int64_t timeouts_due(const struct house *house);

#endif
