/* The ways on from a position in a replay or a review. */
#ifndef SCREENS_EXPLORE_H
#define SCREENS_EXPLORE_H

#include "server/house/view/draft.h"

/*
 * Offers a second try at move `shown` of a finished game, counted from 1, and to explore from after
 * `explored` moves. With no game they are both dimmed.
 */
void explore_offer_branches(struct draft *draft, const struct session *session, int64_t game,
                            unsigned shown, unsigned explored);

#endif
