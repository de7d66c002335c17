#include "server/game/ultimate/network.h"

#include <string.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

/* The rows of weights that take the sums from one set of inputs to another. */
struct changes {
	const int16_t *rows[2][INPUT_COUNT]; /* those to take away, and those to add */
	size_t counts[2];
};

static inline void
list_changes(const struct network *network, const struct inputs *from, const struct inputs *to,
             struct changes *changes)
{
	size_t gone = 0;
	size_t come = 0;

	for (size_t part = 0; part < GRID_CELLS; part++) {
		const int16_t(*rows)[NETWORK_WIDE] = &network->wide[part * INPUTS_IN_A_PART];

		for (uint64_t bits = from->parts[part] & ~to->parts[part]; bits; bits &= bits - 1)
			changes->rows[0][gone++] = rows[__builtin_ctzll(bits)];
		for (uint64_t bits = to->parts[part] & ~from->parts[part]; bits; bits &= bits - 1)
			changes->rows[1][come++] = rows[__builtin_ctzll(bits)];
	}
	changes->counts[0] = gone;
	changes->counts[1] = come;
}

static inline int32_t
activate(int32_t sum)
{
	return sum < 0 ? 0 : sum > NETWORK_ONE ? NETWORK_ONE : sum;
}

static void
update_portably(const struct network *network, const struct sums *from, const struct inputs *inputs,
                struct sums *to)
{
	struct sums sums = *from;
	struct changes changes;

	list_changes(network, &from->inputs, inputs, &changes);
	for (size_t row = 0; row < changes.counts[0]; row++)
		for (size_t i = 0; i < NETWORK_WIDE; i++)
			sums.wide[i] = (int16_t)(sums.wide[i] - changes.rows[0][row][i]);
	for (size_t row = 0; row < changes.counts[1]; row++)
		for (size_t i = 0; i < NETWORK_WIDE; i++)
			sums.wide[i] = (int16_t)(sums.wide[i] + changes.rows[1][row][i]);
	sums.inputs = *inputs;
	*to = sums;
}

static void
narrow_portably(const struct network *network, const struct sums *sums,
                int32_t narrow[NETWORK_NARROW])
{
	int16_t active[NETWORK_WIDE];

	for (size_t i = 0; i < NETWORK_WIDE; i++)
		active[i] = (int16_t)activate(sums->wide[i]);
	for (size_t unit = 0; unit < NETWORK_NARROW; unit++) {
		int32_t sum = 0;

		for (size_t i = 0; i < NETWORK_WIDE; i++)
			sum += active[i] * network->narrow[unit][i];
		narrow[unit] = sum;
	}
}

const struct kernel kernel_portable = { update_portably, narrow_portably };

#ifdef __x86_64__

enum { LANES = 16, AT_ONCE = 8 /* registers, of the 16 that there are */ };

#define EACH_REGISTER(i) _Pragma("GCC unroll 8") for (size_t i = 0; (i) < AT_ONCE; (i)++)

static inline __attribute__((target("avx2"))) __m256i
load(const int16_t *numbers, size_t index)
{
	return _mm256_load_si256((const void *)(numbers + index * LANES));
}

static __attribute__((target("avx2"))) void
update_by_avx2(const struct network *network, const struct sums *from, const struct inputs *inputs,
               struct sums *to)
{
	struct changes changes;

	list_changes(network, &from->inputs, inputs, &changes);
	for (size_t first = 0; first < NETWORK_WIDE / LANES; first += AT_ONCE) {
		__m256i sums[AT_ONCE];

		EACH_REGISTER(i)
			sums[i] = load(from->wide, first + i);
		for (size_t row = 0; row < changes.counts[0]; row++)
			EACH_REGISTER(i)
				sums[i] = _mm256_sub_epi16(sums[i],
				                           load(changes.rows[0][row], first + i));
		for (size_t row = 0; row < changes.counts[1]; row++)
			EACH_REGISTER(i)
				sums[i] = _mm256_add_epi16(sums[i],
				                           load(changes.rows[1][row], first + i));
		EACH_REGISTER(i)
			_mm256_store_si256((void *)(to->wide + (first + i) * LANES), sums[i]);
	}
	to->inputs = *inputs;
}

/* The total of each of eight registers, in one. */
static inline __attribute__((target("avx2"))) __m256i
add_across(const __m256i sums[AT_ONCE])
{
	const __m256i low = _mm256_hadd_epi32(_mm256_hadd_epi32(sums[0], sums[1]),
	                                      _mm256_hadd_epi32(sums[2], sums[3]));
	const __m256i high = _mm256_hadd_epi32(_mm256_hadd_epi32(sums[4], sums[5]),
	                                       _mm256_hadd_epi32(sums[6], sums[7]));

	return _mm256_add_epi32(_mm256_permute2x128_si256(low, high, 0x20),
	                        _mm256_permute2x128_si256(low, high, 0x31));
}

static __attribute__((target("avx2"))) void
narrow_by_avx2(const struct network *network, const struct sums *sums,
               int32_t narrow[NETWORK_NARROW])
{
	for (size_t first = 0; first < NETWORK_NARROW; first += AT_ONCE) {
		__m256i totals[AT_ONCE];

		EACH_REGISTER(i)
			totals[i] = _mm256_setzero_si256();
		for (size_t index = 0; index < NETWORK_WIDE / LANES; index++) {
			const __m256i active = _mm256_min_epi16(
				_mm256_max_epi16(load(sums->wide, index), _mm256_setzero_si256()),
				_mm256_set1_epi16(NETWORK_ONE));

			EACH_REGISTER(i)
				totals[i] = _mm256_add_epi32(
					totals[i],
					_mm256_madd_epi16(active,
				                          load(network->narrow[first + i], index)));
		}
		_mm256_storeu_si256((void *)&narrow[first], add_across(totals));
	}
}

#endif

const struct kernel *
kernel_fastest(void)
{
#ifdef __x86_64__
	static const struct kernel avx2 = { update_by_avx2, narrow_by_avx2 };

	if (__builtin_cpu_supports("avx2"))
		return &avx2;
#endif
	return &kernel_portable;
}

void
network_clear(const struct network *network, struct sums *sums)
{
	memcpy(sums->wide, network->wide_bias, sizeof sums->wide);
	sums->inputs = (struct inputs){ 0 };
}

float
network_value(const struct network *network, const struct kernel *kernel, const struct sums *sums,
              bool most_parts_win)
{
	int32_t narrow[NETWORK_NARROW];
	int32_t out = network->out_bias[most_parts_win] * NETWORK_ONE;

	kernel->narrow(network, sums, narrow);
	for (size_t unit = 0; unit < NETWORK_NARROW; unit++)
		out += activate((narrow[unit] >> NETWORK_SHIFT) + network->narrow_bias[unit]) *
		       network->out[most_parts_win][unit];
	return network_squash((float)out / NETWORK_ONE / NETWORK_ONE);
}
