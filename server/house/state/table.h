/* Tables: opening, seating, leaving and closing. The games at them are in play/. */
#ifndef STATE_TABLE_H
#define STATE_TABLE_H

#include <string.h>

#include "server/house/state/state.h"

#include "server/house/state/mode.h"
#include "server/house/state/touch.h"

#define FORMER_PLAYER "Former player"

/* The house owns its tables, and frees each after the pass that closes it. */
struct table *table_open(struct house *house, Mode mode, struct rules_row rules);
void table_close(struct house *house, struct table *table);
void table_free(struct house *house, struct table *table);

/* These are the steps of loading a table: add a blank one, then index and check its row. */
struct table *table_add(struct house *house, int64_t id);
void table_index_code(struct house *house, struct table *table);
void table_compare_names(struct table *table);
bool table_rules_make_sense(const struct rules_row *rules);

/* Replays a stored game. Returns false if its events are not legal. */
bool table_replay(const struct game_row *row, struct game *game);

/* Returns even a table that this pass has closed. Most callers want load_table(). */
struct table *table_in_memory(const struct house *house, int64_t id);
struct table *table_with_code(const struct house *house, const char *code);

/* `player` is NULL for the computer. */
void table_seat(struct house *house, struct table *table, enum side side, struct player *player,
                const char *name);

/* Takes the player from the table, and closes it if no one remains. */
void table_unseat(struct house *house, struct table *table, struct player *player);

/* Changes the player's name at the table. A NULL name takes a deleted player off it. */
void table_rename(struct house *house, struct table *table, int64_t id, const char *name);

/* Saves the table for undo, and starts its time to expiry again. */
void table_mark_active(struct house *house, struct table *table);

/* Deletes the table's game from the store, unless it has counted. */
void table_discard_game(struct house *house, const struct table *table);

/* Clears the board for a new game, which has yet to start. */
void table_clear(struct house *house, struct table *table);

/* Returns the cell that the game's random opening plays next, or NO_CELL once that is over. */
unsigned table_opening_move(const struct table *table);

/* Takes the session to one of its player's tables, or with NULL away from any. */
void table_show(struct session *session, struct table *table);

/* Returns the table's id as a route gives it. The text lasts as long as the table. */
const char *table_token(const struct house *house, struct table *table);

/* Has a view pushed to everyone who sits at the table or watches it. */
void table_push(const struct table *table);

static inline enum side
table_side_of(const struct table *table, const struct player *player)
{
	return table->players[SIDE_X] == player ? SIDE_X : SIDE_O;
}

static inline const struct mode *
table_mode(const struct table *table)
{
	return table->row.is_slow ? &mode_slow : &modes[table->row.mode];
}

/* Whether its seats are for two different players. */
static inline bool
table_is_shared(const struct table *table)
{
	return table_mode(table)->is_shared;
}

/* Whether it is the live table of those who sit at it. */
static inline bool
table_is_live(const struct table *table)
{
	return table_mode(table)->is_live && table->row.phase != PHASE_INVITING;
}

static inline bool
table_seats(const struct table *table, const struct player *player)
{
	return !table->closed &&
	       (table->players[SIDE_X] == player || table->players[SIDE_O] == player);
}

/* The one person at a table that is not shared. */
static inline struct player *
table_solo_player(const struct table *table)
{
	return table->players[SIDE_X] ? table->players[SIDE_X] : table->players[SIDE_O];
}

/* Finds a session of that player's which is at the table. They are present if there is one. */
static inline struct session *
table_find_window(const struct table *table, const struct player *player)
{
	EACH_SESSION_OF(session, player)
		if (session->table == table)
			return session;
	return NULL;
}

static inline bool
table_seats_a_bot(const struct table *table)
{
	return table->row.seats[SIDE_X].bot || table->row.seats[SIDE_O].bot;
}

/* Whether it is a slow table that has been opened for one player, who has not accepted. */
static inline bool
table_is_challenge(const struct table *table)
{
	return table->row.phase == PHASE_INVITING && !*table->row.code;
}

/* Whether one of its two players has left for good. */
static inline bool
table_is_parted(const struct table *table)
{
	return table->row.seats[SIDE_X].left || table->row.seats[SIDE_O].left;
}

static inline bool
table_is_away(const struct table *table, enum side side)
{
	return table_mode(table)->is_live && table->players[side] &&
	       !table_find_window(table, table->players[side]);
}

static inline bool
table_asks(const struct table *table, enum side side, enum asks what)
{
	return table->row.seats[side].asks == what;
}

static inline void
table_forget_phrases(struct table *table, enum side side)
{
	memset(table->row.seats[side].said, 0, sizeof table->row.seats[side].said);
}

/* Whether it has become slow since one of its players last opened it. */
static inline bool
table_has_unaware_player(const struct table *table)
{
	return table->row.seats[SIDE_X].is_unaware || table->row.seats[SIDE_O].is_unaware;
}

/* Until both have moved, a game that ends is void. */
static inline bool
table_game_counts(const struct table *table)
{
	return table->game.moves >= 2;
}

static inline bool
table_is_move_of(const struct table *table, const struct player *player)
{
	return table->row.phase == PHASE_PLAYING &&
	       table->players[table->game.position.turn] == player;
}

/* What a game that is over did to that side's rating. It is all zeros if nothing was at stake. */
static inline struct rating_news
table_rating_news(const struct table *table, enum side side)
{
	const bool is_rated = table->row.strength || table->stakes.kind == STAKES_RATED;

	return is_rated && table->game.result != RESULT_VOID
	               ? (struct rating_news){ table->stakes.ratings[side],
		                               table->stakes.changes[side], table->row.strength }
	               : (struct rating_news){ 0 };
}

/* Whether a connection comes to it only by its route, since scripts would take it for their own
 * game. */
static inline bool
table_is_never_current(const struct table *table)
{
	return table->row.is_slow || table_mode(table)->is_fleeting;
}

/* Returns NULL until the coach has weighed the position that is being explored. */
static inline const struct outlook *
table_outlook(const struct table *table)
{
	const struct exploration *found = table->exploration;

	return found && found->game == table->row.game && found->moves == table->game.moves
	               ? &found->outlook
	               : NULL;
}

/* Whether it is waiting for the computer's move, or for anything else that takes a search. */
static inline bool
table_awaits_search(const struct table *table)
{
	return table->row.phase == PHASE_PLAYING &&
	       (table->wants_hint || table->row.puzzle.answer == ANSWER_WANTED ||
	        (table->row.mode == MODE_EXPLORE && !table_outlook(table)) ||
	        table->game.position.turn == table->row.rules.computer);
}

#endif
