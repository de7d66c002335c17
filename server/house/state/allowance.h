/* Rate limits. */
#ifndef STATE_ALLOWANCE_H
#define STATE_ALLOWANCE_H

#include <stdbool.h>
#include <stdint.h>

/* So many at once, then one more at a steady pace. All zeros is a full one. */
struct allowance {
	int64_t full_at; /* ticks */
};

/* The ms until one may be spent; 0 is now. */
int64_t allowance_wait(const struct allowance *allowance, int64_t ticks, int burst, int every);
void allowance_spend(struct allowance *allowance, int64_t ticks, int every);

/* With no burst: spends one if it may be spent now. */
bool allowance_take(struct allowance *allowance, int64_t ticks, int every);

#endif
