#include "server/house/play/search.h"

#include "server/house/play/play.h"
#include "server/house/state/table.h"
#include "server/house/state/undo.h"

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

/* Returns the search's number. */
static uint64_t
start_search(const struct session *asker, struct search_job *search)
{
	struct house *house = asker->house;

	search->number = ++house->last_search;
	search->asker = (uintptr_t)asker->from.origin;
	house->census.searches_out++;
	house->ports.search(house->ports.context, search);
	return search->number;
}

static void
drop_search(struct house *house, uint64_t *number)
{
	house->census.searches_out--;
	house->ports.drop_search(house->ports.context, *number);
	*number = 0;
}

static bool
is_still_asked(const struct table *table)
{
	return !table->closed && table_awaits_search(table) &&
	       table->question.game == table->row.game &&
	       table->question.moves == table->game.moves;
}

void
search_settle_table(struct house *house, struct table *table)
{
	const struct session *asker =
		!table->closed && table_awaits_search(table)
			? table->players[side_other(table->row.rules.computer)]->session
			: NULL;

	if (table->question.search && !(asker && is_still_asked(table)))
		drop_search(house, &table->question.search);
	if (table->question.search || !asker || house->census.stalled)
		return;

	const enum skill level = table->hint == NO_CELL ? table->row.rules.skill : SKILL_EASY;
	struct search_job search = { .table = table->row.id,
		                     .game = table->row.game,
		                     .skill = table->wants_hint ? SKILL_HARD : level,
		                     .review.game = table->game,
		                     .rng = { rng_next(&house->rng) } };

	table->question =
		(struct question){ start_search(asker, &search), search.game, table->game.moves };
}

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
		drop_search(house, &job->search);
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
		job->search = start_search(
			session, &(struct search_job){ .game = id, .review = job->review });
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

static void
take_review(struct house *house, const struct search_job *search)
{
	struct review_job *job = find_job(house, search->game);
	struct session *session;

	job->review = search->review;
	job->search = 0;
	LIST_FOREACH(session, &job->readers, among_readers)
		touch_show_session(session);
}

/* This pass may have changed the table, and even closed it, since the computer was asked. */
static void
take_move(struct house *house, const struct search_job *search)
{
	struct table *table = table_in_memory(house, search->table);

	table->question.search = 0;
	touch_table(house, table);
	if (!is_still_asked(table))
		return;
	table_mark_active(house, table);
	if (table->wants_hint) {
		table->wants_hint = false;
		table->hint = (uint8_t)search->cell;
	} else {
		play_move(house, table, table->hint == NO_CELL ? search->cell : table->hint);
	}
}

void
search_take_answer(struct house *house, const struct search_job *search)
{
	house->census.searches_out--;
	house->census.searches++;
	house->census.search_wait_ms += (uint64_t)search->waited_ms;
	(search->table ? take_move : take_review)(house, search);
}
