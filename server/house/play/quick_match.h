/* Waiting for a quick match, which goes on whatever screen or solo game the session is on. */
#ifndef PLAY_QUICK_MATCH_H
#define PLAY_QUICK_MATCH_H

#include "server/house/state/state.h"

/* For a session that has a player. If it waits on that board already, it keeps its place. */
void quick_match_join(struct session *session, unsigned board);

/* Pairs whom it can, before the commit. */
void quick_match_run(struct house *house);

/* Sets `waiting`, after it. */
void quick_match_count(struct house *house);

#endif
