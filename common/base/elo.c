#include "common/base/elo.h"

#include <math.h>

/*
 * Wilson's interval, which stays honest when one side wins everything. Draws make results vary
 * less, and so count as more games.
 */
struct elo_estimate
elo_score(struct elo_record record)
{
	const double z_squared = 1.96 * 1.96;
	const double games = (double)record.won + record.drawn + record.lost;
	const double score = (record.won + record.drawn / 2.0) / games;
	const double widest = score * (1 - score);
	const double variance = widest - record.drawn / (4 * (games + 1));
	const double weight = z_squared / games * (widest > 0 ? variance / widest : 1);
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
