/* Games of the network against itself, as positions with what each turned out to be worth. */
#ifndef TRAIN_SELFPLAY_H
#define TRAIN_SELFPLAY_H

#include <stddef.h>

#include "server/game/ultimate/network.h"

struct sample {
	struct ultimate game;
	float value; /* to the player to move */
};

/* Plays one game, under either rule, which `seed` decides wholly. Returns how many samples it gave.
 */
size_t selfplay_game(const struct network *network, unsigned nodes, uint64_t seed,
                     struct sample samples[BOARD_MOST_CELLS]);

/* The position as one of the eight symmetries of a square, from 0, shows it. */
struct ultimate selfplay_turn(const struct ultimate *game, unsigned symmetry);

#endif
