/* The ratings that best explain a league's results, by the Bradley-Terry model. */
#ifndef BOT_RATINGS_H
#define BOT_RATINGS_H

#include <stddef.h>

#include "common/base/elo.h"

/*
 * `records[one * count + other]` is what `one` has done against `other`, where `one` is the lower.
 * Fills in each entrant's rating, in Elo from the mean of them all, with its interval.
 */
void ratings_fit(const struct elo_record *records, size_t count, struct elo_estimate *ratings);

#endif
