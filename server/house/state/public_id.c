#include "server/house/state/public_id.h"

/* Tags of one length are dealt out in strides of a prime, so that each comes up exactly once. */
enum { TAG_LOWEST = 1000, TAG_STRIDE = 7919 };

uint64_t
tag_of_player(int64_t id)
{
	uint64_t lowest = TAG_LOWEST;
	uint64_t place = (uint64_t)id;

	for (; place > 9 * lowest; lowest *= 10)
		place -= 9 * lowest;
	return lowest + place * TAG_STRIDE % (9 * lowest);
}

int64_t
tag_to_player(uint64_t tag)
{
	uint64_t lowest = TAG_LOWEST;

	if (tag < TAG_LOWEST || tag > UINT64_MAX / TAG_STRIDE / 10)
		return 0;
	while (tag >= lowest * 10)
		lowest *= 10;

	uint64_t distance = tag - lowest;

	while (!distance || distance % TAG_STRIDE)
		distance += 9 * lowest;
	return (int64_t)(lowest - TAG_LOWEST + distance / TAG_STRIDE);
}
