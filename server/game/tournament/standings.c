#include "server/game/tournament/standings.h"

#include <stdlib.h>

static struct standing *
find(struct standing *standings, size_t count, unsigned entrant)
{
	for (size_t i = 0; i < count; i++)
		if (standings[i].entrant == entrant)
			return &standings[i];
	return NULL;
}

static void
add_match(enum system system, const struct match *match, struct standing *standings, size_t count)
{
	struct standing *sides[2] = { find(standings, count, match->sides[0]),
		                      find(standings, count, match->sides[1]) };

	for (unsigned side = 0; side < 2; side++) {
		struct standing *own = sides[side];

		if (own && system == SYSTEM_KNOCK_OUT)
			own->stage += (uint16_t)(match_victor(match) == own->entrant);
		else if (own && sides[!side])
			own->quarters += match->halves[side] * sides[!side]->score.halves;
	}
}

/* What counts before any tie-break, with the weightiest part in the highest bits. */
static int64_t
merit_of(const struct ranking *ranking, const struct standing *standing)
{
	const struct score *score = &standing->score;

	if (ranking->has_old_ranking)
		return (int64_t)standing->stage << 40 | (int64_t)score->halves << 1 |
		       (score->wins || score->draws || score->losses);
	if (!standing->has_come)
		return ranking->is_over || ranking->system == SYSTEM_KNOCK_OUT ? 0 : score->halves;
	return (int64_t)(standing->is_removed ? 1 : 2) << 40 |
	       (ranking->system == SYSTEM_KNOCK_OUT ? 2U * standing->stage + standing->is_in
	                                            : score->halves);
}

/* Sets the merits of a group by one tie-break, in quarters. Returns whether any differ. */
static bool
measure(const struct schedule *schedule, enum tie_break rule, struct standing *group, size_t count)
{
	bool differ = false;

	for (size_t i = 0; i < count; i++)
		group[i].merit = rule == BY_OWN_GAMES ? 0 : group[i].quarters;
	for (size_t i = 0; i < schedule->count && rule == BY_OWN_GAMES; i++) {
		const struct match *match = &schedule->matches[i];
		struct standing *one = find(group, count, match->sides[0]);
		struct standing *other = one ? find(group, count, match->sides[1]) : NULL;

		if (!other)
			continue;
		one->merit += 2LL * match->halves[0];
		other->merit += 2LL * match->halves[1];
	}
	for (size_t i = 1; i < count; i++)
		differ |= group[i].merit != group->merit;
	return differ;
}

static int
compare(const void *first, const void *second)
{
	const struct standing *one = first;
	const struct standing *other = second;

	if (one->merit != other->merit)
		return one->merit < other->merit ? 1 : -1;
	return one->entrant - other->entrant;
}

static void break_tie(const struct ranking *ranking, enum tie_break rule, struct standing *group,
                      size_t count);

/* Sorts a group that shared a place by its merits, and goes on with any who are still level. */
static void
split(const struct ranking *ranking, enum tie_break next_rule, struct standing *group, size_t count)
{
	if (count)
		qsort(group, count, sizeof *group, compare);
	for (size_t first = 0, end = 0; first < count; first = end) {
		for (; end < count && group[end].merit == group[first].merit; end++)
			group[end].place += (uint16_t)first;
		if (ranking->system == SYSTEM_ROUND_ROBIN && end - first > 1 &&
		    (group[first].has_come || ranking->has_old_ranking))
			break_tie(ranking, next_rule, &group[first], end - first);
	}
}

static void
break_tie(const struct ranking *ranking, enum tie_break rule, struct standing *group, size_t count)
{
	while (rule < TIE_BREAK_COUNT && !measure(ranking->schedule, rule, group, count))
		rule++;
	if (rule == TIE_BREAK_COUNT)
		return;
	for (struct standing *each = group; each < group + count; each++) {
		if (each->tie_break_count == STANDING_MOST_TIE_BREAKS)
			continue;
		each->tie_breaks[each->tie_break_count].rule = (uint8_t)rule;
		each->tie_breaks[each->tie_break_count++].quarters = (uint32_t)each->merit;
	}
	split(ranking, ranking->has_old_ranking ? rule + 1 : BY_OWN_GAMES, group, count);
}

void
standings_rank(const struct ranking *ranking, struct standing *standings, size_t count)
{
	for (size_t i = 0; i < ranking->schedule->count; i++)
		add_match(ranking->system, &ranking->schedule->matches[i], standings, count);
	for (size_t i = 0; i < count; i++) {
		standings[i].merit = merit_of(ranking, &standings[i]);
		standings[i].place = 1;
	}
	split(ranking, BY_OWN_GAMES, standings, count);
	/* Those who never came share the last place, and not the best one that is left. */
	for (size_t i = 0; i < count && ranking->is_over && !ranking->has_old_ranking; i++)
		if (!standings[i].has_come)
			standings[i].place = (uint16_t)count;
}
