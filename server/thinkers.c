#include "server/thinkers.h"

#include <pthread.h>
#include <sched.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>
#include <uthash.h>

#include "common/base/memory.h"
#include "common/base/ticks.h"
#include "server/turns.h"

enum { MOST_THREADS = 4, LOWEST_PRIORITY = 19 };

struct job {
	struct turn turn; /* first, so that the queue's turn is the job */
	struct thought thought;
	int64_t queued_at;
	bool is_answered;
	atomic_bool is_dropped; /* while a worker has it */
	UT_hash_handle hh;
};

/*
 * The loop hands a worker one job at a time, and only the loop touches the queue. So there is no
 * lock that a worker, which may not run for a long while, could hold against it.
 */
struct worker {
	struct thinkers *thinkers;
	pthread_t thread;
	sem_t go;
	struct job *job; /* the worker's own, from `go` until `is_done`; NULL while it is idle */
	atomic_bool is_done;
};

struct thinkers {
	struct job *jobs; /* all that are still wanted, by number */
	struct turns waiting, answered;
	atomic_bool closing;
	int worker_count;
	struct worker workers[MOST_THREADS];
	struct event *bell;
};

static bool
is_dropped(void *job)
{
	return ((struct job *)job)->is_dropped;
}

static void
pursue(struct job *job)
{
	struct effort effort = { .rng = job->thought.rng,
		                 .is_cancelled = is_dropped,
		                 .context = job };

	job->is_answered = thought_pursue(&job->thought, &effort);
}

static void *
work(void *context)
{
	struct worker *worker = context;

	/* On Linux this is the thread's own priority: even on one core, the loop comes first. */
	setpriority(PRIO_PROCESS, (id_t)gettid(), LOWEST_PRIORITY);
	while (!worker->thinkers->closing) {
		if (sem_wait(&worker->go) != 0 || worker->thinkers->closing)
			continue;
		pursue(worker->job);
		worker->is_done = true;
		eventfd_write(event_get_fd(worker->thinkers->bell), 1);
	}
	return NULL;
}

static struct turns *
queue_of(struct thinkers *thinkers, const struct job *job)
{
	return job->is_answered ? &thinkers->answered : &thinkers->waiting;
}

static void
enqueue(struct thinkers *thinkers, struct job *job)
{
	job->queued_at = ticks_now();
	turns_add(queue_of(thinkers, job), job->thought.asker, &job->turn);
}

/* A review goes back in the queue after each move that it has judged. */
static void
keep_workers_busy(struct thinkers *thinkers)
{
	for (struct worker *worker = thinkers->workers;
	     worker < thinkers->workers + thinkers->worker_count; worker++) {
		if (worker->job && !atomic_exchange(&worker->is_done, false))
			continue;
		if (worker->job && worker->job->is_dropped)
			free(worker->job);
		else if (worker->job)
			enqueue(thinkers, worker->job);
		worker->job = (struct job *)turns_take(&thinkers->waiting);
		if (!worker->job)
			continue;
		worker->job->thought.waited_ms += ticks_now() - worker->job->queued_at;
		sem_post(&worker->go);
	}
}

static void
on_bell(evutil_socket_t bell, short events, void *thinkers)
{
	eventfd_t rings;

	(void)events;
	eventfd_read(bell, &rings);
	keep_workers_busy(thinkers);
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

	thinkers->bell = must(event_new(base, eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK),
	                                EV_READ | EV_PERSIST, on_bell, thinkers));
	event_add(thinkers->bell, NULL);
	thinkers->worker_count = threads_wanted();
	for (struct worker *worker = thinkers->workers;
	     worker < thinkers->workers + thinkers->worker_count; worker++) {
		worker->thinkers = thinkers;
		if (sem_init(&worker->go, 0, 0) != 0 ||
		    pthread_create(&worker->thread, NULL, work, worker) != 0)
			abort();
	}
	return thinkers;
}

void
thinkers_ask(struct thinkers *thinkers, const struct thought *thought)
{
	struct job *job = must_alloc(sizeof *job);

	job->thought = *thought;
	job->turn.can_wait = !thought->table;
	HASH_ADD(hh, thinkers->jobs, thought.number, sizeof thought->number, job);
	if (!thought_is_slow(thought)) {
		pursue(job);
		event_active(thinkers->bell, EV_READ, 0);
	}
	enqueue(thinkers, job);
	keep_workers_busy(thinkers);
}

static void
drop(struct thinkers *thinkers, struct job *job)
{
	HASH_DEL(thinkers->jobs, job);
	job->is_dropped = true;
	if (!job->turn.line) /* It is freed when its worker gives it back. */
		return;
	turns_remove(queue_of(thinkers, job), &job->turn);
	free(job);
}

void
thinkers_drop(struct thinkers *thinkers, uint64_t number)
{
	struct job *job = NULL;

	HASH_FIND(hh, thinkers->jobs, &number, sizeof number, job);
	if (job)
		drop(thinkers, job);
}

void
thinkers_deliver(struct thinkers *thinkers, struct house *house)
{
	for (struct job *job; (job = (struct job *)turns_take(&thinkers->answered)); free(job)) {
		HASH_DEL(thinkers->jobs, job); /* NOLINT(*.NullDereference): misreads uthash */
		house_answer(house, &job->thought);
	}
}

void
thinkers_close(struct thinkers *thinkers)
{
	if (!thinkers)
		return;
	thinkers->closing = true;
	while (thinkers->jobs)
		drop(thinkers, thinkers->jobs); /* NOLINT(*.Malloc): misreads uthash */
	for (struct worker *worker = thinkers->workers;
	     worker < thinkers->workers + thinkers->worker_count; worker++) {
		sem_post(&worker->go);
		pthread_join(worker->thread, NULL);
		sem_destroy(&worker->go);
		free(worker->job);
	}

	const int bell = event_get_fd(thinkers->bell);

	event_free(thinkers->bell);
	close(bell);
	free(thinkers);
}
