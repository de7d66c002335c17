/* The evaluation network, in integers, so that every processor gives the same answer. */
#ifndef ULTIMATE_NETWORK_H
#define ULTIMATE_NETWORK_H

#include <math.h>
#include <stdalign.h>

#include "server/game/ultimate/inputs.h"

/* Weights and activations are in units of 1 / NETWORK_ONE, and activations are held from 0 to 1. */
enum {
	NETWORK_WIDE = 256,
	NETWORK_NARROW = 16,
	NETWORK_SHIFT = 10,
	NETWORK_ONE = 1 << NETWORK_SHIFT
};

/* The file of weights is these numbers in this order, each with its low byte first. */
struct network {
	alignas(32) int16_t wide[INPUT_COUNT][NETWORK_WIDE];
	int16_t wide_bias[NETWORK_WIDE];
	int16_t narrow[NETWORK_NARROW][NETWORK_WIDE];
	int16_t narrow_bias[NETWORK_NARROW];
	int16_t out[2][NETWORK_NARROW];   /* for the draw rule, and for most boards */
	int16_t out_bias[NETWORK_NARROW]; /* likewise, and then padding */
};

/* Made from weights.bin by the build. */
extern const struct network network_trained;

/* The first layer's sums for some inputs. Those for a like position are quickly made from them. */
struct sums {
	alignas(32) int16_t wide[NETWORK_WIDE];
	struct inputs inputs;
};

/* The two ways to do the arithmetic. */
struct kernel {
	/* Sets `to`, which may be `from`, to the sums for `inputs`. */
	void (*update)(const struct network *network, const struct sums *from,
	               const struct inputs *inputs, struct sums *to);
	/* Sets each of the second layer's sums, without its bias. */
	void (*narrow)(const struct network *network, const struct sums *sums,
	               int32_t narrow[NETWORK_NARROW]);
};

extern const struct kernel kernel_portable;

/* AVX2, if this processor has it. */
const struct kernel *kernel_fastest(void);

/* The sums for no inputs at all. */
void network_clear(const struct network *network, struct sums *sums);

/* The worth of the position to the player to move: from -1, a sure loss, to 1. */
float network_value(const struct network *network, const struct kernel *kernel,
                    const struct sums *sums, bool most_parts_win);

static inline float
network_squash(float sum)
{
	return sum / sqrtf(1 + sum * sum);
}

#endif
