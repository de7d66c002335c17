/* The next level up or down, after a run of wins or losses against the computer. */
#ifndef SCREENS_LEVEL_H
#define SCREENS_LEVEL_H

#include "server/house/view/draft.h"

/* The session is at a table. Neither adds anything unless a run has just been reached there. */
void level_advice_describe(struct draft *draft, const struct session *session);
void level_advice_offer(struct draft *draft, const struct session *session);

#endif
