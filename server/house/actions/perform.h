/* The one way to a handler, so that no action can skip the checks. */
#ifndef ACTIONS_PERFORM_H
#define ACTIONS_PERFORM_H

#include "server/house/state/state.h"

/* Both take an untrusted action. */
bool perform_is_offered(const struct session *session, const Action *action);

/* Or else refuses it, or asks for the answers that it lacks. */
void perform(struct session *session, const Action *action);

/* After a pick: a session that no longer only looks becomes a window, and its player is back. */
void perform_note_presence(struct session *session);

/* Performs the offer that `typed` (untrusted) names. False if the screen has none by now. */
bool perform_text(struct session *session, const char *typed);

#endif
