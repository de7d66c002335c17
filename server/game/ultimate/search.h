/* The Ultimate player: Monte Carlo tree search that also proves wins, losses and draws. */
#ifndef ULTIMATE_SEARCH_H
#define ULTIMATE_SEARCH_H

#include "server/game/ultimate/rules.h"

/*
 * Returns a legal cell of an open game, after `playouts` playouts, or sooner if the result is
 * proved or time is up. Holds at most 24 MB meanwhile. Safe on any thread.
 */
unsigned search_best(const struct ultimate *game, unsigned playouts, struct effort *effort);

#endif
