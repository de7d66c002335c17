/* The built-in puzzles. They are numbered from 1, and a number never changes its meaning. */
#ifndef GAME_PUZZLE_LIST_H
#define GAME_PUZZLE_LIST_H

#include <stddef.h>

#include "server/game/puzzle.h"

/* The build makes these from puzzles.txt. Each line is the length of the win, a space, and the
 * moves. */
extern const unsigned puzzle_count;
extern const char *const puzzle_lines[];

/* How many moves its player has. It is 0 if there is no such puzzle. */
unsigned puzzle_length(unsigned number);

/* Sets `game` to where a puzzle that exists begins. */
void puzzle_set_up(unsigned number, struct game *game);

/* The puzzle for that day, counted from 1970, which is the same in every release. */
unsigned puzzle_of_day(int64_t day);

/* The first of that length, or else of the nearest, that is not in `had`, which is sorted. It is 0
 * if all are. */
unsigned puzzle_deal(unsigned length, const int64_t *had, size_t count);

#endif
