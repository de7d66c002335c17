/* Rate limits. */
#ifndef STATE_ALLOWANCE_H
#define STATE_ALLOWANCE_H

#include <stdbool.h>
#include <stdint.h>

/* It allows so many at once, and then one more at a steady pace. All zeros is a full one. */
struct allowance {
	int64_t full_at; /* ticks */
};

/* Returns the ms until one may be spent, or 0 if one may be now. */
int64_t allowance_wait(const struct allowance *allowance, int64_t ticks, int burst, int every);
void allowance_spend(struct allowance *allowance, int64_t ticks, int every);

/* Spends one if it may be spent now, with no burst allowed. Returns whether it did. */
bool allowance_take(struct allowance *allowance, int64_t ticks, int every);

#endif
