#include "server/house/play/thinking.h"

#include "server/house/play/play.h"
#include "server/house/state/roster.h"
#include "server/house/state/table.h"
#include "server/house/state/undo.h"

enum { MOST_STUDIES = 256 };

/* A review, finished or not, by its game. */
struct study {
	int64_t game;
	struct review review;
	UT_hash_handle hh;
};

static void
send_thought(struct house *house, const struct session *asker, struct thought *thought)
{
	thought->asker = asker && !asker->dismissed ? (uintptr_t)asker->from.origin : 0;
	house->census.thoughts_out++;
	house->ports.think(house->ports.context, thought);
}

void
thinking_ask(struct house *house, struct table *table)
{
	if (table->is_thinking || house->census.stalled || !table_awaits_thought(table))
		return;

	const enum skill level = table->hint == NO_CELL ? table->row.rules.skill : SKILL_EASY;

	table->is_thinking = true;
	send_thought(house, table->players[side_other(table->row.rules.computer)]->session,
	             &(struct thought){ .table = table->row.id,
	                                .game = table->row.game,
	                                .skill = table->wants_hint ? SKILL_HARD : level,
	                                .review.game = table->game,
	                                .rng = { rng_next(&house->rng) } });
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

/* False if all that there is room for are unfinished. */
static bool
make_room(struct house *house)
{
	struct study *oldest = house->studies;

	if (HASH_COUNT(house->studies) < MOST_STUDIES)
		return true;
	while (oldest && oldest->review.moves_left)
		oldest = oldest->hh.next;
	if (oldest)
		forget_study(house, oldest);
	return oldest != NULL;
}

void
thinking_ask_for_review(struct session *session, int64_t id, const struct game *game)
{
	struct house *house = session->house;
	const struct study *earlier = find_study(house, session->reviewed);

	if (find_study(house, id) || (earlier && earlier->review.moves_left) || !make_room(house))
		return;

	struct study *study = must_alloc(sizeof *study);

	study->game = session->reviewed = id;
	HASH_ADD(hh, house->studies, game, sizeof id, study);
	coach_begin(&study->review, game);
	while (coach_is_quick(game) && study->review.moves_left)
		coach_study(&study->review, NULL);
	if (study->review.moves_left) /* with no seed, so that it comes out the same each time */
		send_thought(house, session,
		             &(struct thought){ .game = id, .review = study->review });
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
	struct session *session;

	find_study(house, thought->game)->review = thought->review;
	ROSTER_EACH(session, house, ROSTER_REVIEWING)
		touch_show_session(session);
}

static void
take_move(struct house *house, const struct thought *thought)
{
	/* Even a table that this pass has closed is listening: a failed commit would reopen it. */
	struct table *table = table_in_memory(house, thought->table);

	if (!table)
		return;
	table->is_thinking = false;
	touch_table(house, table);
	if (table->closed || table_is_parted(table) || table->row.game != thought->game ||
	    table->game.moves != thought->review.game.moves)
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
