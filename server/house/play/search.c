#include "server/house/play/search.h"

#include "server/house/play/play.h"
#include "server/house/state/table.h"
#include "server/house/state/undo.h"

uint64_t
search_start(const struct session *asker, struct search_job *search)
{
	struct house *house = asker->house;

	search->number = ++house->last_search;
	search->asker = (uintptr_t)asker->from.origin;
	house->census.searches_out++;
	house->ports.search(house->ports.context, search);
	return search->number;
}

void
search_drop(struct house *house, uint64_t *number)
{
	house->census.searches_out--;
	house->ports.drop_search(house->ports.context, *number);
	*number = 0;
}

void
search_finish(struct house *house, const struct search_job *search, uint64_t *number)
{
	house->census.searches_out--;
	house->census.searches++;
	house->census.search_wait_ms += (uint64_t)search->waited_ms;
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
			? table_find_window(table,
	                                    table->players[side_other(table->row.rules.computer)])
			: NULL;

	if (table->question.search && !(asker && is_still_asked(table)))
		search_drop(house, &table->question.search);
	if (table->question.search || !asker || house->census.stalled)
		return;

	/* In an opening the answer is not used, so the quickest level is asked. */
	const enum skill level =
		table_opening_move(table) == NO_CELL ? table->row.rules.skill : SKILL_EASY;
	struct search_job search = { .table = table->row.id,
		                     .game = table->row.game,
		                     .skill = table->wants_hint ? SKILL_HARD : level,
		                     .strength = table->row.strength,
		                     /* Hard knows nothing of tie busters, and a review does. */
		                     .asks_coach =
		                             table->wants_hint && table->game.tie_rule == TIE_BUST,
		                     .review.game = table->game,
		                     .rng = { rng_next(&house->rng) } };

	table->question =
		(struct question){ search_start(asker, &search), search.game, table->game.moves };
}

/* This pass may have changed the table, and even closed it, since the computer was asked. */
void
search_take_move(struct house *house, const struct search_job *search)
{
	struct table *table = table_in_memory(house, search->table);

	search_finish(house, search, &table->question.search);
	touch_table(house, table);
	if (!is_still_asked(table))
		return;
	table_mark_active(house, table);
	if (table->wants_hint) {
		table->wants_hint = false;
		table->row.hint = (uint8_t)boards[table->game.board]->number(search->cell);
	} else {
		const unsigned opening = table_opening_move(table);

		play_move(house, table, opening == NO_CELL ? search->cell : opening);
	}
}
