/* Taking the answers that come with an action. */
#ifndef ACTIONS_FILL_H
#define ACTIONS_FILL_H

#include "server/house/state/state.h"

/*
 * Gathers the answers of an offered action, with any given before, into `form`. Returns false if
 * the action cannot go ahead yet: it has been refused, or the session now asks for the rest.
 */
bool fill_form(struct session *session, const Action *action, struct form *form);

#endif
