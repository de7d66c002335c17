/* The one way to a handler, so that no action can skip the checks. */
#ifndef ACTIONS_PERFORM_H
#define ACTIONS_PERFORM_H

#include "server/house/state/state.h"

/* Whether the session's screen offers `action` (untrusted). */
bool perform_is_offered(const struct session *session, const Action *action);

/* Performs `action` (untrusted), refuses it, or asks for the answers that it lacks. */
void perform(struct session *session, const Action *action);

/* Likewise for an action that the house has made itself, and that no screen need list. */
void perform_unlisted(struct session *session, const Action *action);

/*
 * After a pick, makes a window of a session that has stopped only looking, and notes that its
 * player is active.
 */
void perform_note_presence(struct session *session);

/* Performs the offer that `typed` (untrusted) names. Returns false if the screen has none. */
bool perform_text(struct session *session, const char *typed);

#endif
