/* The house's lists of sessions. They are not undone, so each is put right after the commit. */
#ifndef STATE_ROSTER_H
#define STATE_ROSTER_H

#include "server/house/state/state.h"

/* A session that is on the list already keeps its place. */
void session_list_set(struct session *session, enum session_list list, bool belongs);

static inline bool
session_list_has(const struct session *session, enum session_list list)
{
	return session->lists >> list & 1;
}

/* NULL after the last. */
static inline struct session *
session_list_first(const struct house *house, enum session_list list)
{
	return TAILQ_FIRST(&house->lists[list]);
}

static inline struct session *
session_list_next(const struct session *session, enum session_list list)
{
	return TAILQ_NEXT(session, among[list]);
}

#define EACH_SESSION_IN(each, house, list) TAILQ_FOREACH(each, &(house)->lists[list], among[list])

#endif
