/* Pairing those who wait, in a queue or an arena. */
#ifndef TOURNAMENT_PAIRING_H
#define TOURNAMENT_PAIRING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
	PAIRING_FIRST_REACH = 150,    /* how far apart two strengths may be at first... */
	PAIRING_REACH_A_SECOND = 100, /* ...and how that grows */
	PAIRING_PATIENCE_MS = 5000,   /* after which anyone will do, even the last opponent */
};

struct seeker {
	int64_t id, last_opponent;
	int64_t waited_ms;
	int strength;
};

struct pair {
	int64_t ids[2];
};

/*
 * Makes up to `most` pairs, and returns how many. Whoever has waited longest gets the nearest
 * opponent. If they are `alone`, with no one else to wait for, all are paired who can be.
 * Leaves `seekers` in no useful state.
 */
size_t pairing_make(struct seeker *seekers, size_t count, bool alone, struct pair *pairs,
                    size_t most);

#endif
