/*
 * noughts-train FOLDER FIRST LAST: trains the Ultimate network by self-play up to generation LAST,
 * and leaves each generation's weights in FOLDER. It goes on from the checkpoint there. Without one
 * it starts from nothing if FIRST is 0, and otherwise takes the built-in weights as that
 * generation.
 */
#include <endian.h>
#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/log.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/base/ticks.h"
#include "train/learner.h"

enum {
	GAMES = 2000,          /* in a generation */
	STEPS = 1000,          /* of learning, after them, if the window is full */
	WINDOW = 3000000,      /* the most samples that are kept */
	WINDOW_GROWTH = 50000, /* about half of a generation's samples */
	FIRST_NODES = 300,
	MORE_NODES = 15, /* with each generation, since better judgement deserves a deeper look */
	MOST_NODES = 2000,
	CHECKPOINT_EVERY = 5,
	MOST_THREADS = 64,
};

/* All that a run needs in order to go on. */
struct checkpoint {
	struct learner learner;
	struct rng rng;
	unsigned generation;
	size_t count;
	struct sample samples[WINDOW]; /* the oldest first */
};

/* Each game has a place and a seed of its own, so the number of threads changes nothing. */
struct session {
	struct network network;
	unsigned generation;
	atomic_uint next_game;
	size_t counts[GAMES];
	struct sample samples[GAMES][BOARD_MOST_CELLS];
};

static void *
play_games(void *context)
{
	struct session *session = context;
	const unsigned nodes = FIRST_NODES + MORE_NODES * session->generation;

	for (unsigned game; (game = session->next_game++) < GAMES;)
		session->counts[game] = selfplay_game(
			&session->network, nodes < MOST_NODES ? nodes : MOST_NODES,
			(uint64_t)session->generation * GAMES + game, session->samples[game]);
	return NULL;
}

static void
play_generation(struct session *session)
{
	const long cores = sysconf(_SC_NPROCESSORS_ONLN);
	pthread_t threads[MOST_THREADS];
	long count = 0;

	session->next_game = 0;
	while (count + 1 < cores && count < MOST_THREADS &&
	       pthread_create(&threads[count], NULL, play_games, session) == 0)
		count++;
	play_games(session);
	while (count)
		pthread_join(threads[--count], NULL);
}

/* Early samples are poor, so there is room for only the newer half of all that there have been. */
static size_t
window_of(const struct checkpoint *run)
{
	const size_t grown = ((size_t)run->generation + 1) * WINDOW_GROWTH;

	return grown < WINDOW ? grown : WINDOW;
}

static void
keep_samples(struct checkpoint *run, const struct session *session)
{
	size_t fresh = 0;

	for (size_t game = 0; game < GAMES; game++)
		fresh += session->counts[game];

	const size_t room = window_of(run) > fresh ? window_of(run) - fresh : 0;
	const size_t kept = run->count < room ? run->count : room;

	memmove(run->samples, run->samples + run->count - kept, kept * sizeof *run->samples);
	run->count = kept;
	for (size_t game = 0; game < GAMES; game++)
		for (size_t i = 0; i < session->counts[game]; i++)
			run->samples[run->count++] = session->samples[game][i];
}

/* All or nothing. */
static bool
save(const char *name, const void *bytes, size_t size)
{
	FILE *file = fopen("draft", "we");
	const bool written = file && fwrite(bytes, size, 1, file) == 1;

	return (file && fclose(file) == 0 && written && rename("draft", name) == 0) ||
	       log_failure("cannot write %s: %s", name, strerror(errno));
}

static bool
save_weights(const struct network *network, unsigned generation)
{
	static uint16_t numbers[sizeof *network / sizeof(uint16_t)];
	char name[sizeof "4294967295.bin"];

	memcpy(numbers, network, sizeof numbers);
	for (size_t i = 0; i < COUNT_OF(numbers); i++)
		numbers[i] = htole16(numbers[i]);
	snprintf(name, sizeof name, "%u.bin", generation);
	return save(name, numbers, sizeof numbers);
}

static size_t
size_of(const struct checkpoint *run)
{
	return offsetof(struct checkpoint, samples) + run->count * sizeof *run->samples;
}

static bool
resume(struct checkpoint *run, unsigned first)
{
	FILE *file = fopen("checkpoint", "re");

	if (!file) {
		run->generation = first;
		if (first)
			learner_import(&run->learner, &network_trained);
		else
			learner_begin(&run->learner, &run->rng);
		return true;
	}

	const size_t size = fread(run, 1, sizeof *run, file);

	fclose(file);
	return size == size_of(run) ||
	       log_failure("the checkpoint is not from this trainer; remove it to begin again");
}

static bool
train_generation(struct checkpoint *run, struct session *session)
{
	const int64_t began = ticks_now();
	const float rate = 2e-3F / (1 + (float)run->generation / 30);
	float error = 0;

	session->generation = run->generation++;
	play_generation(session);
	keep_samples(run, session);

	/* While the window fills, as many steps would learn its few samples by heart. */
	const size_t steps = STEPS * run->count / window_of(run);

	for (size_t step = 0; step < steps; step++)
		error += learner_step(&run->learner, run->samples, run->count, rate, &run->rng) /
		         (float)steps;
	learner_export(&run->learner, &session->network);
	log_line("generation %u: %zu samples, error %.4f, %.1f s", run->generation, run->count,
	         error, (double)(ticks_now() - began) / 1000);
	return save_weights(&session->network, run->generation) &&
	       (run->generation % CHECKPOINT_EVERY || save("checkpoint", run, size_of(run)));
}

int
main(int argc, char **argv)
{
	static struct checkpoint run;
	static struct session session;
	const int first = argc == 4 ? text_number(argv[2], INT_MAX / GAMES) : -1;
	const int last = first >= 0 ? text_number(argv[3], INT_MAX / GAMES) : -1;
	bool good = last > first || log_failure("give a folder, a generation and a later one");

	good = good &&
	       (chdir(argv[1]) == 0 ||
	        log_failure("cannot use %s: %s", argv[1], strerror(errno))) &&
	       resume(&run, (unsigned)first);
	learner_export(&run.learner, &session.network);
	while (good && run.generation < (unsigned)last)
		good = train_generation(&run, &session);
	return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
