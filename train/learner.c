#include "train/learner.h"

#include <string.h>

#include "common/base/memory.h"

enum { BATCH = 1024, SYMMETRIES = 8 };

static const float largest_weight = 4; /* so that no sum of the integer network overflows */

void
learner_begin(struct learner *learner, struct rng *rng)
{
	union weights *weights = &learner->weights;

	for (size_t i = 0; i < COUNT_OF(weights->all); i++)
		weights->all[i] = 0.1F * rng_spread(rng);
	for (size_t i = 0; i < NETWORK_WIDE; i++)
		weights->wide_bias[i] = 0.2F;
	for (size_t unit = 0; unit < NETWORK_NARROW; unit++)
		weights->narrow_bias[unit] = 0.5F;
	learner->average = *weights;
}

static float
activate(float sum)
{
	return sum < 0 ? 0 : sum > 1 ? 1 : sum;
}

static bool
passes_gradient(float active)
{
	return active > 0 && active < 1;
}

static void
add_scaled(float *restrict to, const float *restrict from, float scale)
{
	for (size_t i = 0; i < NETWORK_WIDE; i++)
		to[i] += scale * from[i];
}

/* What one position makes of each layer. */
struct trace {
	uint16_t inputs[INPUT_COUNT];
	size_t input_count;
	bool rule;
	float wide[NETWORK_WIDE], narrow[NETWORK_NARROW], out;
};

static void
list_inputs(const struct ultimate *game, struct trace *trace)
{
	struct inputs inputs = inputs_of_marks(game, game->turn);

	inputs_add_sending(&inputs, game);
	trace->rule = game->most_parts_win;
	trace->input_count = 0;
	for (unsigned part = 0; part < GRID_CELLS; part++)
		for (uint64_t bits = inputs.parts[part]; bits; bits &= bits - 1)
			trace->inputs[trace->input_count++] =
				(uint16_t)(part * INPUTS_IN_A_PART +
			                   (unsigned)__builtin_ctzll(bits));
}

static void
go_forward(const union weights *weights, struct trace *trace)
{
	memcpy(trace->wide, weights->wide_bias, sizeof trace->wide);
	for (size_t i = 0; i < trace->input_count; i++)
		add_scaled(trace->wide, weights->wide[trace->inputs[i]], 1);
	for (size_t i = 0; i < NETWORK_WIDE; i++)
		trace->wide[i] = activate(trace->wide[i]);
	trace->out = weights->out_bias[trace->rule];
	for (size_t unit = 0; unit < NETWORK_NARROW; unit++) {
		float sum = weights->narrow_bias[unit];

		for (size_t i = 0; i < NETWORK_WIDE; i++)
			sum += trace->wide[i] * weights->narrow[unit][i];
		trace->narrow[unit] = activate(sum);
		trace->out += trace->narrow[unit] * weights->out[trace->rule][unit];
	}
}

static void
go_back(const union weights *weights, const struct trace *trace, float slope,
        union weights *gradient)
{
	float wide[NETWORK_WIDE] = { 0 };

	gradient->out_bias[trace->rule] += slope;
	for (size_t unit = 0; unit < NETWORK_NARROW; unit++) {
		const float own = slope * weights->out[trace->rule][unit];

		gradient->out[trace->rule][unit] += slope * trace->narrow[unit];
		if (!passes_gradient(trace->narrow[unit]))
			continue;
		gradient->narrow_bias[unit] += own;
		add_scaled(gradient->narrow[unit], trace->wide, own);
		add_scaled(wide, weights->narrow[unit], own);
	}
	for (size_t i = 0; i < NETWORK_WIDE; i++)
		wide[i] = passes_gradient(trace->wide[i]) ? wide[i] : 0;
	add_scaled(gradient->wide_bias, wide, 1);
	for (size_t i = 0; i < trace->input_count; i++)
		add_scaled(gradient->wide[trace->inputs[i]], wide, 1);
}

static void
descend(struct learner *learner, float rate)
{
	const float steps = (float)++learner->steps;
	const float size = rate * sqrtf(1 - powf(0.999F, steps)) / (1 - powf(0.9F, steps));

	for (size_t i = 0; i < COUNT_OF(learner->weights.all); i++) {
		const float slope = learner->gradient.all[i];
		float *weight = &learner->weights.all[i];

		learner->momentum.all[i] += 0.1F * (slope - learner->momentum.all[i]);
		learner->variance.all[i] += 0.001F * (slope * slope - learner->variance.all[i]);
		*weight -= size * learner->momentum.all[i] /
		                   (sqrtf(learner->variance.all[i]) + 1e-5F) +
		           0.01F * rate * *weight;
		*weight = fminf(fmaxf(*weight, -largest_weight), largest_weight);
		learner->average.all[i] += 0.005F * (*weight - learner->average.all[i]);
		learner->gradient.all[i] = 0;
	}
}

float
learner_step(struct learner *learner, const struct sample *samples, size_t count, float rate,
             struct rng *rng)
{
	float squares = 0;

	for (size_t i = 0; i < BATCH; i++) {
		const struct sample *sample = &samples[rng_below(rng, (unsigned)count)];
		const struct ultimate game =
			selfplay_turn(&sample->game, rng_below(rng, SYMMETRIES));
		struct trace trace;

		list_inputs(&game, &trace);
		go_forward(&learner->weights, &trace);

		const float error = network_squash(trace.out) - sample->value;

		/* Less flat at the ends than the squash's own slope, so that a sure mistake is
		 * mended. */
		go_back(&learner->weights, &trace, error / sqrtf(1 + trace.out * trace.out),
		        &learner->gradient);
		squares += error * error;
	}
	descend(learner, rate);
	return squares / BATCH;
}

void
learner_export(const struct learner *learner, struct network *network)
{
	for (size_t i = 0; i < COUNT_OF(learner->average.all); i++) {
		const int16_t weight = (int16_t)lrintf(learner->average.all[i] * NETWORK_ONE);

		memcpy((char *)network + i * sizeof weight, &weight, sizeof weight);
	}
}

void
learner_import(struct learner *learner, const struct network *network)
{
	for (size_t i = 0; i < COUNT_OF(learner->weights.all); i++) {
		int16_t weight;

		memcpy(&weight, (const char *)network + i * sizeof weight, sizeof weight);
		learner->weights.all[i] = (float)weight / NETWORK_ONE;
	}
	learner->average = learner->weights;
}
