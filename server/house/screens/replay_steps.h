/* Stepping through a stored game, in a replay or a review. */
#ifndef SCREENS_REPLAY_STEPS_H
#define SCREENS_REPLAY_STEPS_H

#include "server/house/view/draft.h"

/*
 * Returns NULL if the game cannot be read. The row is in the draft, as the view borrows its names.
 */
const struct game_row *steps_read_game(struct draft *draft, const struct session *session,
                                       int64_t id, struct game *game);

/* The first adds the game's table to the view. The second shows its board after `shown` moves. */
void steps_seat(struct draft *draft, const struct session *session, const struct game_row *row);
Board *steps_describe(struct draft *draft, const struct game_row *row, const struct game *game,
                      unsigned shown);

void steps_offer(struct draft *draft, const struct session *session, unsigned wanted,
                 unsigned first, unsigned last);

#endif
