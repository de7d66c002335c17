/* The yardstick: Monte Carlo tree search with random playouts, which also proves endgames. */
#ifndef STRENGTH_PLAYOUTS_H
#define STRENGTH_PLAYOUTS_H

#include "server/game/ultimate/rules.h"

/* Returns a legal cell of an open game, after `playouts` playouts, or sooner if the result is
 * proved or it is cancelled. */
unsigned playouts_best(const struct ultimate *game, unsigned playouts, struct effort *effort);

#endif
