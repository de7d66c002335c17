/* The computer's thinking: at once if it is quick, and otherwise on a bounded pool of threads,
 * where addresses take turns, and an address's moves go before its reviews. */
#ifndef SERVER_THINKERS_H
#define SERVER_THINKERS_H

#include <event2/event.h>

#include "server/house/house.h"

struct thinkers;

/* Wakes `base` whenever an answer is ready. */
struct thinkers *thinkers_open(struct event_base *base);

/* Cuts searches short, and drops their answers. */
void thinkers_close(struct thinkers *thinkers);

/* Copies `thought`. */
void thinkers_ask(struct thinkers *thinkers, const struct thought *thought);

/* The thought of that number will not be answered, whether it is queued or being worked on. */
void thinkers_drop(struct thinkers *thinkers, uint64_t number);

/* Gives the house every answer that is ready. */
void thinkers_deliver(struct thinkers *thinkers, struct house *house);

#endif
