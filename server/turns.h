/* A queue that is fair between askers: they take turns, however much each has waiting. */
#ifndef SERVER_TURNS_H
#define SERVER_TURNS_H

#include <stdint.h>

/* To be embedded in whatever waits. */
struct turn {
	struct turn *next;
};

/* All zeros is an empty one, which holds no memory. */
struct turns {
	struct line *lines;
};

void turns_add(struct turns *turns, uintptr_t asker, struct turn *turn);

/* NULL if nothing waits. */
struct turn *turns_take(struct turns *turns);

#endif
