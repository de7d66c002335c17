#include "server/game/tournament/pairing.h"

#include <stdlib.h>

enum { REMATCH_DISTANCE = 1 << 20 /* further than any two strengths are apart */ };

static int
longest_first(const void *first, const void *second)
{
	const struct seeker *one = first;
	const struct seeker *other = second;

	if (one->waited_ms != other->waited_ms)
		return one->waited_ms < other->waited_ms ? 1 : -1;
	return one->id > other->id ? 1 : -1;
}

static bool
is_rematch(const struct seeker *one, const struct seeker *other)
{
	return one->last_opponent == other->id || other->last_opponent == one->id;
}

static int
distance(const struct seeker *one, const struct seeker *other)
{
	return abs(one->strength - other->strength) +
	       (is_rematch(one, other) ? REMATCH_DISTANCE : 0);
}

/* Someone who has been kept waiting takes anyone new, but a rematch needs both to have waited. */
static bool
suits(const struct seeker *one, const struct seeker *later, bool alone)
{
	if (alone || (is_rematch(one, later) ? later : one)->waited_ms >= PAIRING_PATIENCE_MS)
		return true;
	return distance(one, later) <=
	       PAIRING_FIRST_REACH + one->waited_ms * PAIRING_REACH_A_SECOND / 1000;
}

static void
swap(struct seeker *one, struct seeker *other)
{
	const struct seeker kept = *one;

	*one = *other;
	*other = kept;
}

/* Moves `*from` back to `*to`, and keeps those between in their order. */
static void
bring_forward(struct seeker *to, struct seeker *from)
{
	for (; from > to; from--)
		swap(from, from - 1);
}

/* Two who have just met may be all that is left. If so, they change partners with the pair before.
 */
static bool
mix(struct seeker *four, bool alone)
{
	for (size_t partner = 2; partner < 4; partner++) {
		struct seeker *spare = &four[partner == 2 ? 3 : 2];

		if (is_rematch(&four[0], &four[partner]) || is_rematch(&four[1], spare) ||
		    !suits(&four[0], &four[partner], alone) || !suits(&four[1], spare, alone))
			continue;
		swap(&four[1], &four[partner]);
		return true;
	}
	return false;
}

size_t
pairing_make(struct seeker *seekers, size_t count, bool alone, struct pair *pairs, size_t most)
{
	size_t paired = 0; /* the seekers before this are in pairs */

	if (count)
		qsort(seekers, count, sizeof *seekers, longest_first);
	for (size_t next = 0; next < count && paired < 2 * most; next++) {
		struct seeker *one = &seekers[next];
		struct seeker *best = NULL;

		for (struct seeker *other = one + 1; other < seekers + count; other++)
			if (suits(one, other, alone) &&
			    (!best || distance(one, other) < distance(one, best)))
				best = other;
		if (!best)
			continue;
		bring_forward(&seekers[paired++], one);
		bring_forward(&seekers[paired++], best);
		next++;
	}
	if (paired >= 4 && is_rematch(&seekers[paired - 2], &seekers[paired - 1]))
		mix(&seekers[paired - 4], alone);
	if (paired && paired + 2 == count && paired < 2 * most &&
	    is_rematch(&seekers[paired], &seekers[paired + 1]) && mix(&seekers[paired - 2], alone))
		paired += 2;
	for (size_t i = 0; i < paired; i++)
		pairs[i / 2].ids[i % 2] = seekers[i].id;
	return paired / 2;
}
