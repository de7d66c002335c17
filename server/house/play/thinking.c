#include "server/house/play/thinking.h"

#include "server/house/play/play.h"
#include "server/house/state/table.h"
#include "server/house/state/undo.h"

void
thinking_ask(struct house *house, struct table *table)
{
	if (table->is_thinking || house->census.stalled || !table_awaits_thought(table))
		return;

	const struct thought thought = {
		.table = table->row.id,
		.game = table->row.game,
		.move = table->game.moves,
		.board = boards[table->game.board],
		.skill = table->wants_hint        ? SKILL_HARD
		         : table->hint == NO_CELL ? table->row.rules.skill
		                                  : SKILL_EASY,
		.position = table->game.position,
		.rng = { rng_next(&house->rng) },
	};

	table->is_thinking = true;
	house->ports.think(house->ports.context, &thought);
}

void
thinking_answer(struct house *house, const struct thought *thought)
{
	/* Even a table that this pass has closed is listening: a failed commit would reopen it. */
	struct table *table = table_in_memory(house, thought->table);

	if (!table)
		return;
	table->is_thinking = false;
	touch_table(house, table);
	if (table->closed || table_is_parted(table) || table->row.game != thought->game ||
	    table->game.moves != thought->move)
		return;

	table_mark_active(house, table);
	if (table->wants_hint) {
		table->wants_hint = false;
		table->hint = (uint8_t)thought->cell;
	} else {
		play_move(house, table, table->hint == NO_CELL ? thought->cell : table->hint);
	}
}
