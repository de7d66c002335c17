/* Who meets whom in a round robin or a knock-out, and what decides a match. */
#ifndef TOURNAMENT_SCHEDULE_H
#define TOURNAMENT_SCHEDULE_H

#include "server/game/tournament/records.h"

enum {
	SCHEDULE_MOST_IN_ROUND_ROBIN = 32,
	SCHEDULE_MOST_IN_KNOCK_OUT = 256,
	SCHEDULE_MOST_MATCHES =
		SCHEDULE_MOST_IN_ROUND_ROBIN * (SCHEDULE_MOST_IN_ROUND_ROBIN - 1) / 2,
	SCHEDULE_MOST_DECIDERS = 3, /* sudden-death games */
};

/* In order of round. A knock-out's last match is its final. An arena has none. */
struct schedule {
	struct match matches[SCHEDULE_MOST_MATCHES];
	uint16_t count;
};

/* `seeds` are two or more entrants, the strongest first, who get any byes. */
void schedule_make(struct schedule *schedule, enum system system, const uint16_t *seeds,
                   size_t count);

enum step { STEP_GAME, STEP_DECIDER, STEP_LOT, STEP_OVER };

/* What comes next in a match of `games` games, which may then have up to `deciders` more. */
enum step schedule_step(enum system system, const struct match *match, unsigned games,
                        unsigned deciders);

/* Ends a match. In a knock-out, its side `winner` goes on, unless neither does. */
void schedule_decide(struct schedule *schedule, enum system system, size_t index,
                     enum decision decision, unsigned winner);

/* Returns the open match whose winner will take that side of a knock-out's match, or NULL. */
const struct match *schedule_feeder(const struct schedule *schedule, const struct match *match,
                                    unsigned side);

bool schedule_is_over(const struct schedule *schedule);

#endif
