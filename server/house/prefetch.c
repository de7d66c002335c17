#include "server/house/prefetch.h"

#include "server/house/house.h"

enum { CACHE_LINE = 64, OWNER_HEAD = 2 * CACHE_LINE /* its size is not ours to know */ };

static void
prefetch(const void *object, size_t size)
{
	for (size_t offset = 0; object && offset < size; offset += CACHE_LINE)
		__builtin_prefetch((const char *)object + offset);
	__asm__ volatile(""); /* or gcc, seeing no effect, drops every call */
}

static void
prefetch_table(const struct session *session)
{
	if (session->player)
		prefetch(session->player->table, sizeof(struct table));
}

/* Each step reads only what the call before this one asked for. */
void
prefetch_following(const struct session *session)
{
	const struct session *first = session->next_touched;
	const struct session *second = first ? first->next_touched : NULL;

	if (!second)
		return;
	prefetch(second->next_touched, sizeof(struct session));
	prefetch(second->player, sizeof(struct player));
	prefetch(second->owner, OWNER_HEAD);
	prefetch_table(first);
}

void
house_prefetch(const struct session *session)
{
	prefetch(session, sizeof *session);
	prefetch_table(session);
}
