/* What a tournament's pairings and standings are worked out from. Plain data, which is stored. */
#ifndef TOURNAMENT_RECORDS_H
#define TOURNAMENT_RECORDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The values of these two are stored: only add to their ends. */
enum system { SYSTEM_ROUND_ROBIN, SYSTEM_KNOCK_OUT, SYSTEM_ARENA, SYSTEM_COUNT };
enum decision {
	DECISION_OPEN,
	DECISION_PLAYED,
	DECISION_LOT,
	DECISION_BYE,      /* There was no opponent. */
	DECISION_WALKOVER, /* The opponent left, or was absent at the end. */
	DECISION_NEITHER,  /* Both are out, or no one reached it. */
};

/* Entrants are known by their numbers, from 0. Points are counted in halves. */
enum { NO_ENTRANT = UINT16_MAX, HALVES_FOR_A_WIN = 2 };

/* A win may be by forfeit. A missed game is one that was lost so. */
struct score {
	uint32_t halves, wins, draws, losses, missed;
};

/* The games between two entrants. The first side starts the first game, and then they alternate. */
struct match {
	uint32_t over;      /* the games that are, as bits from 0 */
	uint32_t missed[2]; /* and those of them that each side forfeited */
	uint16_t sides[2];  /* NO_ENTRANT until it is known, or for a bye */
	uint8_t halves[2];
	uint8_t round; /* from 0 */
	uint8_t games; /* how many are over */
	uint8_t decision;
	uint8_t winner;     /* of a knock-out match that has one: 0 or 1 */
	uint8_t padding[2]; /* It has a name so that it is zero, since matches are compared whole.
	                     */
};

static inline bool
match_has(const struct match *match, unsigned entrant)
{
	return match->sides[0] == entrant || match->sides[1] == entrant;
}

static inline unsigned
match_opponent(const struct match *match, unsigned entrant)
{
	return match->sides[match->sides[0] == entrant];
}

/* Whom a knock-out's match has sent on, or NO_ENTRANT. */
static inline unsigned
match_victor(const struct match *match)
{
	return match->decision == DECISION_OPEN || match->decision == DECISION_NEITHER
	               ? NO_ENTRANT
	               : match->sides[match->winner];
}

/* From 0. It is the first that is not over, which may be one that has been given back. */
static inline unsigned
match_next_game(const struct match *match)
{
	return (unsigned)__builtin_ctzll(~(uint64_t)match->over);
}

#endif
