#include "server/house/play/review.h"

#include "server/house/play/search.h"
#include "server/house/state/touch.h"

enum { MOST_UNREAD_REVIEWS = 256 };

/* A review, finished or not, by its game. */
struct review_job {
	int64_t game;
	uint64_t search; /* its number, until it is answered */
	struct review review;
	LIST_HEAD(, session) readers;
	TAILQ_ENTRY(review_job) among_unread;
	UT_hash_handle hh;
};

static struct review_job *
find_job(const struct house *house, int64_t game)
{
	struct review_job *job = NULL;

	HASH_FIND(hh, house->review_jobs, &game, sizeof game, job);
	return job;
}

static void
forget_job(struct house *house, struct review_job *job)
{
	HASH_DEL(house->review_jobs, job);
	free(job);
}

static struct review_job *
take_from_unread(struct house *house, struct review_job *job)
{
	TAILQ_REMOVE(&house->unread_reviews, job, among_unread);
	house->unread_count--;
	return job;
}

/* A review that is done is kept for a while, in case someone else opens it. */
static void
stop_reading(struct session *session)
{
	struct house *house = session->house;
	struct review_job *job = session->review_job;

	LIST_REMOVE(session, among_readers);
	session->review_job = NULL;
	if (!LIST_EMPTY(&job->readers))
		return;
	if (job->search) {
		search_drop(house, &job->search);
		forget_job(house, job);
		return;
	}
	TAILQ_INSERT_TAIL(&house->unread_reviews, job, among_unread);
	if (++house->unread_count > MOST_UNREAD_REVIEWS)
		forget_job(house, take_from_unread(house, TAILQ_FIRST(&house->unread_reviews)));
}

static void
start_reading(struct session *session, struct review_job *job)
{
	session->review_job = job;
	LIST_INSERT_HEAD(&job->readers, session, among_readers);
}

bool
review_follow(struct session *session, int64_t id)
{
	if (session->review_job && session->review_job->game == id)
		return true;
	if (session->review_job)
		stop_reading(session);

	struct review_job *job = id ? find_job(session->house, id) : NULL;

	if (job && LIST_EMPTY(&job->readers))
		take_from_unread(session->house, job);
	if (job)
		start_reading(session, job);
	return job != NULL;
}

void
review_begin(struct session *session, int64_t id, const struct game *game)
{
	struct review_job *job = must_alloc(sizeof *job);

	job->game = id;
	HASH_ADD(hh, session->house->review_jobs, game, sizeof id, job);
	start_reading(session, job);
	coach_begin(&job->review, game);
	while (coach_is_quick(game) && job->review.moves_left)
		coach_study(&job->review, NULL);
	if (job->review.moves_left) /* It has no seed, so that it comes out the same each time. */
		job->search = search_start(session, &(struct search_job){ .game = id,
		                                                          .kind = SEARCH_REVIEW,
		                                                          .review = job->review });
}

const struct review *
review_find(const struct house *house, int64_t id)
{
	const struct review_job *job = find_job(house, id);

	return job && !job->review.moves_left ? &job->review : NULL;
}

void
review_forget_all(struct house *house)
{
	while (house->review_jobs)
		forget_job(house, house->review_jobs); /* NOLINT(*.Malloc): misreads uthash */
}

void
review_take_answer(struct house *house, const struct search_job *search)
{
	struct review_job *job = find_job(house, search->game);
	struct session *session;

	job->review = search->review;
	search_finish(house, search, &job->search);
	LIST_FOREACH(session, &job->readers, among_readers)
		touch_show_session(session);
}
