/* The computer's thinking: at once if it is quick, and otherwise on a bounded pool of threads,
 * where addresses take turns, and an address's moves go before its reviews. */
#ifndef SERVER_WORKERS_H
#define SERVER_WORKERS_H

#include <event2/event.h>

#include "server/house/house.h"

struct workers;

/* Wakes `base` whenever an answer is ready. */
struct workers *workers_open(struct event_base *base);

/* Cuts searches short, and drops their answers. */
void workers_close(struct workers *workers);

/* Copies `search`. */
void workers_ask(struct workers *workers, const struct search_job *search);

/* The search of that number will not be answered, whether it is queued or being worked on. */
void workers_drop(struct workers *workers, uint64_t number);

/* Gives the house every answer that is ready. */
void workers_deliver(struct workers *workers, struct house *house);

#endif
