/* What an entrant may do about their own part in a tournament. */
#ifndef PARTS_ENTRANT_H
#define PARTS_ENTRANT_H

#include "server/house/state/tournament.h"
#include "server/house/view/draft.h"

/* For a session whose player has games to come in it. */
void entrant_offer(struct draft *draft, const struct session *session,
                   const struct tournament *tournament);

#endif
