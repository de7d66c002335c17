/* The computer's moves, and the coach's hints and reviews, which are found outside the house. */
#ifndef PLAY_SEARCH_H
#define PLAY_SEARCH_H

#include "server/house/state/state.h"

/*
 * Thinking belongs to whoever waits for it, and is dropped when no one does. So a connection has
 * one move and one review in hand at most, which bounds the queue.
 */

/* After the commit: asks for the move or hint that the table's player is waiting for, if any. */
void search_settle_table(struct house *house, struct table *table);

/*
 * The session now shows the review of game `id`, or with 0, none. It gets a view when that is done.
 * Returns false if no such review has been begun.
 */
bool review_follow(struct session *session, int64_t id);

/* Begins one for a game that is over, and follows it. */
void review_begin(struct session *session, int64_t id, const struct game *game);

/* NULL until it is done. It lasts for as long as a session follows it. */
const struct review *review_find(const struct house *house, int64_t id);
void review_forget_all(struct house *house);

void search_take_answer(struct house *house, const struct search_job *search);

#endif
