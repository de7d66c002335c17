/* Forced wins of a known length, under the draw rule. The search's proofs have no length. */
#ifndef ULTIMATE_SOLVER_H
#define ULTIMATE_SOLVER_H

#include "server/game/ultimate/rules.h"

/*
 * The fewest of their own moves in which the side to move wins whatever the other does, or 0 if
 * that is more than `most`. The positions that it looks at are added to `*work`.
 */
unsigned solver_shortest_win(const struct ultimate *game, unsigned most, uint64_t *work);

/* Whether the side that has just moved has won, or wins by force within that many more of their
 * moves. */
bool solver_has_won_within(const struct ultimate *game, unsigned moves, uint64_t *work);

#endif
