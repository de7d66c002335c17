/* What a player is doing. */
#ifndef VIEW_DOING_H
#define VIEW_DOING_H

#include "server/house/state/state.h"

enum doing {
	DOING_NOTHING,
	DOING_WAITING,
	DOING_WATCHING,
	DOING_SOLO,
	DOING_GAME,
	DOING_TOURNAMENT
};

extern const char *const doing_texts[DOING_TOURNAMENT + 1];

/* For a session that has a player. */
enum doing doing_of(const struct session *session);

#endif
