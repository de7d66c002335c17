#include "server/game/glicko.h"

#include <math.h>

static const double scale = 173.7178; /* rating points in one unit of the system's own scale */
static const double tau = 0.5;        /* how fast volatility may change */
static const double tolerance = 1e-6;
static const double sure_deviation = 110;

const struct glicko glicko_newcomer = { .rating = 1500, .deviation = 350, .volatility = 0.06 };

/* One period's games, summed up. The system calls these phi squared, v and delta. */
struct period {
	double uncertainty, variance, improvement;
	double log_volatility; /* ln(sigma squared), before the period */
};

/* Zero where `x` is the new log_volatility. */
static double
imbalance(const struct period *period, double x)
{
	const double spread = period->uncertainty + period->variance + exp(x);
	const double surprise = period->improvement * period->improvement - spread;

	return exp(x) * surprise / (2 * spread * spread) -
	       (x - period->log_volatility) / (tau * tau);
}

/* Finds that zero by the Illinois method. */
static double
next_volatility(const struct period *period)
{
	const double excess =
		period->improvement * period->improvement - period->uncertainty - period->variance;
	double a = period->log_volatility;
	double b = excess > 0 ? log(excess) : a - tau;

	while (excess <= 0 && imbalance(period, b) < 0)
		b -= tau;

	double at_a = imbalance(period, a);
	double at_b = imbalance(period, b);

	while (fabs(b - a) > tolerance) {
		const double c = a + (a - b) * at_a / (at_b - at_a);
		const double at_c = imbalance(period, c);

		if (at_c * at_b <= 0) {
			a = b;
			at_a = at_b;
		} else {
			at_a /= 2;
		}
		b = c;
		at_b = at_c;
	}
	return exp(a / 2);
}

struct glicko
glicko_rate(struct glicko player, const struct glicko_game *games, size_t count)
{
	double information = 0;
	double gain = 0;

	for (size_t i = 0; i < count; i++) {
		const struct glicko opponent = games[i].opponent;
		const double weight = 1 / sqrt(1 + 3 * pow(opponent.deviation / scale / M_PI, 2));
		const double expected =
			1 / (1 + exp(-weight * (player.rating - opponent.rating) / scale));

		information += weight * weight * expected * (1 - expected);
		gain += weight * (games[i].score - expected);
	}

	const struct period period = {
		.uncertainty = pow(player.deviation / scale, 2),
		.variance = 1 / information,
		.improvement = gain / information,
		.log_volatility = 2 * log(player.volatility),
	};
	const double volatility = next_volatility(&period);
	const double uncertainty =
		1 / (1 / (period.uncertainty + volatility * volatility) + information);

	return (struct glicko){
		.rating = player.rating + scale * uncertainty * gain,
		.deviation = scale * sqrt(uncertainty),
		.volatility = volatility,
	};
}

struct glicko
glicko_rest(struct glicko player, double periods)
{
	const double drift = scale * player.volatility * sqrt(fmax(periods, 0));

	player.deviation = fmin(hypot(player.deviation, drift), glicko_newcomer.deviation);
	return player;
}

bool
glicko_is_provisional(struct glicko player)
{
	return player.deviation > sure_deviation;
}

double
glicko_periods_while_sure(struct glicko player)
{
	return (pow(sure_deviation, 2) - pow(player.deviation, 2)) /
	       pow(scale * player.volatility, 2);
}
