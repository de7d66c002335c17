#include "server/house/state/load.h"

#include "server/game/lessons.h"
#include "server/game/puzzle_list.h"
#include "server/house/state/clock.h"
#include "server/house/state/credential.h"
#include "server/house/state/player.h"
#include "server/house/state/rating.h"
#include "server/house/state/table.h"
#include "server/house/state/touch.h"
#include "server/house/state/tournament.h"

enum { ENTRANTS_IN_A_READ = 128 };

/* All that a table needs, read before any of it is used, since any read may fail. */
struct stored_table {
	struct table_row row;
	struct game game;
	struct result_row result;
	struct rating_stakes stakes;
	struct player_row players[2]; /* with no id for the computer, or an empty seat */
};

static bool
read_game(struct store *store, struct stored_table *stored)
{
	const struct table_row *table = &stored->row;
	struct game_row row;

	if (store_read_game(store, table->game, &row)) {
		stored->result = row.result;
		return table_replay(&row, &stored->game);
	}
	game_start(&stored->game, table->rules.board, table->rules.tie_rule, SIDE_X);
	if (table->phase == PHASE_OVER) /* someone left before it started */
		stored->game.result = RESULT_VOID;
	return table->phase != PHASE_PLAYING;
}

static bool
puzzle_makes_sense(const struct table_puzzle *puzzle)
{
	return puzzle->verdict <= PUZZLE_LOSES && puzzle->number &&
	       puzzle->number <= (puzzle->deal == DEAL_LESSON ? LESSON_COUNT : puzzle_count);
}

/* False if it makes no sense. */
static bool
read_rest(struct store *store, struct stored_table *stored)
{
	const struct table_row *row = &stored->row;

	for (enum side side = SIDE_X; side <= SIDE_O; side++)
		if (row->seats[side].player && !row->seats[side].left &&
		    !store_read_player(store, row->seats[side].player, &stored->players[side]))
			return false;
	return table_rules_make_sense(&row->rules) && row->mode && row->mode < MODE_COUNT &&
	       row->phase <= PHASE_OVER && row->lead <= SIDE_O &&
	       (row->mode != MODE_PUZZLE || puzzle_makes_sense(&row->puzzle)) &&
	       read_game(store, stored);
}

static struct player *
place_player(struct house *house, const struct player_row *row)
{
	struct player *player = player_in_memory(house, row->id);

	if (!player) {
		player = player_add(house, row);
		player->exists = true;
	}
	return player;
}

/* To be loaded is no change, so an undo must leave this too. */
static void
note_live_table(struct player *player, struct table *table)
{
	player->live_table = table;
	if (player->before)
		player->before->live_table = table;
}

static struct table *
place_table(struct house *house, const struct stored_table *stored)
{
	struct table *table = table_add(house, stored->row.id);

	table->row = stored->row;
	table->game = stored->game;
	table->ending = stored->result.ending;
	table->stakes = stored->stakes;
	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		/* It is let go only once both have been away for long enough. */
		table->absences[side].since = house->opened_at;
		table->absences[side].long_enough =
			house_now(house) - house->opened_at >= LIMIT_AWAY;
		if (!stored->players[side].id)
			continue;
		table->players[side] = place_player(house, &stored->players[side]);
		if (table_is_live(table))
			note_live_table(table->players[side], table);
	}
	if (*table->row.code)
		table_index_code(house, table);
	table_compare_names(table);
	if (table->row.is_slow)
		table->move_due = table->row.deadline;
	else
		clock_wind(house, table);
	return table;
}

struct table *
load_table(struct house *house, int64_t id)
{
	struct table *table = table_in_memory(house, id);
	struct stored_table stored = { 0 };

	if (table)
		return table->closed ? NULL : table;
	if (!id || !store_read_table(house->store, id, &stored.row))
		return NULL;
	if (read_rest(house->store, &stored)) {
		stored.stakes = stored.row.phase == PHASE_OVER
		                        ? rating_stakes_after(house, &stored.row, &stored.result)
		                        : rating_stakes_at_start(house, &stored.row);
		return store_has_failed(house->store) ? NULL : place_table(house, &stored);
	}
	/* Its players could never leave it. This is skipped, like any write, after a failed read.
	 */
	store_delete_table(house->store, id);
	return NULL;
}

static struct table *
load_table_by_code(struct house *house, const char *code)
{
	struct table *table = table_with_code(house, code);

	return load_table(house, table ? table->row.id : store_find_code(house->store, code));
}

struct player *
load_player(struct house *house, int64_t id)
{
	const struct player *known = player_in_memory(house, id);
	struct player_row row;

	if (!known || (known->exists && !known->sessions && !known->live_table))
		load_table(house, store_find_live_table(house->store, id));
	if (!player_in_memory(house, id) && store_read_player(house->store, id, &row) &&
	    !store_has_failed(house->store))
		place_player(house, &row);

	struct player *player = player_in_memory(house, id);

	return player && player->exists ? player : NULL;
}

struct table *
load_own_table(struct house *house, const struct player *player, int64_t id)
{
	struct table *table = player ? load_table(house, id) : NULL;

	return table && table_seats(table, player) ? table : NULL;
}

struct table *
load_current_table(struct house *house, const struct player *player)
{
	return player->live_table ? player->live_table
	                          : load_own_table(house, player, player->row.current_table);
}

