/* Ratings, by Mark Glickman's Glicko-2 system. */
#ifndef GAME_GLICKO_H
#define GAME_GLICKO_H

#include <stdbool.h>
#include <stddef.h>

struct glicko {
	double rating, deviation, volatility;
};

struct glicko_game {
	struct glicko opponent;
	double score; /* 1, a half or 0 */
};

extern const struct glicko glicko_newcomer;

/* The rating after one period in which `count` games, at least one, were played. */
struct glicko glicko_rate(struct glicko player, const struct glicko_game *games, size_t count);

/* The rating after `periods` with no games: the same, but less sure. */
struct glicko glicko_rest(struct glicko player, double periods);

bool glicko_is_provisional(struct glicko player);

/* How many periods with no games would make it provisional. Below 0 if it is already. */
double glicko_periods_while_sure(struct glicko player);

#endif
