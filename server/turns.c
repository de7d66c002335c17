#include "server/turns.h"

#include <uthash.h>

#include "common/base/memory.h"

/* What one asker has waiting. The hash keeps its lines in the order they were added. */
struct line {
	uintptr_t asker;
	TAILQ_HEAD(, turn) turns[2]; /* by `can_wait` */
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
		TAILQ_INIT(&line->turns[false]);
		TAILQ_INIT(&line->turns[true]);
		HASH_ADD(hh, turns->lines, asker, sizeof asker, line);
	}
	turn->line = line;
	TAILQ_INSERT_TAIL(&line->turns[turn->can_wait], turn, in_line);
}

static struct turn *
first_in(const struct line *line)
{
	return TAILQ_FIRST(&line->turns[TAILQ_EMPTY(&line->turns[false])]);
}

void
turns_remove(struct turns *turns, struct turn *turn)
{
	struct line *line = turn->line;

	TAILQ_REMOVE(&line->turns[turn->can_wait], turn, in_line);
	turn->line = NULL;
	if (first_in(line))
		return;
	HASH_DEL(turns->lines, line);
	free(line);
}

struct turn *
turns_take(struct turns *turns)
{
	struct line *line = turns->lines;

	if (!line)
		return NULL;

	struct turn *turn = first_in(line);

	/* Its asker goes to the back. */
	HASH_DEL(turns->lines, line);
	HASH_ADD(hh, turns->lines, asker, sizeof line->asker, line);
	turns_remove(turns, turn);
	return turn;
}
