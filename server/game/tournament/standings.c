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
		const struct standing *other = sides[!side];

		if (own && system == SYSTEM_KNOCK_OUT && match->decision != DECISION_OPEN &&
		    match->winner == side)
			own->stage++;
		if (!own || !other || system != SYSTEM_ROUND_ROBIN)
			continue;
		own->direct += own->score.halves == other->score.halves ? match->halves[side] : 0;
		own->quarters += match->halves[side] * other->score.halves;
	}
}

static bool
has_turned_up(const struct standing *standing)
{
	return standing->score.wins || standing->score.draws || standing->score.losses;
}

/* Above 0 if `other` is the better. */
static int
compare_merit(const struct standing *one, const struct standing *other)
{
	const int64_t leads[] = {
		other->stage - one->stage,
		(int64_t)other->score.halves - one->score.halves,
		has_turned_up(other) - has_turned_up(one),
		(int64_t)other->direct - one->direct,
		(int64_t)other->quarters - one->quarters,
	};

	for (size_t i = 0; i < sizeof leads / sizeof *leads; i++)
		if (leads[i])
			return leads[i] > 0 ? 1 : -1;
	return 0;
}

static int
compare(const void *first, const void *second)
{
	const struct standing *one = first;
	const struct standing *other = second;
	const int merit = compare_merit(one, other);

	return merit ? merit : one->entrant - other->entrant;
}

void
standings_rank(enum system system, const struct schedule *schedule, struct standing *standings,
               size_t count)
{
	for (size_t i = 0; i < count; i++)
		standings[i] = (struct standing){ .entrant = standings[i].entrant,
			                          .score = standings[i].score };
	for (size_t i = 0; i < schedule->count; i++)
		add_match(system, &schedule->matches[i], standings, count);
	if (count)
		qsort(standings, count, sizeof *standings, compare);
	for (size_t i = 0; i < count; i++)
		standings[i].place = i && !compare_merit(&standings[i - 1], &standings[i])
		                             ? standings[i - 1].place
		                             : (uint16_t)(i + 1);
}
