/* The classic 3x3 board, and its three computer players. */
#ifndef GAME_CLASSIC_H
#define GAME_CLASSIC_H

#include "server/game/core/board.h"

extern const struct board classic_board;

#endif
