/* What a host may do to a tournament. */
#ifndef SCREENS_TOURNAMENT_HOSTING_H
#define SCREENS_TOURNAMENT_HOSTING_H

#include "server/house/state/tournament.h"
#include "server/house/view/draft.h"

/* Adds the host's offers to the tournament's own screen. */
void hosting_offer(struct draft *draft, const struct session *session,
                   const struct tournament *tournament);

/* The second adds the offer to let back in someone of whom the first is true. */
bool hosting_may_readmit(const struct tournament *tournament, const struct entrant_row *entrant);
void hosting_offer_readmission(struct draft *draft, const char *hotkey,
                               const struct entrant_row *entrant, bool with_tag);

/* Returns the tournament of the session's table, if it is running and they are its host; or NULL.
 */
const struct tournament *hosting_find_at_table(const struct session *session);

/* If there is such a tournament, adds its controls to the table's menu. */
void hosting_offer_at_table(struct draft *draft, const struct session *session);

/* Changes whenever the controls of that tournament, which may be NULL, do. */
uint32_t hosting_digest(const struct tournament *tournament);

/* Whether an entrant who is still in has no window open, and how many are so. */
bool hosting_is_offline(const struct house *house, const struct entrant_row *entrant);
unsigned hosting_count_offline(const struct house *house, const struct tournament *tournament);

#endif
