/* Entering a tournament, and leaving it. */
#ifndef PLAY_TOURNAMENT_ENTRY_H
#define PLAY_TOURNAMENT_ENTRY_H

#include "server/house/state/tournament.h"

/* Why the session cannot enter, to follow "Sorry: "; or NULL if it can, or has. */
const char *entry_obstacle(const struct tournament *tournament, const struct session *session);

/* For a player who has met no obstacle. */
void entry_add(struct house *house, struct tournament *tournament, struct player *player);

/* Takes an entrant out, of their own accord or for good. A game that they are playing is resigned.
 */
void entry_withdraw(struct house *house, struct tournament *tournament, unsigned number);
void entry_remove(struct house *house, struct tournament *tournament, unsigned number);

/* The player, who may be NULL, has done something, and so is worth waiting for. */
void entry_note_presence(struct house *house, const struct player *player);

/* Has the tournaments in memory follow a player's new name, or their deletion. */
void entry_follow_player(struct house *house, const struct player *player);

unsigned entry_limit(enum system system);

#endif
