/* The network in floating point, and its training by Adam. */
#ifndef TRAIN_LEARNER_H
#define TRAIN_LEARNER_H

#include "train/selfplay.h"

/* Laid out as `struct network` is, so that either can be taken as one list of numbers. */
union weights {
	struct {
		float wide[INPUT_COUNT][NETWORK_WIDE];
		float wide_bias[NETWORK_WIDE];
		float narrow[NETWORK_NARROW][NETWORK_WIDE];
		float narrow_bias[NETWORK_NARROW];
		float out[2][NETWORK_NARROW];
		float out_bias[NETWORK_NARROW];
	};
	float all[sizeof(struct network) / sizeof(int16_t)];
};

/* Plain data, so that a checkpoint is a copy of it. */
struct learner {
	union weights weights, gradient, momentum, variance;
	union weights average; /* of the recent weights, which is steadier, and is what plays */
	uint64_t steps;
};

/* Either starts one that is all zeros: from random weights, or from trained ones. */
void learner_begin(struct learner *learner, struct rng *rng);
void learner_import(struct learner *learner, const struct network *network);

/* Takes one step, on a random batch of the samples. Returns its mean squared error. */
float learner_step(struct learner *learner, const struct sample *samples, size_t count, float rate,
                   struct rng *rng);

void learner_export(const struct learner *learner, struct network *network);

#endif