void
load_tables_naming(struct house *house, int64_t player)
{
	int64_t *ids = NULL;
	size_t count = 0;

	for (size_t room = 0; count == room;) {
		room = 4 * room + LIMIT_TABLES;
		ids = must(reallocarray(ids, room, sizeof *ids));
		count = store_list_tables_naming(house->store, player, ids, room);
	}
	for (size_t i = 0; i < count; i++) {
		struct table *table = load_table(house, ids[i]);

		if (table)
			touch_table(house, table);
	}
	free(ids);
}

bool
load_is_wanted(const struct table *table)
{
	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		const struct player *player = table->players[side];

		if (player && (table_find_window(table, player) ||
		               (player->sessions && player->live_table == table) ||
		               clock_absence_due(table, side) != NEVER))
			return true;
	}
	return !table->row.is_slow &&
	       (table->row.rules.clock_seconds || table->row.rules.watchable);
}

static void
read_entrants(struct store *store, struct tournament *tournament)
{
	struct entrant_row rows[ENTRANTS_IN_A_READ];
	size_t count;

	do {
		count = store_list_entrants(store, tournament->row.id, tournament->entrant_count,
		                            rows, ENTRANTS_IN_A_READ);
		for (struct entrant_row *row = rows; row < rows + count; row++) {
			if (!row->who.player)
				strcpy(row->who.name, FORMER_PLAYER);
			tournament_add_entrant(tournament)->row = *row;
		}
	} while (count == ENTRANTS_IN_A_READ);
}

static bool
makes_sense(const struct tournament *tournament)
{
	const struct tournament_row *row = &tournament->row;
	const struct match *matches = tournament->schedule.matches;
	bool good = table_rules_make_sense(&row->rules) && row->system < SYSTEM_COUNT &&
	            row->stage <= STAGE_CALLED_OFF && row->stopped_by <= STOPPED_BY_TIME &&
	            row->admits <= ADMITS_BOTS && row->field <= tournament->entrant_count &&
	            (tournament->schedule.count || row->system == SYSTEM_ARENA ||
	             row->stage == STAGE_GATHERING || row->stage == STAGE_CALLED_OFF);

	for (const struct match *match = matches; match < matches + tournament->schedule.count;
	     match++)
		for (size_t side = 0; side < 2; side++)
			good &= match->winner < 2 && match->decision <= DECISION_NEITHER &&
			        match->over <= INT32_MAX &&
			        (match->sides[side] < tournament->entrant_count ||
			         match->sides[side] == NO_ENTRANT);
	return good;
}

struct tournament *
load_tournament(struct house *house, int64_t id)
{
	struct tournament *tournament = tournament_in_memory(house, id);
	struct tournament_row row;

	if (tournament) {
		tournament->used_at = house_now(house);
		return tournament;
	}
	if (!id || !store_read_tournament(house->store, id, &row))
		return NULL;
	tournament = tournament_add(house, id);
	tournament->row = row;
	tournament->exists = true;
	read_entrants(house->store, tournament);
	store_read_schedule(house->store, id, &tournament->schedule);
	if (!store_has_failed(house->store) && makes_sense(tournament))
		return tournament;
	tournament_free(house, tournament);
	return NULL;
}

/* The store has yet to hear of one that this pass has opened. */
struct tournament *
load_tournament_by_code(struct house *house, const char *code)
{
	for (struct tournament *each = house->pass.tournaments; each; each = each->next_touched)
		if (strcmp(each->row.code, code) == 0)
			return each;
	return load_tournament(house, store_find_tournament(house->store, code));
}

struct coded
load_by_code(struct house *house, const char *code)
{
	struct table *table = load_table_by_code(house, code);

	return (struct coded){ table, table ? NULL : load_tournament_by_code(house, code) };
}

struct tournament *
load_tournament_in_view(const struct session *session)
{
	const struct table *table = session->table;

	return load_tournament(session->house, table && table->row.tournament
	                                               ? table->row.tournament
	                                               : session->tournament);
}

void
load_new_code(struct house *house, char code[CODE_LENGTH + 1])
{
	char drawn[CODE_LENGTH + 1];

	do
		credential_make_secret(house, drawn, CODE_LENGTH);
	while (table_with_code(house, drawn) || store_find_code(house->store, drawn) ||
	       load_tournament_by_code(house, drawn));
	strcpy(code, drawn);
}

bool
load_finished_game(const struct house *house, int64_t id, struct game_row *row, struct game *game)
{
	if (!store_read_game(house->store, id, row) || !table_replay(row, game))
		return false;
	for (enum side side = SIDE_X; side <= SIDE_O; side++)
		if (!row->seats[side].player && !*row->seats[side].name)
			strcpy(row->seats[side].name,
			       side == row->rules.computer ? NAME_COMPUTER : FORMER_PLAYER);
	return true;
}

struct rules_row
load_habit(const struct house *house, const struct player *player, unsigned board)
{
	struct rules_row rules = { .board = (uint8_t)board };

	if (player && store_read_habit(house->store, player->row.id, &rules))
		return rules;
	return (struct rules_row){ .board = (uint8_t)board,
		                   .skill = SKILL_MEDIUM,
		                   .computer = SIDE_O };
}
