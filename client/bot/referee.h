/* A throw-away server for one run, which keeps nothing. */
#ifndef BOT_REFEREE_H
#define BOT_REFEREE_H

#include <sys/types.h>

#include "client/link/address.h"

/* All zeros while there is none. */
struct referee {
	pid_t id;
	int log;
	char *folder, *socket;
};

/* Sets `address`, which borrows from `referee`. Only `for_a_guest` does it open ports, on loopback.
 * Logs any failure. */
bool referee_start(struct referee *referee, bool for_a_guest, struct address *address);
void referee_stop(struct referee *referee);

#endif
