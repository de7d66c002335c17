#include "server/game/rival.h"

#include <math.h>

#include "common/base/elo.h"

#include "server/game/ultimate/levels.h"

/*
 * A run of like results means that the rating is far out, so the steps grow. They shrink faster
 * when the results turn, and so settle at the least while the player scores about a half.
 */
enum { FIRST_STEP = 100, LEAST_STEP = 16, GREATEST_STEP = 160 };
static const double growth = 1.25, shrinkage = 0.6;

struct rival
rival_begin(enum skill skill)
{
	return (struct rival){ .rating = levels_rating_of(skill), .step = FIRST_STEP };
}

struct rival
rival_follow(struct rival before, int strength, unsigned halves)
{
	const double expected = elo_expected(before.rating - strength);
	const int direction = (int)halves - 1;
	const double factor = !direction || !before.direction ? 1
	                      : direction == before.direction ? growth
	                                                      : shrinkage;
	const int step = (int)lround(fmin(fmax(before.step * factor, LEAST_STEP), GREATEST_STEP));
	const int rating = before.rating + (int)lround(2 * step * (halves / 2.0 - expected));

	return (struct rival){ rating > 1 ? rating : 1, step,
		               direction ? direction : before.direction };
}
