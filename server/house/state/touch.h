/* The players, tables and sessions that the end of this pass must look at. */
#ifndef STATE_TOUCH_H
#define STATE_TOUCH_H

#include "server/house/state/state.h"

/* To be saved, answered or freed, with no view pushed. */
void touch_player(struct house *house, struct player *player);
void touch_table(struct house *house, struct table *table);
void touch_session(struct session *session);

/* With a view pushed whatever the store does, as when someone connects. */
void touch_show_table(struct house *house, struct table *table);
void touch_show_session(struct session *session);

/* For an onlooker, who can wait until after the pass, and then gets only the latest view. */
void touch_show_later(struct session *session);

/* A session that is on the list already keeps its place. */
void session_list_set(struct session *session, enum session_list list, bool belongs);

static inline bool
session_list_has(const struct session *session, enum session_list list)
{
	return session->lists >> list & 1;
}

/* Returns NULL if the list is empty. */
static inline struct session *
session_list_first(const struct house *house, enum session_list list)
{
	return TAILQ_FIRST(&house->lists[list]);
}

#define EACH_SESSION_IN(each, house, list) TAILQ_FOREACH(each, &(house)->lists[list], among[list])

#define EACH_SESSION_OF(each, player)                                                              \
	for (struct session *each = (player)->sessions; each;                                      \
	     each = each->next_of_player) /* NOLINT(bugprone-macro-parentheses): it declares       \
	                                     `each` */

/* For those of the player's windows that show their games, which have changed. */
void touch_game_lists(const struct player *player);

#endif
