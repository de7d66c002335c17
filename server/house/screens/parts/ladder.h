/* The next level up or down, after a run of wins or losses against the computer. */
#ifndef PARTS_LADDER_H
#define PARTS_LADDER_H

#include "server/house/view/draft.h"

/* The session is at a table. Neither adds anything unless a run has just been reached there. */
void ladder_describe(struct draft *draft, const struct session *session);
void ladder_offer(struct draft *draft, const struct session *session);

#endif
