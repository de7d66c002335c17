/* What the result of a match says about two players. */
#ifndef BASE_ELO_H
#define BASE_ELO_H

#define ELO_Z 1.96 /* the deviations on each side of a 95% interval */

struct elo_record {
	unsigned won, drawn, lost;
	unsigned repeats; /* those that were an earlier game over again, and so no evidence */
};

static inline unsigned
elo_games(struct elo_record record)
{
	return record.won + record.drawn + record.lost;
}

/* With its 95% interval. */
struct elo_estimate {
	double low, middle, high;
};

/* The share of the points, from 0 to 1, for a record of at least one game. */
struct elo_estimate elo_score(struct elo_record record);

/* The difference in Elo that gives that share. It is infinite for 0 and 1. */
double elo_difference(double score);

/* The share that such a difference gives. */
double elo_expected(double difference);

#endif
