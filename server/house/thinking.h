/* The computer's moves and the coach's hints, which are found outside the house. */
#ifndef HOUSE_THINKING_H
#define HOUSE_THINKING_H

#include "server/house/state.h"

/* Whether the table is waiting for either. */
bool thinking_is_wanted(const struct table *table);

/* Asks for what is wanted. A table has one question out at most, which bounds the queue. */
void thinking_ask(struct house *house, struct table *table);

#endif
