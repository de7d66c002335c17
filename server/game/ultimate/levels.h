/* How well the computer plays Ultimate: one scale of ratings, on which the named levels lie. */
#ifndef ULTIMATE_LEVELS_H
#define ULTIMATE_LEVELS_H

#include "server/game/core/board.h"

/* The ratings at which the scale was measured, from Easy's up. Returns 0 past the last. */
int levels_rung(unsigned index);

/* `skill` is any but SKILL_RIVAL. */
int levels_rating_of(enum skill skill);

/* The nearest rating to that which the computer can play at. */
int levels_nearest(int rating);

/* Picks a legal cell in an open position, as a player of about that rating would. */
unsigned levels_choose(const struct position *position, int rating, struct effort *effort);

#endif
