/* A player's devices. */
#ifndef SCREENS_DEVICES_H
#define SCREENS_DEVICES_H

#include "server/house/state/state.h"

enum { DEVICES_ON_A_PAGE = 9 };

/* In place of a device's id, this stands for the keys of all that have signed out. */
enum { DEVICES_LET_GO = 1 };

/* One page of the list. */
struct devices {
	size_t count;
	bool has_next;
	struct credential_row rows[DEVICES_ON_A_PAGE + 1];
};

struct devices devices_find(const struct session *session);

/* Returns the id by which an action names the device. */
uint64_t devices_id(const struct credential_row *row);

#endif
