/* What the screens of a tournament share. */
#ifndef SCREENS_TOURNAMENT_H
#define SCREENS_TOURNAMENT_H

#include "server/house/state/tournament.h"
#include "server/house/view/draft.h"

/* Adds the tournament in view, with how far it has got as the status, and returns it. */
struct tournament *tournament_describe(struct draft *draft, const struct session *session);

/* Adds the link, with its QR code, by which people enter; or if only bots may, their command. */
void tournament_add_way_in(struct draft *draft, const struct session *session,
                           const struct tournament *tournament);

/* Lists those who are in, the newest first, so that each sees their name come up. Returns how many.
 */
size_t tournament_list_newest(const struct tournament *tournament, unsigned *entrants, size_t most);

/* The digest of a screen that changes whenever the tournament in view does. */
struct digest tournament_digest(const struct session *session);

#endif
