#include "client/bot/sprt.h"

#include <string.h>

#include "common/base/elo.h"

enum { HALVES = 3, IS_KNOWN = 4, IS_REPEAT = 8 };

/* So many pairs of each score are imagined, so that a few alike do not pass for certainty. */
#define IMAGINED_PAIRS 1.5

/* This is the normal approximation to the generalised ratio. Repeated games add no evidence. */
static double
find_ratio(const struct sprt *sprt)
{
	const double pairs = sprt->games / 2.0;
	const double low = elo_expected(sprt->low);
	const double high = elo_expected(sprt->high);
	double mean = 0;
	double variance = 0;

	for (unsigned halves = 0; halves < SPRT_PAIR_SCORES; halves++)
		mean += sprt->pairs[halves] * (halves / 4.0) / pairs;
	for (unsigned halves = 0; halves < SPRT_PAIR_SCORES; halves++)
		variance += (sprt->pairs[halves] + IMAGINED_PAIRS) * (halves / 4.0 - mean) *
		            (halves / 4.0 - mean) / (pairs + SPRT_PAIR_SCORES * IMAGINED_PAIRS);
	return (pairs - sprt->repeats / 2.0) * (high - low) * (2 * mean - low - high) /
	       (2 * variance);
}

static void
judge_pair(struct sprt *sprt, const uint8_t results[2])
{
	sprt->pairs[(results[0] & HALVES) + (results[1] & HALVES)]++;
	sprt->games += 2;
	for (size_t i = 0; i < 2; i++) {
		sprt->repeats += (results[i] & IS_REPEAT) != 0;
		sprt->repeats_running = results[i] & IS_REPEAT ? sprt->repeats_running + 1 : 0;
	}
	sprt->ratio = find_ratio(sprt);
	if (sprt->ratio >= SPRT_BOUND || sprt->ratio <= -SPRT_BOUND)
		sprt->verdict = sprt->ratio > 0 ? SPRT_HIGH : SPRT_LOW;
	else if (sprt->repeats_running >= SPRT_MOST_REPEATS)
		sprt->verdict = SPRT_STUCK;
}

/* They are judged in order of number, since short games end first and may favour one side. */
void
sprt_add(struct sprt *sprt, unsigned number, unsigned halves, bool is_repeat)
{
	struct buffer *results = &sprt->results;

	if (number > results->length) {
		const size_t more = number - results->length;

		memset(buffer_extend(results, more), 0, more);
	}
	results->bytes[number - 1] = (uint8_t)(halves | IS_KNOWN | (is_repeat ? IS_REPEAT : 0));
	while (!sprt->verdict && sprt->games + 2 <= results->length &&
	       results->bytes[sprt->games] && results->bytes[sprt->games + 1])
		judge_pair(sprt, results->bytes + sprt->games);
}

void
sprt_clear(struct sprt *sprt)
{
	buffer_clear(&sprt->results);
}
