/* A player's devices. */
#ifndef SCREENS_DEVICES_H
#define SCREENS_DEVICES_H

#include "server/house/state/state.h"

enum {
	DEVICES_ON_A_PAGE = 9,
	DEVICES_LET_GO =
		1, /* In place of an id, it stands for the keys of all that have signed out. */
};

/* The session's page of them. */
struct devices {
	size_t count;
	bool has_next;
	struct credential_row rows[DEVICES_ON_A_PAGE + 1];
};

struct devices devices_find(const struct session *session);

/* What an action calls it. */
uint64_t devices_id(const struct credential_row *row);

#endif
