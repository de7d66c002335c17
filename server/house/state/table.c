#include "server/house/state/table.h"

#include "server/house/state/undo.h"

struct table *
table_add(struct house *house, int64_t id)
{
	struct table *table = must_alloc(sizeof *table);

	table->row.id = id;
	table->hint = NO_CELL;
	table->absences[SIDE_X].since = table->absences[SIDE_O].since = house_now(house);
	HASH_ADD(hh, house->tables, row.id, sizeof id, table);
	touch_table(house, table);
	return table;
}

struct table *
table_open(struct house *house, Mode mode, struct rules_row rules)
{
	struct table *table =
		table_add(house, house->counters.last_game + 1); /* its first game's id */

	/* The state to go back to is that of a table that is not there. */
	table->closed = true;
	table_mark_active(house, table);
	table->closed = false;
	table->row.active_at = house_now(house);
	table->row.mode = (uint8_t)mode;
	table->row.rules = rules;
	table_clear(house, table);
	return table;
}

void
table_close(struct house *house, struct table *table)
{
	undo_save_table(house, table);
	table_discard_game(house, table);
	table->closed = true;
	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		if (!table->players[side])
			continue;
		undo_save_player(house, table->players[side]);
		table->players[side]->table = NULL;
	}
}

void
table_free(struct house *house, struct table *table)
{
	if (table->invite)
		HASH_DEL(house->invites, table->invite);
	HASH_DEL(house->tables, table);
	free(table->invite);
	free(table);
}

struct table *
table_in_memory(const struct house *house, int64_t id)
{
	struct table *table = NULL;

	HASH_FIND(hh, house->tables, &id, sizeof id, table);
	return table;
}

struct table *
table_with_code(const struct house *house, const char *code)
{
	struct invite *invite = NULL;

	HASH_FIND(hh, house->invites, code, CODE_LENGTH, invite);
	return invite ? invite->table : NULL;
}

/* The index keeps its own copy of the code, since a failed commit wipes the table's. */
void
table_index_code(struct house *house, struct table *table)
{
	table->invite = must_alloc(sizeof *table->invite);
	table->invite->table = table;
	memcpy(table->invite->code, table->row.code, CODE_LENGTH);
	HASH_ADD(hh, house->invites, code, CODE_LENGTH, table->invite);
}

void
table_compare_names(struct table *table)
{
	table->names_alike = table_is_shared(table) && name_alike(table->row.seats[SIDE_X].name,
	                                                          table->row.seats[SIDE_O].name);
}

void
table_seat(struct house *house, struct table *table, enum side side, struct player *player,
           const char *name)
{
	struct seat_row *seat = &table->row.seats[side];

	table_mark_active(house, table);
	strcpy(seat->name, name);
	table_compare_names(table);
	if (!player)
		return;
	undo_save_player(house, player);
	player->table = table;
	table->players[side] = player;
	seat->player = player->row.id;
	seat->bot = player->row.bot;
}

void
table_unseat(struct house *house, struct player *player)
{
	struct table *table = player->table;
	const enum side side = table_side_of(table, player);

	if (!table_is_shared(table) || !table->players[side_other(side)]) {
		table_close(house, table);
		return;
	}
	table_mark_active(house, table);
	undo_save_player(house, player);
	player->table = NULL;
	table->players[side] = NULL;
	table->row.seats[side].left = true;
}

void
table_rename(struct house *house, struct table *table, int64_t id, const char *name)
{
	for (struct seat_row *seat = table->row.seats; seat < table->row.seats + 2; seat++) {
		if (seat->player != id)
			continue;
		undo_save_table(house, table);
		seat->player = name ? id : 0;
		strcpy(seat->name, name ? name : FORMER_PLAYER);
		table_compare_names(table);
	}
}

/* To the nearest minute, so that most moves leave the table's row as it is. */
void
table_mark_active(struct house *house, struct table *table)
{
	undo_save_table(house, table);
	if (house_now(house) - table->row.active_at >= MINUTE)
		table->row.active_at = house_now(house);
}

void
table_discard_game(struct house *house, const struct table *table)
{
	if (table->row.phase == PHASE_PLAYING || table->game.result == RESULT_VOID)
		store_delete_game(house->store, table->row.game);
}

void
table_clear(struct house *house, struct table *table)
{
	table_discard_game(house, table);
	table->row.game = ++house->counters.last_game;
	table->row.phase = PHASE_CHOOSING;
	table->row.helped = table->wants_hint = false;
	table->hint = NO_CELL;
	table->ending = ENDING_PLAYED;
	table->opening = (struct opening){ 0 };
	memset(table->talk, 0, sizeof table->talk);
	table->row.seats[SIDE_X].asks = table->row.seats[SIDE_O].asks = ASKS_NOTHING;
	game_start(&table->game, table->row.rules.board, table->row.rules.tie_rule, SIDE_X);
}

bool
table_rules_make_sense(const struct rules_row *rules)
{
	return rules->board < BOARD_COUNT && rules->tie_rule < TIE_RULE_COUNT &&
	       rules->skill < SKILL_COUNT && rules->computer <= SIDE_NONE;
}

bool
table_replay(const struct game_row *row, struct game *game)
{
	if (!table_rules_make_sense(&row->rules) || row->starter > SIDE_O ||
	    row->result.result > RESULT_VOID)
		return false;
	game_start(game, row->rules.board, row->rules.tie_rule, row->starter);
	for (unsigned i = 0; i < row->event_count; i++)
		if (!game_apply(game, row->events[i]))
			return false;
	game->result = row->result.result;
	return true;
}

void
table_set_presence(struct house *house, const struct player *player, bool present)
{
	struct table *table = player->table;

	if (table)
		touch_table(house, table); /* it may no longer be wanted in memory */
	if (!table || !table_is_shared(table))
		return;
	table->absences[table_side_of(table, player)] =
		(struct absence){ .since = house_now(house), .just_ended = present };
	touch_show_table(house, table);
}

void
table_push(const struct table *table)
{
	struct session *watcher;

	for (enum side side = SIDE_X; side <= SIDE_O; side++)
		if (table->players[side] && table->players[side]->session)
			touch_show_session(table->players[side]->session);
	LIST_FOREACH(watcher, &table->watchers, among_watchers)
		touch_show_later(watcher);
}
