/* What each kind of table allows. */
#ifndef STATE_MODE_H
#define STATE_MODE_H

#include <stdbool.h>
#include <stdint.h>

#include "noughts.pb-c.h"

enum { MODE_COUNT = MODE_EXPLORE + 1 };

struct mode {
	bool is_shared;       /* It seats two players. */
	bool is_live;         /* Both must be there, and one can claim a win from the other. */
	bool has_coach;       /* Its player can take hints and take moves back. */
	bool has_host;        /* X can set a clock, and let spectators in. */
	bool starts_at_once;  /* No one picks the rules, or who starts. */
	bool is_for_one_game; /* It has no restart or rematch, and closes soon after its game. */
	bool has_forfeits;    /* A game that is given up is lost, even before both have moved. */
	bool is_fleeting; /* Its games count for nothing, and it is not among its player's games. */
	bool has_own_names; /* Its seats are not named after their player. */
	bool is_listed;     /* If it allows spectators, they find it under "Watch a game". */
	int64_t idle_limit; /* It expires after this many ms without a pick. */
};

/* By the protocol's Mode. */
extern const struct mode modes[MODE_COUNT];

/* To the protocol, a slow table is an invite with a long clock. Its deadline is all that ends it.
 */
extern const struct mode mode_slow;

#endif
