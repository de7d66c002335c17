/* Refusing a player's challenges, from any screen that names them. */
#ifndef SCREENS_CHALLENGE_H
#define SCREENS_CHALLENGE_H

#include "server/house/view/draft.h"

/* Offers to refuse all of that player's challenges, or if that has been done, to undo it. */
Offer *challenge_offer_block(struct draft *draft, const struct seat_row *other, bool is_blocked);

#endif
