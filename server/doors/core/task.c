#include "server/doors/core/task.h"

#include <stddef.h>

void
task_add(struct tasks *tasks, struct task *task, void (*run)(void *context), void *context)
{
	if (!task->run)
		TAILQ_INSERT_TAIL(tasks, task, in_line);
	task->run = run;
	task->context = context;
}

void
task_cancel(struct tasks *tasks, struct task *task)
{
	if (task->run)
		TAILQ_REMOVE(tasks, task, in_line);
	task->run = NULL;
}

bool
task_do_next(struct tasks *tasks)
{
	struct task *task = TAILQ_FIRST(tasks);

	if (!task)
		return false;

	void (*run)(void *context) = task->run;

	task_cancel(tasks, task);
	run(task->context);
	return true;
}
