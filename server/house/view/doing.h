/* What a player is doing. */
#ifndef VIEW_DOING_H
#define VIEW_DOING_H

#include "server/house/state/state.h"

enum activity {
	ACTIVITY_NOTHING,
	ACTIVITY_WAITING,
	ACTIVITY_WATCHING,
	ACTIVITY_SOLO,
	ACTIVITY_GAME,
	ACTIVITY_TOURNAMENT
};

extern const char *const activity_names[ACTIVITY_TOURNAMENT + 1];

/* For a session that has a player. */
enum activity activity_of(const struct session *session);

#endif
