/* Exact comments on the moves of a game, for boards that can be solved. */
#ifndef GAME_COACH_H
#define GAME_COACH_H

#include "server/game/game.h"

/* What best play from here gives the mover. A full board is valued as a draw. */
enum prospect { PROSPECT_LOSS, PROSPECT_DRAW, PROSPECT_WIN };

struct verdict {
	unsigned move; /* from 1 */
	enum side side;
	unsigned cell, best_cell;
	enum prospect played, best; /* the move was a mistake if they differ */
};

bool coach_can_review(const struct game *game);

/* Judges move number `move`, from 1 to `game->moves`. */
struct verdict coach_judge(const struct game *game, unsigned move);

/* Finds the last mistake, which is the one that decided the game. False if play was perfect. */
bool coach_turning_point(const struct game *game, struct verdict *verdict);

#endif
