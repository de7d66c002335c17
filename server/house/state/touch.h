/* To touch a record is to have the end of this pass look at it. */
#ifndef STATE_TOUCH_H
#define STATE_TOUCH_H

#include "server/house/state/state.h"

/* The record will be saved, answered or freed, but no view is pushed for it. */
void touch_player(struct house *house, struct player *player);
void touch_table(struct house *house, struct table *table);
void touch_session(struct session *session);

/* These also push a view, even if the commit fails, as when someone connects. */
void touch_show_table(struct house *house, struct table *table);
void touch_show_session(struct session *session);

/* An onlooker can wait until after the pass, and is then pushed only the latest view. */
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

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares `each` */
#define EACH_SESSION_OF(each, player)                                                              \
	for (struct session *each = (player)->sessions; each; each = each->next_of_player)
/* NOLINTEND(bugprone-macro-parentheses) */

enum { GAMES_ON_HOME = 3 };

/* Whether it is on Home, or on My games. */
static inline bool
session_lists_games(const struct session *session)
{
	return session->is_window && !session->table &&
	       (!session->open.screen || session->open.screen == SCREEN_MY_GAMES);
}

/* Pushes a view to those of the player's windows that list their games. */
void touch_game_lists(const struct player *player);

#endif
