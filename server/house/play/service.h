/* Bots that stay online to take challenges. That lasts as long as the connection, and is not
 * stored. */
#ifndef PLAY_SERVICE_H
#define PLAY_SERVICE_H

#include "server/house/state/state.h"

/* `rules` is untrusted. A board or a rule that there is not gives the usual one. */
struct service service_by(const Rules *rules);

/* Returns NULL unless the player, who may be NULL, is a bot that is serving now. */
const struct service *service_of(const struct player *player);

/* Gives a table that a challenge has just opened the rules of whichever player serves, if one does.
 */
void service_lay_table(struct table *table);

/* Returns a bot that could play that player on that board at once, or NULL. */
const struct player *service_find_free(const struct house *house, const struct player *player,
                                       unsigned board);

#endif
