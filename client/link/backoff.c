#include "client/link/backoff.h"

#include <unistd.h>

#include "common/base/ticks.h"
#include "proto/limits.h"

enum { FIRST_PAUSE = 100, LONGEST_PAUSE = 4 * SECOND };

int64_t
backoff_next(struct backoff *backoff, int64_t patience)
{
	const int64_t now = ticks_now();

	if (!backoff->lost_at)
		*backoff = (struct backoff){ now, FIRST_PAUSE };
	if (now - backoff->lost_at >= patience)
		return -1;

	/* Uneven, so that those who lost the same server do not all come back at once. */
	const int64_t pause = backoff->pause / 2 + (now + getpid()) % backoff->pause / 2;

	backoff->pause = ticks_sooner(2 * backoff->pause, LONGEST_PAUSE);
	return pause;
}
