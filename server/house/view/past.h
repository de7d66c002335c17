/* Finished games, as they are read back from the store. */
#ifndef VIEW_PAST_H
#define VIEW_PAST_H

#include "server/house/state/state.h"

/* Reads and replays one, with a name in each seat that has no player. False if it cannot be had. */
bool load_finished_game(const struct house *house, int64_t id, struct game_row *row,
                        struct game *game);

#endif
