/* Copies of what this pass has changed, to be put back if the store fails. */
#ifndef STATE_UNDO_H
#define STATE_UNDO_H

#include "server/house/state/touch.h"

/*
 * Call this before changing the UNDOABLE members of `record`. The first call in a pass copies them,
 * and points `before` to the copy. The record must not be freed until undo_forget().
 */
#define UNDO_SAVE(house, record)                                                                   \
	((record)->before ? (void)0                                                                \
	                  : undo_copy(house, &(record)->undoable, sizeof((record)->undoable),      \
	                              (void *)&(record)->before))
void undo_copy(struct house *house, void *state, size_t size, void *before);

/* These also touch the record. Once the change is committed, whoever can see it gets a view. */
void undo_save_player(struct house *house, struct player *player);
void undo_save_table(struct house *house, struct table *table);
void undo_save_session(struct session *session);

/* Puts every saved record back. */
void undo_restore(struct house *house);

/* Drops every copy, so that the records stand as they are. */
void undo_forget(struct house *house);

#endif
