/* A player's rating against the computer, which Rival plays at. */
#ifndef GAME_RIVAL_H
#define GAME_RIVAL_H

#include "server/game/core/board.h"

struct rival {
	int rating;
	int step;      /* what a win against an equal would gain */
	int direction; /* of the last change: 1, -1, or 0 before the first */
};

/* For a player who has been playing at that level, which is not SKILL_RIVAL. */
struct rival rival_begin(enum skill skill);

/* After a game against Rival at that strength, in which the player scored 0, 1 or 2 halves. */
struct rival rival_follow(struct rival before, int strength, unsigned halves);

#endif
