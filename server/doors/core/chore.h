/* Work that must not hold up a move: handshakes, repaints, heartbeats and closing. Each pass does
 * some. */
#ifndef CORE_CHORE_H
#define CORE_CHORE_H

#include <stdbool.h>
#include <sys/queue.h>

/* It lies inside whatever it is for, which must cancel it before it goes. */
struct chore {
	void (*run)(void *context); /* NULL unless it is waiting */
	void *context;
	TAILQ_ENTRY(chore) in_line;
};

TAILQ_HEAD(chores, chore);

/* One that is waiting already keeps its place, and takes the new work. */
void chore_add(struct chores *chores, struct chore *chore, void (*run)(void *context),
               void *context);
void chore_cancel(struct chores *chores, struct chore *chore);

/* Does the one that has waited longest. False if there is none. */
bool chore_do_next(struct chores *chores);

#endif
