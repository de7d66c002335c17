/* Taking the answers that come with an action. */
#ifndef ACTIONS_ANSWERS_H
#define ACTIONS_ANSWERS_H

#include "server/house/state/state.h"

/*
 * Gathers the answers of an offered action, with any given before, into `form`. Returns false if
 * the action cannot go ahead yet: it has been refused, or the session now asks for the rest.
 */
bool answers_gather(struct session *session, const Action *action, struct form *form);

#endif
