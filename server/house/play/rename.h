/* Changing a player's name wherever it shows. */
#ifndef PLAY_RENAME_H
#define PLAY_RENAME_H

#include "server/house/state/state.h"

/* `name` is a good one. */
void account_rename(struct house *house, struct player *player, const char *name);

#endif
