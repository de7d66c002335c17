/* The computer's moves and the coach's hints, which are found outside the house. */
#ifndef PLAY_THINKING_H
#define PLAY_THINKING_H

#include "server/house/state/state.h"

/* Asks for what is wanted. A table has one question out at most, which bounds the queue. */
void thinking_ask(struct house *house, struct table *table);

/* Drops an answer that is no longer wanted. */
void thinking_answer(struct house *house, const struct thought *thought);

#endif
