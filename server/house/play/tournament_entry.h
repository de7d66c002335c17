/* Entering a tournament, and leaving it. */
#ifndef PLAY_TOURNAMENT_ENTRY_H
#define PLAY_TOURNAMENT_ENTRY_H

#include "server/house/state/tournament.h"

/* Returns why the session cannot enter, to follow "Sorry: "; or NULL if it can, or has. */
const char *entry_obstacle(const struct tournament *tournament, const struct session *session);

/* Enters a player for whom entry_obstacle() has found nothing. */
void entry_add(struct house *house, struct tournament *tournament, struct player *player);

/* An entrant withdraws by choice, or is removed. A game of theirs in play is resigned. */
void entry_withdraw(struct house *house, struct tournament *tournament, unsigned number);
void entry_remove(struct house *house, struct tournament *tournament, unsigned number);

/* Undoes a removal. If they have gone on to another tournament, or it is full, they only may enter.
 */
void entry_readmit(struct house *house, struct tournament *tournament, unsigned number);

/* Notes that the player, who may be NULL, is back, unless they are playing someone else. */
void entry_note_presence(struct house *house, const struct player *player);

/* Brings the tournaments in memory up to date with a player's new name, or their deletion. */
void entry_follow_player(struct house *house, const struct player *player);

unsigned entry_limit(enum system system);

#endif
