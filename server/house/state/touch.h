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

#endif
