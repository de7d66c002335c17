/*
 * Hints to the processor, which change nothing. Under load, the kernel's work on sockets pushes the
 * house out of the cache, and each request or view would wait for memory three times in a row:
 * for its session, its player and its table.
 */
#ifndef HOUSE_PREFETCH_H
#define HOUSE_PREFETCH_H

#include "server/house/state/state.h"

/* For a walk along `next_touched`: asks for what the sessions after this one will need. */
void prefetch_following(const struct session *session);

#endif
