#include "server/doors/core/chore.h"

#include <stddef.h>

void
chore_add(struct chores *chores, struct chore *chore, void (*run)(void *context), void *context)
{
	if (!chore->run)
		TAILQ_INSERT_TAIL(chores, chore, in_line);
	chore->run = run;
	chore->context = context;
}

void
chore_cancel(struct chores *chores, struct chore *chore)
{
	if (chore->run)
		TAILQ_REMOVE(chores, chore, in_line);
	chore->run = NULL;
}

bool
chore_do_next(struct chores *chores)
{
	struct chore *chore = TAILQ_FIRST(chores);

	if (!chore)
		return false;

	void (*run)(void *context) = chore->run;

	chore_cancel(chores, chore);
	run(chore->context);
	return true;
}
