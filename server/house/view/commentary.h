/* What the coach says, in words for a beginner. */
#ifndef VIEW_COMMENTARY_H
#define VIEW_COMMENTARY_H

#include "server/house/view/draft.h"

/* For a view whose board shows the game after `move`, from 1. */
void commentary_add(struct draft *draft, const struct review *review, unsigned move);

#endif
