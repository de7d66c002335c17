/* Players: making and finding them. */
#ifndef STATE_PLAYER_H
#define STATE_PLAYER_H

#include "server/house/state/state.h"

/* The house owns the player, and frees it after the pass unless something still needs it. */
struct player *player_add(struct house *house, const struct player_row *row);
void player_free(struct house *house, struct player *player);

/* Returns even a player whom this pass has deleted. Most callers want load_player(). */
struct player *player_in_memory(const struct house *house, int64_t id);

/* Returns NULL unless the player is listed under "Who is here". */
struct player *player_find_present(const struct house *house, int64_t id);

/* A player who is on the list already keeps their place. */
void player_list_set(struct house *house, struct player *player, enum player_list list,
                     bool belongs);

#define EACH_PLAYER_IN(each, house, list)                                                          \
	TAILQ_FOREACH(each, &(house)->player_lists[list], among[list])

/* Returns their newest window, or NULL if they are offline. */
struct session *player_find_window(const struct player *player);

/* When an offline player loses their wait and their challenges; or NEVER, for one who is online. */
int64_t player_gone_at(const struct player *player);

/* Has a view pushed to each of their windows, with `notice`, a literal or NULL. */
void player_tell(const struct player *player, const char *notice);

/* Sums up their slow tables, as of the last commit. */
struct slow_summary player_slow_tables(const struct house *house, struct player *player);

/* Whether they are in the middle of a live game. Nothing else makes them busy. */
static inline bool
player_is_in_live_game(const struct player *player)
{
	return player->live_table && player->live_table->row.phase == PHASE_PLAYING;
}

/* They have finished something, so they are no longer a newcomer who may expire. */
void player_keep_for_good(struct house *house, struct player *player);

/* Makes the session a player if it is not one, and gives it `name` unless that is "". */
void player_enrol(struct session *session, const char *name);

#endif
