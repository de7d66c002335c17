/* What an entrant may do about their own part in a tournament. */
#ifndef SCREENS_TOURNAMENT_ENTRANT_H
#define SCREENS_TOURNAMENT_ENTRANT_H

#include "server/house/state/tournament.h"
#include "server/house/view/draft.h"

/* Adds the offers, such as to withdraw, of a player who has games to come in the tournament. */
void tournament_offer_to_entrant(struct draft *draft, const struct session *session,
                                 const struct tournament *tournament);

/* Offers to play in the tournament, or in the one that runs it again. */
void tournament_offer_to_enter(struct draft *draft, const struct session *session,
                               const struct tournament *tournament);

/* Offers the way on from the result of a tournament's game. */
void tournament_offer_next_game(struct draft *draft, const struct session *session);

#endif
