/* Calling the games of the tournaments that are running. */
#ifndef PLAY_TOURNAMENT_RUN_H
#define PLAY_TOURNAMENT_RUN_H

#include "server/house/state/tournament.h"

/* Begins some of the games that are due, before the commit. */
void tournament_run(struct house *house);

#endif
