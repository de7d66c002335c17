/* The computer's moves, and the coach's hints and reviews, which are found outside the house. */
#ifndef PLAY_THINKING_H
#define PLAY_THINKING_H

#include "server/house/state/state.h"

/*
 * Thinking belongs to whoever waits for it, and is dropped when no one does. So a connection has
 * one move and one review in hand at most, which bounds the queue.
 */

/* After the commit: asks for the move or hint that the table's player is waiting for, if any. */
void thinking_settle_table(struct house *house, struct table *table);

/*
 * The session now shows the review of game `id`, or with 0, none. It gets a view when that is done.
 * Returns false if no such review has been begun.
 */
bool thinking_follow_review(struct session *session, int64_t id);

/* Begins one for a game that is over, and follows it. */
void thinking_begin_review(struct session *session, int64_t id, const struct game *game);

/* NULL until it is done. It lasts for as long as a session follows it. */
const struct review *thinking_find_review(const struct house *house, int64_t id);
void thinking_forget_reviews(struct house *house);

void thinking_answer(struct house *house, const struct thought *thought);

#endif
