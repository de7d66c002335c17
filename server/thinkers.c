#include "server/thinkers.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/queue.h>
#include <sys/resource.h>
#include <unistd.h>

#include "common/base/buffer.h"
#include "common/base/ticks.h"

enum { MOST_THREADS = 4, LOWEST_PRIORITY = 19 };

struct job {
	struct thought thought;
	int64_t asked_at, started_at;
	const struct thinkers *thinkers;
	STAILQ_ENTRY(job) in_line;
};

STAILQ_HEAD(jobs, job);

struct thinkers {
	pthread_mutex_t lock; /* over both lists */
	pthread_cond_t work_to_do;
	struct jobs waiting, answered;
	atomic_int waiting_count;
	atomic_bool closing;
	int thread_count;
	pthread_t threads[MOST_THREADS];
	struct event *bell;
};

/* A search shares its time with those that wait, and time spent waiting counts as its own. */
static bool
is_cancelled(void *context)
{
	const struct job *job = context;
	const struct thinkers *thinkers = job->thinkers;
	const int share = THINKERS_SEARCH_MS * thinkers->thread_count /
	                  (thinkers->thread_count + thinkers->waiting_count);
	const int64_t now = ticks_now();

	return thinkers->closing || now - job->started_at >= share ||
	       now - job->asked_at >= THINKERS_SEARCH_MS;
}

static void
answer(struct thinkers *thinkers, struct job *job)
{
	struct thought *thought = &job->thought;
	struct effort effort = { .rng = thought->rng,
		                 .is_cancelled = is_cancelled,
		                 .context = job };

	job->started_at = ticks_now();
	thought->cell = thought->board->choose(&thought->position, thought->skill, &effort);
	pthread_mutex_lock(&thinkers->lock);
	STAILQ_INSERT_TAIL(&thinkers->answered, job, in_line);
	pthread_mutex_unlock(&thinkers->lock);
	eventfd_write(event_get_fd(thinkers->bell), 1);
}

/* NULL when the pool is closing. */
static struct job *
next_job(struct thinkers *thinkers)
{
	struct job *job = NULL;

	pthread_mutex_lock(&thinkers->lock);
	while (!thinkers->closing && !(job = STAILQ_FIRST(&thinkers->waiting)))
		pthread_cond_wait(&thinkers->work_to_do, &thinkers->lock);
	if (job) {
		STAILQ_REMOVE_HEAD(&thinkers->waiting, in_line);
		thinkers->waiting_count--;
	}
	pthread_mutex_unlock(&thinkers->lock);
	return job;
}

static void *
work(void *thinkers)
{
	/* On Linux this is the thread's own priority: even on one core, the loop comes first. */
	setpriority(PRIO_PROCESS, (id_t)gettid(), LOWEST_PRIORITY);
	for (struct job *job; (job = next_job(thinkers));)
		answer(thinkers, job);
	return NULL;
}

static void
on_bell(evutil_socket_t bell, short events, void *unused)
{
	eventfd_t rings;

	(void)events;
	(void)unused;
	eventfd_read(bell, &rings);
}

/* One for each core but the loop's. */
static int
threads_wanted(void)
{
	cpu_set_t cores;
	const int spare =
		sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) - 1 : 1;

	return spare < 1 ? 1 : spare < MOST_THREADS ? spare : MOST_THREADS;
}

struct thinkers *
thinkers_open(struct event_base *base)
{
	struct thinkers *thinkers = must_alloc(sizeof *thinkers);

	pthread_mutex_init(&thinkers->lock, NULL);
	pthread_cond_init(&thinkers->work_to_do, NULL);
	STAILQ_INIT(&thinkers->waiting);
	STAILQ_INIT(&thinkers->answered);
	thinkers->bell = must(event_new(base, eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK),
	                                EV_READ | EV_PERSIST, on_bell, NULL));
	event_add(thinkers->bell, NULL);
	thinkers->thread_count = threads_wanted();
	for (int i = 0; i < thinkers->thread_count; i++)
		if (pthread_create(&thinkers->threads[i], NULL, work, thinkers) != 0)
			abort();
	return thinkers;
}

void
thinkers_ask(struct thinkers *thinkers, const struct thought *thought)
{
	struct job *job = must_alloc(sizeof *job);

	*job = (struct job){ .thought = *thought, .asked_at = ticks_now(), .thinkers = thinkers };
	if (!thought->board->searches || thought->skill == SKILL_EASY) {
		answer(thinkers, job);
		return;
	}
	pthread_mutex_lock(&thinkers->lock);
	STAILQ_INSERT_TAIL(&thinkers->waiting, job, in_line);
	thinkers->waiting_count++;
	pthread_cond_signal(&thinkers->work_to_do);
	pthread_mutex_unlock(&thinkers->lock);
}

/* With no house, only frees them. */
static void
hand_over(struct jobs *jobs, struct house *house)
{
	for (struct job *job = STAILQ_FIRST(jobs), *next; job; job = next) {
		next = STAILQ_NEXT(job, in_line);
		if (house)
			house_answer(house, &job->thought);
		free(job);
	}
}

void
thinkers_deliver(struct thinkers *thinkers, struct house *house)
{
	struct jobs answered = STAILQ_HEAD_INITIALIZER(answered);

	pthread_mutex_lock(&thinkers->lock);
	STAILQ_CONCAT(&answered, &thinkers->answered);
	pthread_mutex_unlock(&thinkers->lock);
	hand_over(&answered, house);
}

void
thinkers_close(struct thinkers *thinkers)
{
	if (!thinkers)
		return;
	pthread_mutex_lock(&thinkers->lock);
	thinkers->closing = true;
	pthread_cond_broadcast(&thinkers->work_to_do);
	pthread_mutex_unlock(&thinkers->lock);
	for (int i = 0; i < thinkers->thread_count; i++)
		pthread_join(thinkers->threads[i], NULL);
	hand_over(&thinkers->waiting, NULL);
	hand_over(&thinkers->answered, NULL);

	const int bell = event_get_fd(thinkers->bell);

	event_free(thinkers->bell);
	close(bell);
	free(thinkers);
}
