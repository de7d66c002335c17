#include "server/house/play/thinking.h"

#include "server/house/play/play.h"
#include "server/house/state/table.h"
#include "server/house/state/undo.h"

enum { MOST_UNREAD_STUDIES = 256 };

/* A review, finished or not, by its game. */
struct study {
	int64_t game;
	uint64_t thought; /* its number, until it is answered */
	struct review review;
	LIST_HEAD(, session) readers;
	TAILQ_ENTRY(study) among_unread;
	UT_hash_handle hh;
};

/* Returns the thought's number. */
static uint64_t
send_thought(const struct session *asker, struct thought *thought)
{
	struct house *house = asker->house;

	thought->number = ++house->last_thought;
	thought->asker = (uintptr_t)asker->from.origin;
	house->census.thoughts_out++;
	house->ports.think(house->ports.context, thought);
	return thought->number;
}

static void
drop_thought(struct house *house, uint64_t *number)
{
	house->census.thoughts_out--;
	house->ports.drop_thought(house->ports.context, *number);
	*number = 0;
}

static bool
is_still_asked(const struct table *table)
{
	return !table->closed && table_awaits_thought(table) &&
	       table->question.game == table->row.game &&
	       table->question.moves == table->game.moves;
}

void
thinking_settle_table(struct house *house, struct table *table)
{
	const struct session *asker =
		!table->closed && table_awaits_thought(table)
			? table->players[side_other(table->row.rules.computer)]->session
			: NULL;

	if (table->question.thought && !(asker && is_still_asked(table)))
		drop_thought(house, &table->question.thought);
	if (table->question.thought || !asker || house->census.stalled)
		return;

	const enum skill level = table->hint == NO_CELL ? table->row.rules.skill : SKILL_EASY;
	struct thought thought = { .table = table->row.id,
		                   .game = table->row.game,
		                   .skill = table->wants_hint ? SKILL_HARD : level,
		                   .review.game = table->game,
		                   .rng = { rng_next(&house->rng) } };

	table->question =
		(struct question){ send_thought(asker, &thought), thought.game, table->game.moves };
}

static struct study *
find_study(const struct house *house, int64_t game)
{
	struct study *study = NULL;

	HASH_FIND(hh, house->studies, &game, sizeof game, study);
	return study;
}

static void
forget_study(struct house *house, struct study *study)
{
	HASH_DEL(house->studies, study);
	free(study);
}

static struct study *
take_from_unread(struct house *house, struct study *study)
{
	TAILQ_REMOVE(&house->unread_studies, study, among_unread);
	house->unread_count--;
	return study;
}

/* A review that is done is kept for a while, in case someone else opens it. */
static void
stop_reading(struct session *session)
{
	struct house *house = session->house;
	struct study *study = session->study;

	LIST_REMOVE(session, among_readers);
	session->study = NULL;
	if (!LIST_EMPTY(&study->readers))
		return;
	if (study->thought) {
		drop_thought(house, &study->thought);
		forget_study(house, study);
		return;
	}
	TAILQ_INSERT_TAIL(&house->unread_studies, study, among_unread);
	if (++house->unread_count > MOST_UNREAD_STUDIES)
		forget_study(house, take_from_unread(house, TAILQ_FIRST(&house->unread_studies)));
}

static void
start_reading(struct session *session, struct study *study)
{
	session->study = study;
	LIST_INSERT_HEAD(&study->readers, session, among_readers);
}

bool
thinking_follow_review(struct session *session, int64_t id)
{
	if (session->study && session->study->game == id)
		return true;
	if (session->study)
		stop_reading(session);

	struct study *study = id ? find_study(session->house, id) : NULL;

	if (study && LIST_EMPTY(&study->readers))
		take_from_unread(session->house, study);
	if (study)
		start_reading(session, study);
	return study != NULL;
}

void
thinking_begin_review(struct session *session, int64_t id, const struct game *game)
{
	struct study *study = must_alloc(sizeof *study);

	study->game = id;
	HASH_ADD(hh, session->house->studies, game, sizeof id, study);
	start_reading(session, study);
	coach_begin(&study->review, game);
	while (coach_is_quick(game) && study->review.moves_left)
		coach_study(&study->review, NULL);
	if (study->review.moves_left) /* It has no seed, so that it comes out the same each time. */
		study->thought = send_thought(
			session, &(struct thought){ .game = id, .review = study->review });
}

const struct review *
thinking_find_review(const struct house *house, int64_t id)
{
	const struct study *study = find_study(house, id);

	return study && !study->review.moves_left ? &study->review : NULL;
}

void
thinking_forget_reviews(struct house *house)
{
	while (house->studies)
		forget_study(house, house->studies); /* NOLINT(*.Malloc): misreads uthash */
}

static void
take_review(struct house *house, const struct thought *thought)
{
	struct study *study = find_study(house, thought->game);
	struct session *session;

	study->review = thought->review;
	study->thought = 0;
	LIST_FOREACH(session, &study->readers, among_readers)
		touch_show_session(session);
}

/* This pass may have changed the table, and even closed it, since the computer was asked. */
static void
take_move(struct house *house, const struct thought *thought)
{
	struct table *table = table_in_memory(house, thought->table);

	table->question.thought = 0;
	touch_table(house, table);
	if (!is_still_asked(table))
		return;
	table_mark_active(house, table);
	if (table->wants_hint) {
		table->wants_hint = false;
		table->hint = (uint8_t)thought->cell;
	} else {
		play_move(house, table, table->hint == NO_CELL ? thought->cell : table->hint);
	}
}

void
thinking_answer(struct house *house, const struct thought *thought)
{
	house->census.thoughts_out--;
	house->census.thoughts++;
	house->census.thought_wait_ms += (uint64_t)thought->waited_ms;
	(thought->table ? take_move : take_review)(house, thought);
}
