/* What a tournament's pairings and standings are worked out from. Plain data, which is stored. */
#ifndef TOURNAMENT_RECORDS_H
#define TOURNAMENT_RECORDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The values of these two are stored: only add to their ends. */
enum system { SYSTEM_ROUND_ROBIN, SYSTEM_KNOCK_OUT, SYSTEM_ARENA, SYSTEM_COUNT };
enum decision { DECISION_OPEN, DECISION_PLAYED, DECISION_LOT, DECISION_BYE };

/* Entrants are known by their numbers, from 0. Points are counted in halves. */
enum { NO_ENTRANT = UINT16_MAX, HALVES_FOR_A_WIN = 2 };

/* A win may be by forfeit. A missed game is one that was lost so. */
struct score {
	uint32_t halves, wins, draws, losses, missed;
};

/* The games between two entrants. The first side starts the first game, and then they alternate. */
struct match {
	uint16_t sides[2]; /* NO_ENTRANT until it is known, or for a bye */
	uint8_t halves[2];
	uint8_t round; /* from 0 */
	uint8_t games; /* that are over */
	uint8_t decision;
	uint8_t winner; /* of a knock-out match that has a decision: 0 or 1 */
};

#endif
