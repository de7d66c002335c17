/* Players: making and finding them. */
#ifndef STATE_PLAYER_H
#define STATE_PLAYER_H

#include "server/house/state/state.h"

/* The house owns the player, and frees it after the pass unless it is connected or seated. */
struct player *player_add(struct house *house, const struct player_row *row);
void player_free(struct house *house, struct player *player);

/* Even one that this pass has deleted. Most callers want load_player(). */
struct player *player_in_memory(const struct house *house, int64_t id);

/* NULL unless they can be found under "Who is here". */
struct player *player_find_present(const struct house *house, int64_t id);

/* Makes the session a player if it is not one, and gives it `name` unless that is "". */
void player_enrol(struct session *session, const char *name);

#endif
