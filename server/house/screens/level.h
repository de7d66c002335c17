/* The next level up or down, after a run of wins or losses against the computer. */
#ifndef SCREENS_LEVEL_H
#define SCREENS_LEVEL_H

#include "server/house/view/draft.h"

/* These add nothing unless the game at the session's table has just completed such a run. */
void level_advice_describe(struct draft *draft, const struct session *session);
void level_advice_offer(struct draft *draft, const struct session *session);

#endif
