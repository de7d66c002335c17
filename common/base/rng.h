/* Seeded randomness for play. Never for secrets. */
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include <stdint.h>

struct rng {
	uint64_t state; /* any value is a good seed */
};

/* SplitMix64. */
static inline uint64_t
rng_next(struct rng *rng)
{
	uint64_t bits = rng->state += 0x9e3779b97f4a7c15U;

	bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
	bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
	return bits ^ (bits >> 31);
}

/* From 0 to `bound` - 1. */
static inline unsigned
rng_below(struct rng *rng, unsigned bound)
{
	return (unsigned)(((rng_next(rng) >> 32) * bound) >> 32);
}

/* From -1 to 1, and most often near 0. */
static inline float
rng_spread(struct rng *rng)
{
	const uint64_t bits = rng_next(rng);

	return ((float)(uint32_t)bits - (float)(bits >> 32)) / (float)UINT32_MAX;
}

#endif
