#include "server/house/thinking.h"

#include "server/house/ledger.h"
#include "server/house/play.h"
#include "server/house/table.h"

bool
thinking_is_wanted(const struct table *table)
{
	return table->row.phase == PHASE_PLAYING &&
	       (table->wants_hint || table->game.position.turn == table->row.rules.computer);
}

void
thinking_ask(struct house *house, struct table *table)
{
	if (table->is_thinking || house->census.stalled || !thinking_is_wanted(table))
		return;

	const struct thought thought = {
		.table = table->row.id,
		.game = table->row.game,
		.move = table->game.moves,
		.board = boards[table->game.board],
		.skill = table->wants_hint ? SKILL_HARD : table->row.rules.skill,
		.position = table->game.position,
		.rng = { rng_next(&house->rng) },
	};

	table->is_thinking = true;
	house->ports.think(house->ports.context, &thought);
}

void
house_answer(struct house *house, const struct thought *thought)
{
	struct table *table = NULL;

	/* Even a table that this pass has closed is listening: a failed commit would reopen it. */
	HASH_FIND(hh, house->tables, &thought->table, sizeof thought->table, table);
	if (!table)
		return;
	table->is_thinking = false;
	ledger_touch_table(house, table);
	if (table->closed || table->row.game != thought->game || table->game.moves != thought->move)
		return;

	table_stir(house, table);
	if (table->wants_hint) {
		table->wants_hint = false;
		table->hint = (uint8_t)thought->cell;
	} else {
		play_move(house, table, thought->cell);
	}
}
