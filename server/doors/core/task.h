/* Work that must not hold up a move: handshakes, repaints, heartbeats and closing. Each pass does
 * some. */
#ifndef CORE_TASK_H
#define CORE_TASK_H

#include <stdbool.h>
#include <sys/queue.h>

/* It lies inside whatever it is for, which must cancel it before it goes. */
struct task {
	void (*run)(void *context); /* NULL unless it is waiting */
	void *context;
	TAILQ_ENTRY(task) in_line;
};

TAILQ_HEAD(tasks, task);

/* One that is waiting already keeps its place, and takes the new work. */
void task_add(struct tasks *tasks, struct task *task, void (*run)(void *context), void *context);
void task_cancel(struct tasks *tasks, struct task *task);

/* Does the one that has waited longest. False if there is none. */
bool task_do_next(struct tasks *tasks);

#endif
