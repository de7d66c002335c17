/* The computer's thinking: at once if it is quick, and otherwise on a bounded pool of threads,
 * where addresses take turns. */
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

/* Gives the house every answer that is ready. */
void thinkers_deliver(struct thinkers *thinkers, struct house *house);

#endif
