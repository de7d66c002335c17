/* A queue that is fair between askers: they take turns, however much each has waiting. */
#ifndef SERVER_TURNS_H
#define SERVER_TURNS_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/queue.h>

/* To be embedded in whatever waits. */
struct turn {
	struct line *line; /* NULL unless it is waiting */
	bool can_wait;     /* It goes after any of its asker's that cannot. */
	TAILQ_ENTRY(turn) in_line;
};

/* All zeros is an empty one, which holds no memory. */
struct turns {
	struct line *lines;
};

void turns_add(struct turns *turns, uintptr_t asker, struct turn *turn);

/* `turn` must be waiting. */
void turns_remove(struct turns *turns, struct turn *turn);

/* NULL if nothing waits. */
struct turn *turns_take(struct turns *turns);

#endif
