#include "server/house/state/allowance.h"

int64_t
allowance_wait(const struct allowance *allowance, int64_t ticks, int burst, int every)
{
	const int64_t wait = allowance->full_at - (int64_t)(burst - 1) * every - ticks;

	return wait > 0 ? wait : 0;
}

void
allowance_spend(struct allowance *allowance, int64_t ticks, int every)
{
	allowance->full_at = (allowance->full_at > ticks ? allowance->full_at : ticks) + every;
}

bool
allowance_take(struct allowance *allowance, int64_t ticks, int every)
{
	if (allowance->full_at > ticks)
		return false;
	allowance_spend(allowance, ticks, every);
	return true;
}
