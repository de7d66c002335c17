/* The order of a tournament's entrants. */
#ifndef TOURNAMENT_STANDINGS_H
#define TOURNAMENT_STANDINGS_H

#include "server/game/tournament/schedule.h"

struct standing {
	uint16_t entrant;
	struct score score;
	/* The rest is worked out. */
	uint16_t place;    /* from 1, and shared by those whom nothing tells apart */
	uint16_t stage;    /* in a knock-out: the rounds got through */
	uint32_t direct;   /* in a round robin: the halves taken from those on the same points... */
	uint32_t quarters; /* ...and the Sonneborn-Berger score, in quarters of a point */
};

/* Sorts them, the best first. Matches against anyone who is not among them break no ties. */
void standings_rank(enum system system, const struct schedule *schedule, struct standing *standings,
                    size_t count);

#endif
