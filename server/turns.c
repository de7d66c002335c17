#include "server/turns.h"

#include <uthash.h>

#include "common/base/memory.h"

/* What one asker has waiting. The hash keeps its lines in the order they were added. */
struct line {
	uintptr_t asker;
	struct turn *first, **end;
	UT_hash_handle hh;
};

void
turns_add(struct turns *turns, uintptr_t asker, struct turn *turn)
{
	struct line *line = NULL;

	HASH_FIND(hh, turns->lines, &asker, sizeof asker, line);
	if (!line) {
		line = must_alloc(sizeof *line);
		line->asker = asker;
		line->end = &line->first;
		HASH_ADD(hh, turns->lines, asker, sizeof asker, line);
	}
	turn->next = NULL;
	*line->end = turn;
	line->end = &turn->next;
}

struct turn *
turns_take(struct turns *turns)
{
	struct line *line = turns->lines;

	if (!line)
		return NULL;

	struct turn *turn = line->first;

	line->first = turn->next;
	HASH_DEL(turns->lines, line);
	if (line->first)
		HASH_ADD(hh, turns->lines, asker, sizeof line->asker, line);
	else
		free(line);
	return turn;
}
