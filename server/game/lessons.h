/* Learn Ultimate: a few positions from one game, each of which teaches a rule by one move. */
#ifndef GAME_LESSONS_H
#define GAME_LESSONS_H

#include "server/game/game.h"

enum { LESSON_COUNT = 6 };

struct lesson {
	const char *task;          /* a few words */
	const char *rule;          /* what it teaches */
	const char *done, *undone; /* what is said after a right move, and after a wrong one */
	unsigned moves;            /* of the game, before it */
	bool (*is_done)(const struct position *before, unsigned cell);
};

/* Lessons are numbered from 1. */
const struct lesson *lesson_numbered(unsigned number);

/* Sets `game` to where that lesson begins, with X to move. */
void lesson_set_up(unsigned number, struct game *game);

#endif
