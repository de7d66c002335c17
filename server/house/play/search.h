/*
 * The computer's searches, which run outside the house. A search belongs to whoever waits for it,
 * and is dropped when no one does. So the connections that are open bound the queue.
 */
#ifndef PLAY_SEARCH_H
#define PLAY_SEARCH_H

#include "server/house/state/state.h"

/* Queues a copy of `search` in the turn of that session's address. Returns its number. */
uint64_t search_start(const struct session *asker, struct search_job *search);

/* A search ends in one of these two ways. Each sets the caller's `*number` to 0. */
void search_drop(struct house *house, uint64_t *number);
void search_finish(struct house *house, const struct search_job *search, uint64_t *number);

/* After the commit: asks for whatever the table's player is waiting for, if any. */
void search_settle_table(struct house *house, struct table *table);

/* Plays or shows what has been found for a table. */
void search_take_answer(struct house *house, const struct search_job *search);

#endif
