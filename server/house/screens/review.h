/* The coach's review of a finished game. */
#ifndef SCREENS_REVIEW_H
#define SCREENS_REVIEW_H

#include "server/house/state/state.h"

/* For a session that is on that screen. Returns false while it must wait for the coach. */
bool review_prepare(struct session *session);

#endif
