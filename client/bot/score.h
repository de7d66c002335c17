/* What a run's games add up to, for each pair of entrants and for each program. */
#ifndef BOT_SCORE_H
#define BOT_SCORE_H

#include "client/bot/entrants.h"
#include "common/base/elo.h"
#include "common/wire/record.h"

/* A game that is to be played. */
struct fixture {
	int number;           /* in the run, from 1; or 0 if there is no game */
	unsigned round;       /* among the games of these two, from 0 */
	unsigned entrants[2]; /* the lower first. The second may stand for the computer, or a
	                         person. */
};

/* One that has been. */
struct played {
	struct fixture fixture;
	struct record record;
	Mark own; /* the mark of the fixture's first entrant */
	Ending ending;
};

/* How a program has behaved. The times are in microseconds. */
struct conduct {
	unsigned forfeits, openings_left;
	unsigned faults_told; /* their Endings, as bits */
	unsigned moves;       /* apart from its first in each game, which includes its start */
	int64_t time, longest, longest_first;
};

/* Set `count`, which is 2 or more, and leave the rest as zeros. */
struct score {
	unsigned count;
	struct elo_record records[ENTRANTS_MOST * ENTRANTS_MOST]; /* as ratings_fit() has them */
	struct elo_record total, when_first, when_second; /* of the first entrant in each game */
	unsigned both_lost;         /* The records have these as draws, since neither did better. */
	unsigned repeated_forfeits; /* among the repeats */
	struct conduct conduct[ENTRANTS_MOST];
	void *games; /* a tree of the distinct ones */
};

/* What the fixture's first entrant got: 2 for a win, and 1 if neither won. */
unsigned score_halves(const struct played *game);

/* Returns whether the game was an earlier one over again. */
bool score_add(struct score *score, const struct played *game);
void score_time_move(struct conduct *conduct, int64_t microseconds, bool is_first);

/* Whether that entrant's program has ever made a legal move. */
static inline bool
score_has_moved(const struct score *score, unsigned entrant)
{
	return score->conduct[entrant].longest_first > 0;
}

/* What one entrant has done against all the others. */
struct elo_record score_of(const struct score *score, unsigned entrant);
void score_clear(struct score *score);

#endif
