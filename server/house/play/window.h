/* A player's windows: how many there may be, and how they are taken to a table. */
#ifndef PLAY_WINDOW_H
#define PLAY_WINDOW_H

#include "server/house/state/state.h"

/*
 * Call this when a session has just become its player's. It closes any of their others that must
 * make way. If none can, it dismisses this one and returns false.
 */
bool window_admit(struct session *session);

/* Makes room in the same way when a session that only looked becomes a window. It takes no seat. */
bool window_make_room(struct session *session);

/* Whether a connection of the player's that does not share is open in another tab. */
bool window_is_seat_taken(const struct player *player, uint64_t tab);

/* Shows one of the player's tables by their own choice. It becomes current, if its kind can. */
void window_go_to(struct session *session, struct table *table);

/* Takes the player's windows to their live table, with `alert`, a literal or NULL. */
void window_call_all(const struct player *player, const char *alert, const char *notice);

#endif
