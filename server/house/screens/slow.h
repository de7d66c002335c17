/* What the screens of any table add for games over days. */
#ifndef SCREENS_SLOW_H
#define SCREENS_SLOW_H

#include "server/house/view/draft.h"

/* Offers to make the session's table slow, if a friend is away from it. */
void slow_offer_to_carry_on(struct draft *draft, const struct session *session);

/* At a slow table, offers the next that waits for the player, if any does. */
void slow_offer_next(struct draft *draft, const struct session *session, Slot slot);

bool slow_offers_notifications(const struct session *session);

/* Adds the count of games that wait, any offer of notifications, and a warning for a player who
 * could not come back. */
void slow_describe(struct draft *draft, const struct session *session);

/* Changes whenever the time left in one of the player's games may read differently. */
uint32_t slow_digest(const struct session *session);

/* How many slow tables wait for the session's player. A change in this is worth reading out. */
uint32_t slow_count_awaited(const struct session *session);

#endif
