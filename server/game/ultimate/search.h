/* The Ultimate player: a tree search, guided by the network, that also proves wins, losses and
 * draws. */
#ifndef ULTIMATE_SEARCH_H
#define ULTIMATE_SEARCH_H

#include "server/game/ultimate/network.h"

struct search_plan {
	const struct network *network;
	unsigned nodes; /* the positions that it may look at, past those after the first move; going
	                   back over them counts too */
	float blur;     /* how far, at most, it misjudges each */
	float slack;    /* It picks at random among the moves that seem no more than this below the
	                   best. */
};

/*
 * Searches an open game. The same plan and seed give the same findings, unless it is cancelled.
 * Holds 16 bytes for each node meanwhile. Safe on any thread.
 */
void search_run(const struct ultimate *game, struct search_plan plan, struct effort *effort,
                struct findings *findings);

#endif
