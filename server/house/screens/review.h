/* The coach's review of a finished game. */
#ifndef SCREENS_REVIEW_H
#define SCREENS_REVIEW_H

#include "server/house/state/state.h"

/* After the commit: has the coach work on the review that the session shows, and on no other. */
void review_settle_session(struct session *session);

#endif
