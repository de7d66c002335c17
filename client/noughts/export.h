/* noughts --export: a player's games, to standard output. */
#ifndef NOUGHTS_EXPORT_H
#define NOUGHTS_EXPORT_H

#include "client/noughts/options.h"

/* Returns the exit status. */
int export_run(const struct options *options);

#endif
