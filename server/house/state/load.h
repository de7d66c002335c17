/*
 * Reading players, tables and tournaments from the store, when they are wanted. A table in memory
 * keeps its players there, and what is in memory is the truth. Each of these returns NULL if there
 * is no such thing, or if the store fails.
 */
#ifndef STATE_LOAD_H
#define STATE_LOAD_H

#include "server/house/state/state.h"

struct player *load_player(struct house *house, int64_t id);
struct table *load_table(struct house *house, int64_t id);

/* Returns that table only if the player, who may be NULL, has a seat at it. */
struct table *load_own_table(struct house *house, const struct player *player, int64_t id);

/* Returns the player's live table, or else the last that they opened and have not left. */
struct table *load_current_table(struct house *house, const struct player *player);

/* Touches every stored table that shows the player's name. */
void load_tables_naming(struct house *house, int64_t player);

/* A tournament stays in memory at least until the end of the pass. */
struct tournament *load_tournament(struct house *house, int64_t id);
struct tournament *load_tournament_by_code(struct house *house, const char *code);
/* Returns the tournament of the session's table, or else the one that it last looked at. */
struct tournament *load_tournament_in_view(const struct session *session);

/* What a code stands for: one of these, or neither. */
struct coded {
	struct table *table;
	struct tournament *tournament;
};

struct coded load_by_code(struct house *house, const char *code);

/* Draws a code that no open table has, and that no tournament has ever had. */
void load_new_code(struct house *house, char code[CODE_LENGTH + 1]);

/* Whether the table need stay in memory after this pass. */
bool load_is_wanted(const struct table *table);

/* Reads and replays a game, and names each seat that has no player. Returns false if it cannot. */
bool load_finished_game(const struct house *house, int64_t id, struct game_row *row,
                        struct game *game);

/* The rules that the player, who may be NULL, last used against the computer on that board. */
struct rules_row load_habit(const struct house *house, const struct player *player, unsigned board);

#endif
