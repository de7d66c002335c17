/* Going to an address. It can do nothing that the session could not do by its picks. */
#ifndef ACTIONS_ROUTE_H
#define ACTIONS_ROUTE_H

#include "server/house/state/state.h"

/* Whether `address` (untrusted) only looks at a game or a record, and so should take no seat. */
bool route_only_looks(const char *address);

/* Opens the screen at `address` (untrusted), or else closes the one that is open. */
void route_visit(struct session *session, const char *address);

/* Leaves a table whose game is over, if `typed_code` (untrusted) is another's open invite. */
void route_make_way(struct session *session, const char *typed_code);

#endif
