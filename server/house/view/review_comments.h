/* What the coach says, in words for a beginner. */
#ifndef VIEW_REVIEW_COMMENTS_H
#define VIEW_REVIEW_COMMENTS_H

#include "server/house/view/draft.h"

/* Adds the comments on `move`, counted from 1, to a view whose board shows the game after it. */
void review_add_comments(struct draft *draft, const struct review *review, unsigned move);

#endif
