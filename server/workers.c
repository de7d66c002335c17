#include "server/workers.h"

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
	struct search_job search;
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
	struct workers *workers;
	pthread_t thread;
	sem_t go;
	struct job *job; /* the worker's own, from `go` until `is_done`; NULL while it is idle */
	atomic_bool is_done;
};

struct workers {
	struct job *jobs; /* all that are still wanted, by number */
	struct turns waiting, answered;
	atomic_bool closing;
	int worker_count;
	struct worker threads[MOST_THREADS];
	struct event *bell;
};

static bool
is_dropped(void *job)
{
	return ((struct job *)job)->is_dropped;
}

static void
run_job(struct job *job)
{
	struct effort effort = { .rng = job->search.rng,
		                 .is_cancelled = is_dropped,
		                 .context = job };

	job->is_answered = search_job_run(&job->search, &effort);
}

static void *
work(void *context)
{
	struct worker *worker = context;

	/* On Linux this is the thread's own priority: even on one core, the loop comes first. */
	setpriority(PRIO_PROCESS, (id_t)gettid(), LOWEST_PRIORITY);
	while (!worker->workers->closing) {
		if (sem_wait(&worker->go) != 0 || worker->workers->closing)
			continue;
		run_job(worker->job);
		worker->is_done = true;
		eventfd_write(event_get_fd(worker->workers->bell), 1);
	}
	return NULL;
}

static struct turns *
queue_of(struct workers *workers, const struct job *job)
{
	return job->is_answered ? &workers->answered : &workers->waiting;
}

static void
enqueue(struct workers *workers, struct job *job)
{
	job->queued_at = ticks_now();
	turns_add(queue_of(workers, job), job->search.asker, &job->turn);
}

/* A review goes back in the queue after each move that it has judged. */
static void
keep_workers_busy(struct workers *workers)
{
	for (struct worker *worker = workers->threads;
	     worker < workers->threads + workers->worker_count; worker++) {
		if (worker->job && !atomic_exchange(&worker->is_done, false))
			continue;
		if (worker->job && worker->job->is_dropped)
			free(worker->job);
		else if (worker->job)
			enqueue(workers, worker->job);
		worker->job = (struct job *)turns_take(&workers->waiting);
		if (!worker->job)
			continue;
		worker->job->search.waited_ms += ticks_now() - worker->job->queued_at;
		sem_post(&worker->go);
	}
}

static void
on_bell(evutil_socket_t bell, short events, void *workers)
{
	eventfd_t rings;

	(void)events;
	eventfd_read(bell, &rings);
	keep_workers_busy(workers);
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

struct workers *
workers_open(struct event_base *base)
{
	struct workers *workers = must_alloc(sizeof *workers);

	workers->bell = must(event_new(base, eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK),
	                               EV_READ | EV_PERSIST, on_bell, workers));
	event_add(workers->bell, NULL);
	workers->worker_count = threads_wanted();
	for (struct worker *worker = workers->threads;
	     worker < workers->threads + workers->worker_count; worker++) {
		worker->workers = workers;
		if (sem_init(&worker->go, 0, 0) != 0 ||
		    pthread_create(&worker->thread, NULL, work, worker) != 0)
			abort();
	}
	return workers;
}

void
workers_ask(struct workers *workers, const struct search_job *search)
{
	struct job *job = must_alloc(sizeof *job);

	job->search = *search;
	job->turn.can_wait = search_job_can_wait(search);
	HASH_ADD(hh, workers->jobs, search.number, sizeof search->number, job);
	if (!search_job_is_slow(search)) {
		run_job(job);
		event_active(workers->bell, EV_READ, 0);
	}
	enqueue(workers, job);
	keep_workers_busy(workers);
}

static void
drop(struct workers *workers, struct job *job)
{
	HASH_DEL(workers->jobs, job);
	job->is_dropped = true;
	if (!job->turn.line) /* It is freed when its worker gives it back. */
		return;
	turns_remove(queue_of(workers, job), &job->turn);
	free(job);
}

void
workers_drop(struct workers *workers, uint64_t number)
{
	struct job *job = NULL;

	HASH_FIND(hh, workers->jobs, &number, sizeof number, job);
	if (job)
		drop(workers, job);
}

void
workers_deliver(struct workers *workers, struct house *house)
{
	for (struct job *job; (job = (struct job *)turns_take(&workers->answered)); free(job)) {
		HASH_DEL(workers->jobs, job); /* NOLINT(*.NullDereference): misreads uthash */
		house_answer(house, &job->search);
	}
}

void
workers_close(struct workers *workers)
{
	if (!workers)
		return;
	workers->closing = true;
	while (workers->jobs)
		drop(workers, workers->jobs); /* NOLINT(*.Malloc): misreads uthash */
	for (struct worker *worker = workers->threads;
	     worker < workers->threads + workers->worker_count; worker++) {
		sem_post(&worker->go);
		pthread_join(worker->thread, NULL);
		sem_destroy(&worker->go);
		free(worker->job);
	}

	const int bell = event_get_fd(workers->bell);

	event_free(workers->bell);
	close(bell);
	free(workers);
}
