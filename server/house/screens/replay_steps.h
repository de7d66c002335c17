/* Stepping through a stored game, in a replay or a review. */
#ifndef SCREENS_REPLAY_STEPS_H
#define SCREENS_REPLAY_STEPS_H

#include "server/house/view/draft.h"

/* The row lives in the draft, since the view borrows its names. NULL if it cannot be had. */
const struct game_row *steps_read_game(struct draft *draft, const struct session *session,
                                       int64_t id, struct game *game);

/* Adds its table to the view; and then shows on that the game as it stood after `shown` moves. */
void steps_seat(struct draft *draft, const struct session *session, const struct game_row *row);
Board *steps_describe(struct draft *draft, const struct game *game, unsigned shown);

void steps_offer(struct draft *draft, const struct session *session, unsigned wanted,
                 unsigned first, unsigned last);

#endif
