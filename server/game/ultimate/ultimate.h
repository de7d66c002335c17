/* The Ultimate board, and its computer players. */
#ifndef ULTIMATE_ULTIMATE_H
#define ULTIMATE_ULTIMATE_H

#include "server/game/core/board.h"

extern const struct board ultimate_board;

#endif
