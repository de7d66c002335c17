#include "server/doors/core/listener.h"

enum { ACCEPTS_IN_A_ROW = 16 };

static void
resume(void *listener)
{
	evconnlistener_enable(((struct listener *)listener)->socket);
}

/* libevent would accept a whole backlog at once. This way a crowd comes in as fast as it is dealt
 * with. */
void
listener_count(struct listener *listener)
{
	if (++listener->accepted % ACCEPTS_IN_A_ROW)
		return;
	evconnlistener_disable(listener->socket);
	task_add(&listener->doors->tasks, &listener->resume, resume, listener);
}
