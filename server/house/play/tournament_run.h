/* Running tournaments: starting them, calling their games, and ending them. */
#ifndef PLAY_TOURNAMENT_RUN_H
#define PLAY_TOURNAMENT_RUN_H

#include "server/house/state/tournament.h"

/* Starts a tournament that has at least two entrants. */
void tournament_start(struct house *house, struct tournament *tournament);

/* Ends a tournament early, or calls it off. Its games in play become void. */
void tournament_stop(struct house *house, struct tournament *tournament);

/* Begins some of the games that are due, before the commit. */
void tournament_run(struct house *house);

#endif
