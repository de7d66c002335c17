/* The house's lists of sessions. They are not undone, so each is put right after the commit. */
#ifndef STATE_ROSTER_H
#define STATE_ROSTER_H

#include "server/house/state/state.h"

/* A session that is on the list already keeps its place. */
void roster_set(struct session *session, enum roster roster, bool belongs);

static inline bool
roster_has(const struct session *session, enum roster roster)
{
	return session->rosters >> roster & 1;
}

/* NULL after the last. */
static inline struct session *
roster_first(const struct house *house, enum roster roster)
{
	return TAILQ_FIRST(&house->rosters[roster]);
}

static inline struct session *
roster_next(const struct session *session, enum roster roster)
{
	return TAILQ_NEXT(session, among[roster]);
}

#define ROSTER_EACH(each, house, roster)                                                           \
	TAILQ_FOREACH(each, &(house)->rosters[roster], among[roster])

#endif
