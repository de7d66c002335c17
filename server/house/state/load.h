/* Reading players and tables from the store, when they are wanted. A table is always in memory
 * together with its players, and what is in memory is the truth. Each of these gives NULL if there
 * is no such thing, or if the store fails. */
#ifndef STATE_LOAD_H
#define STATE_LOAD_H

#include "server/house/state/state.h"

struct player *load_player(struct house *house, int64_t id);
struct table *load_table(struct house *house, int64_t id);
struct table *load_table_by_code(struct house *house, const char *code);

/* Whether the table need stay in memory after this pass. */
bool load_is_wanted(const struct table *table);

#endif
