/* Every kind of board. */
#ifndef GAME_BOARDS_H
#define GAME_BOARDS_H

#include "server/game/core/board.h"

/* A board's index is stored: only add to the end. The first is the default. */
enum { BOARD_COUNT = 2 };
extern const struct board *const boards[BOARD_COUNT];

/* The index of the board called `name`, or of the default board if there is none. */
unsigned board_named(const char *name);

#endif
