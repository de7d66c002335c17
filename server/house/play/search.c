#include "server/house/play/search.h"

#include "server/house/play/play.h"
#include "server/house/play/puzzle.h"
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

static enum search_kind
kind_wanted(const struct table *table)
{
	if (table->row.mode == MODE_EXPLORE)
		return SEARCH_OUTLOOK;
	if (table->row.mode == MODE_PUZZLE)
		return table->game.position.turn == table->row.rules.computer ? SEARCH_JUDGEMENT
		                                                              : SEARCH_LINE;
	/* Hard knows nothing of tie busters, and a review does. */
	return table->wants_hint && table->game.tie_rule == TIE_BUST ? SEARCH_SUGGESTION
	                                                             : SEARCH_MOVE;
}

void
search_settle_table(struct house *house, struct table *table)
{
	const struct session *asker = !table->closed && table_awaits_search(table)
	                                      ? table_find_window(table, table_solo_player(table))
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
		                     .kind = kind_wanted(table),
		                     .skill = table->wants_hint ? SKILL_HARD : level,
		                     .strength = table->row.strength,
		                     .old_move = table->game.moves == table->row.given_moves + 1
		                                         ? table->row.old_move
		                                         : 0,
		                     .review.game = table->game };

	/* The others have no seed, so that they come out the same each time. */
	if (search.kind == SEARCH_MOVE || search.kind == SEARCH_SUGGESTION)
		search.rng.state = rng_next(&house->rng);
	if (search.kind == SEARCH_JUDGEMENT)
		search.moves_left = puzzle_moves_left(table);
	table->question =
		(struct question){ search_start(asker, &search), search.game, table->game.moves };
}

static void
take_move(struct house *house, struct table *table, const struct search_job *search)
{
	const unsigned opening = table_opening_move(table);

	if (table->wants_hint) {
		table->wants_hint = false;
		table->row.hint = (uint8_t)boards[table->game.board]->number(search->cell);
		return;
	}
	table->has_compared = search->old_move;
	table->tried = search->tried;
	table->first_played = search->first_played;
	play_move(house, table, opening == NO_CELL ? search->cell : opening);
}

/* None of it is stored, so it stands whether or not the pass does. */
static void
take_outlook(struct house *house, struct table *table, const struct search_job *search)
{
	if (!table->exploration)
		table->exploration = must_alloc(sizeof *table->exploration);
	*table->exploration =
		(struct exploration){ table->row.game, table->game.moves, search->outlook };
	touch_show_table(house, table);
}

/* This pass may have changed the table, and even closed it, since the computer was asked. */
void
search_take_answer(struct house *house, const struct search_job *search)
{
	struct table *table = table_in_memory(house, search->table);

	search_finish(house, search, &table->question.search);
	touch_table(house, table);
	if (!is_still_asked(table))
		return;
	if (search->kind == SEARCH_OUTLOOK) {
		take_outlook(house, table, search);
		return;
	}
	table_mark_active(house, table);
	if (search->kind == SEARCH_JUDGEMENT)
		puzzle_take_judgement(house, table, search->judgement);
	else if (search->kind == SEARCH_LINE)
		puzzle_take_line(house, table, search->line.cells, search->line.length);
	else
		take_move(house, table, search);
}
