/* The computer's moves, and the coach's hints and reviews, which are found outside the house. */
#ifndef PLAY_THINKING_H
#define PLAY_THINKING_H

#include "server/house/state/state.h"

/* Asks for what is wanted. A table has one question out at most, which bounds the queue. */
void thinking_ask(struct house *house, struct table *table);

/*
 * Has the session's game reviewed, unless that is done or in hand. It must be over. A session has
 * one review out at most, and is told when any is done.
 */
void thinking_ask_for_review(struct session *session, int64_t id, const struct game *game);

/* NULL until it is done. It lasts until the next is asked for. */
const struct review *thinking_find_review(const struct house *house, int64_t id);
void thinking_forget_reviews(struct house *house);

/* Drops an answer that is no longer wanted. */
void thinking_answer(struct house *house, const struct thought *thought);

#endif
