/* The order of a tournament's entrants. */
#ifndef TOURNAMENT_STANDINGS_H
#define TOURNAMENT_STANDINGS_H

#include "server/game/tournament/schedule.h"

enum { STANDING_MOST_TIE_BREAKS = 4 };

/* In the order in which a round robin tries them. */
enum tie_break { BY_OWN_GAMES, BY_SONNEBORN_BERGER, TIE_BREAK_COUNT };

struct standing {
	uint16_t entrant;
	struct score score;
	bool has_come, is_in, is_removed;

	/* The rest is worked out, and begins as zeros. */
	uint16_t place; /* from 1, and shared by those whom nothing tells apart */
	uint16_t stage; /* in a knock-out: the rounds got through */
	uint32_t
		quarters; /* in a round robin: the Sonneborn-Berger score, in quarters of a point */
	uint8_t tie_break_count;
	struct {
		uint8_t rule;
		uint32_t quarters;
	} tie_breaks[STANDING_MOST_TIE_BREAKS]; /* the first few that told it from some equal */
	int64_t merit;                          /* by the rule that was last tried */
};

struct ranking {
	enum system system;
	const struct schedule *schedule;
	bool is_over;
	/*
	 * Places are never stored, so a tournament from before database schema 3 is still ranked as
	 * it was then: by rounds and points first, and with each tie-break applied only once.
	 */
	bool has_old_ranking;
};

/* Sorts them, the best first. Matches against anyone who is not among them break no ties. */
void standings_rank(const struct ranking *ranking, struct standing *standings, size_t count);

#endif
