/* A player's own tables and tournaments, and the ways to them and from them. */
#ifndef SCREENS_MY_GAMES_H
#define SCREENS_MY_GAMES_H

#include "server/house/view/draft.h"

bool my_games_has_any(const struct session *session);

/* Says in how many games it is the player's move, if there are any. */
void my_games_note_moves(struct draft *draft, const struct session *session);

/* Offers to leave the session's table for now, unless another person sits there. */
void my_games_offer_to_leave(struct draft *draft, const struct session *session);

#endif
