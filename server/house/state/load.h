/* Reading players, tables and tournaments from the store, when they are wanted. A table is always
 * in memory together with its players, and what is in memory is the truth. Each of these gives NULL
 * if there is no such thing, or if the store fails. */
#ifndef STATE_LOAD_H
#define STATE_LOAD_H

#include "server/house/state/state.h"

struct player *load_player(struct house *house, int64_t id);
struct table *load_table(struct house *house, int64_t id);

/* The same for a table at which the player, who may be NULL, has a seat. */
struct table *load_own_table(struct house *house, const struct player *player, int64_t id);

/* Their live table, or else the last of their own that they opened and have not left. */
struct table *load_current_table(struct house *house, const struct player *player);

/* Touches the stored tables that show the player's name. Any others were touched as they were
 * seated. */
void load_tables_naming(struct house *house, int64_t player);

/* These last at least until the end of the pass. */
struct tournament *load_tournament(struct house *house, int64_t id);
struct tournament *load_tournament_by_code(struct house *house, const char *code);
/* That of the session's table, or else the one that it last looked at. */
struct tournament *load_tournament_in_view(const struct session *session);

/* What a code stands for: one of these, or neither. */
struct coded {
	struct table *table;
	struct tournament *tournament;
};

struct coded load_by_code(struct house *house, const char *code);

/* Draws one that no open table has, and that no tournament has ever had. */
void load_new_code(struct house *house, char code[CODE_LENGTH + 1]);

/* Whether the table need stay in memory after this pass. */
bool load_is_wanted(const struct table *table);

/* Reads and replays one, with a name in each seat that has no player. False if it cannot be had. */
bool load_finished_game(const struct house *house, int64_t id, struct game_row *row,
                        struct game *game);

#endif
