#include "client/bot/ratings.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

/* Strengths here are in natural logs of the odds. */
#define ELO_IN_A_UNIT (400 / M_LN10)

/* A prior, with a deviation of 600 Elo, keeps the rating of one who never wins finite. */
#define PRIOR (ELO_IN_A_UNIT * ELO_IN_A_UNIT / (600 * 600))

enum { NEWTON_STEPS = 40 };

struct fit {
	const struct elo_record *records;
	size_t count;
	double *strengths, *slopes;
	double *matrix; /* `count` by `count` */
};

/* Finds the slopes of the log of the likelihood, and its curvature as the matrix. */
static void
measure(const struct fit *fit, bool counts_repeats)
{
	const size_t count = fit->count;

	memset(fit->matrix, 0, count * count * sizeof *fit->matrix);
	for (size_t one = 0; one < count; one++) {
		fit->slopes[one] = -PRIOR * fit->strengths[one];
		fit->matrix[one * count + one] = PRIOR;
	}
	for (size_t one = 0; one < count; one++) {
		for (size_t other = one + 1; other < count; other++) {
			const struct elo_record record = fit->records[one * count + other];
			const unsigned games = elo_games(record);
			const double expected = elo_expected(
				(fit->strengths[one] - fit->strengths[other]) * ELO_IN_A_UNIT);
			const double surprise = record.won + record.drawn / 2.0 - games * expected;
			const double weight = (counts_repeats ? games : games - record.repeats) *
			                      expected * (1 - expected);

			fit->slopes[one] += surprise;
			fit->slopes[other] -= surprise;
			fit->matrix[one * count + one] += weight;
			fit->matrix[other * count + other] += weight;
			fit->matrix[one * count + other] = fit->matrix[other * count + one] =
				-weight;
		}
	}
}

/* This is Gauss-Jordan elimination, in place. The matrix is positive definite, so no pivot is 0. */
static void
invert(double *matrix, size_t count)
{
	for (size_t pivot = 0; pivot < count; pivot++) {
		double *own = matrix + pivot * count;
		const double scale = 1 / own[pivot];

		own[pivot] = 1;
		for (size_t column = 0; column < count; column++)
			own[column] *= scale;
		for (double *row = matrix; row < matrix + count * count; row += count) {
			const double factor = row[pivot];

			if (row == own)
				continue;
			row[pivot] = 0;
			for (size_t column = 0; column < count; column++)
				row[column] -= factor * own[column];
		}
	}
}

void
ratings_fit(const struct elo_record *records, size_t count, struct elo_estimate *ratings)
{
	double *numbers = must_alloc((2 + count) * count * sizeof *numbers);
	const struct fit fit = { records, count, numbers, numbers + count, numbers + 2 * count };

	for (int step = 0; step < NEWTON_STEPS; step++) {
		measure(&fit, true);
		invert(fit.matrix, count);
		for (size_t one = 0; one < count; one++)
			for (size_t other = 0; other < count; other++)
				fit.strengths[one] +=
					fit.matrix[one * count + other] * fit.slopes[other];
	}
	measure(&fit, false);
	invert(fit.matrix, count);
	for (size_t i = 0; i < count; i++) {
		/* What they all share of the prior's doubt is no doubt about their differences. */
		const double variance = fit.matrix[i * count + i] - 1 / (PRIOR * (double)count);
		const double margin = ELO_Z * sqrt(variance) * ELO_IN_A_UNIT;
		const double rating = fit.strengths[i] * ELO_IN_A_UNIT;

		ratings[i] = (struct elo_estimate){ rating - margin, rating, rating + margin };
	}
	free(numbers);
}
