/* A player's own tables and tournaments, and the ways to them and from them. */
#ifndef SCREENS_MY_GAMES_H
#define SCREENS_MY_GAMES_H

#include "server/house/view/draft.h"

bool my_games_has_any(const struct session *session);

/* Says in how many games it is the player's move, if there are any, and shows the first few. */
void my_games_describe_on_home(struct draft *draft, const struct session *session);

/* Offers to leave the session's table for now, unless it is live. */
void my_games_offer_to_leave(struct draft *draft, const struct session *session);

/* Offers to leave a table for good between games, with a question if a score would be lost. */
void my_games_offer_to_end(struct draft *draft, const struct table *table);

#endif
