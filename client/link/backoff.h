/* How long to wait between attempts to reach a lost server. */
#ifndef LINK_BACKOFF_H
#define LINK_BACKOFF_H

#include <stdint.h>

/* All zeros while the link is good. */
struct backoff {
	int64_t lost_at, pause;
};

/* The ms to wait before the next attempt; or -1, once `patience` ms have passed since the loss. */
int64_t backoff_next(struct backoff *backoff, int64_t patience);

#endif
