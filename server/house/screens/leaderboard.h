/* The ratings of one board, in order. */
#ifndef SCREENS_LEADERBOARD_H
#define SCREENS_LEADERBOARD_H

#include "server/house/view/draft.h"

/* Adds nothing unless the session has a rating on that board. */
void leaderboard_note_rating(struct draft *draft, const struct session *session, unsigned board);

#endif
