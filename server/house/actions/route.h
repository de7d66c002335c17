/*
 * Going to a route, which is what the protocol calls a view's address. Opening one does nothing
 * that the player could not do from the menus. Every route here is untrusted.
 */
#ifndef ACTIONS_ROUTE_H
#define ACTIONS_ROUTE_H

#include "server/house/state/state.h"

/* Whether a connection that begins there only looks, and so is not a window. */
bool route_only_looks(const char *route, bool shares);

/* Takes a session that has just been greeted to its first screen. */
void route_greet(struct session *session, const Hello *hello);

/* Opens the screen at `route`, or else closes the one that is open. */
void route_visit(struct session *session, const char *route);

#endif
