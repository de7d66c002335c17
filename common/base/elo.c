#include "common/base/elo.h"

#include <math.h>

/*
 * Wilson's interval, which stays honest when one side wins everything. Draws make results vary
 * less, and so count as more games.
 */
struct elo_estimate
elo_score(struct elo_record record)
{
	const double games = elo_games(record);
	const double distinct = games - record.repeats;
	const double score = (record.won + record.drawn / 2.0) / games;
	const double widest = score * (1 - score);
	const double variance = widest - record.drawn / games * distinct / (4 * (distinct + 1));
	const double weight = ELO_Z * ELO_Z / distinct * (widest > 0 ? variance / widest : 1);
	const double centre = (score + weight / 2) / (1 + weight);
	const double margin = sqrt(weight * widest + weight * weight / 4) / (1 + weight);

	return (struct elo_estimate){ record.lost == games ? 0 : centre - margin, score,
		                      record.won == games ? 1 : centre + margin };
}

double
elo_difference(double score)
{
	return 400 * log10(score / (1 - score));
}

double
elo_expected(double difference)
{
	return 1 / (1 + pow(10, -difference / 400));
}
