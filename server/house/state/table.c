#include "server/house/state/table.h"

#include "server/house/state/undo.h"

struct table *
table_add(struct house *house, int64_t id)
{
	struct table *table = must_alloc(sizeof *table);

	table->row.id = id;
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

/* The player's windows go Home. */
static void
give_up_seat(struct house *house, struct table *table, struct player *player)
{
	undo_save_player(house, player);
	if (player->row.current_table == table->row.id)
		player->row.current_table = 0;
	EACH_SESSION_OF(session, player) {
		if (session->table != table && player->live_table != table)
			continue;
		undo_save_session(session);
		touch_show_session(session);
		if (session->table == table)
			session->table = NULL;
	}
	if (player->live_table == table)
		player->live_table = NULL;
	touch_game_lists(player);
}

void
table_close(struct house *house, struct table *table)
{
	undo_save_table(house, table);
	table_discard_game(house, table);
	table->closed = true;
	for (enum side side = SIDE_X; side <= SIDE_O; side++)
		if (table->players[side])
			give_up_seat(house, table, table->players[side]);
}

void
table_free(struct house *house, struct table *table)
{
	if (table->invite)
		HASH_DEL(house->invites, table->invite);
	HASH_DEL(house->tables, table);
	free(table->invite);
	free(table->exploration);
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
	table->players[side] = player;
	seat->player = player->row.id;
	seat->bot = player->row.bot;
	seat->is_put_away = table_mode(table)->is_fleeting;
}

void
table_unseat(struct house *house, struct table *table, struct player *player)
{
	const enum side side = table_side_of(table, player);

	if (!table_is_shared(table) || !table->players[side_other(side)]) {
		table_close(house, table);
		return;
	}
	table_mark_active(house, table);
	give_up_seat(house, table, player);
	table->players[side] = NULL;
	table->row.seats[side].left = true;
	table->row.seats[side].is_awaited = false;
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
	if (table->row.phase == PHASE_PLAYING || table->game.result == RESULT_VOID ||
	    table_mode(table)->is_fleeting)
		store_delete_game(house->store, table->row.game);
}

void
table_clear(struct house *house, struct table *table)
{
	table_discard_game(house, table);
	table->row.game = ++house->counters.last_game;
	table->row.phase = PHASE_CHOOSING;
	table->row.helped = table->wants_hint = false;
	table->row.hint = 0;
	table->row.strength = 0;
	table->row.given_moves = table->row.old_move = 0;
	table->has_compared = false;
	table->stakes = (struct rating_stakes){ 0 };
	table->ending = ENDING_PLAYED;
	table->opening = (struct opening){ 0 };
	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		table->row.seats[side].asks = ASKS_NOTHING;
		if (!table->row.is_slow) /* There they stay until they have been answered. */
			table_forget_phrases(table, side);
	}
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
	if (row->result.result)
		game->result = row->result.result;
	return true;
}

static void
note_presence(struct house *house, struct table *table, const struct player *player,
              bool is_present)
{
	/* No one is said to be back at a table whose second seat has only just been taken. */
	const bool is_new = table->before && !table->before->players[SIDE_O];

	touch_table(house, table); /* It may no longer be wanted in memory. */
	if (!table_mode(table)->is_live)
		return;
	table->absences[table_side_of(table, player)] =
		(struct absence){ .since = house_now(house), .just_ended = is_present && !is_new };
	touch_show_table(house, table);
}

void
table_show(struct session *session, struct table *table)
{
	struct table *earlier = session->table;

	if (earlier == table)
		return;
	undo_save_session(session);
	if (table && !table_find_window(table, session->player))
		note_presence(session->house, table, session->player, true);
	session->table = table;
	session->was_called_away |= table && table == session->player->live_table;
	if (earlier && !table_find_window(earlier, session->player))
		note_presence(session->house, earlier, session->player, false);
}

const char *
table_token(const struct house *house, struct table *table)
{
	return *table->token ? table->token
	                     : token_make(house, TOKEN_TABLE, table->row.id, table->token);
}

void
table_push(const struct table *table)
{
	struct session *watcher;

	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		if (!table->players[side])
			continue;
		EACH_SESSION_OF(session, table->players[side])
			if (session->table == table)
				touch_show_session(session);
			else if (session->is_window && table == session->player->live_table)
				touch_show_later(session); /* It has a banner about this table. */
		touch_game_lists(table->players[side]);
	}
	LIST_FOREACH(watcher, &table->watchers, among_watchers)
		touch_show_later(watcher);
}

unsigned
table_opening_move(const struct table *table)
{
	const struct game *game = &table->game;
	struct rng rng = { table->opening.seed * BOARD_MOST_CELLS + game->moves };

	return table->row.phase == PHASE_PLAYING && game->moves < table->opening.moves
	               ? board_any_move(boards[game->board], &game->position, &rng)
	               : NO_CELL;
}
