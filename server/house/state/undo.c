#include "server/house/state/undo.h"

struct undo_entry {
	struct undo_entry *earlier;
	void *state;
	void *before; /* the address of the record's pointer to `copy` */
	size_t size;
	uint64_t copy[];
};

/* The entries of one pass are made end to end, and freed together. */
struct undo_block {
	struct undo_block *earlier;
	size_t used;
	uint64_t words[4000];
};

static void *
take_space(struct house *house, size_t size)
{
	const size_t words = (size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
	struct undo_block *block = house->undo_blocks;

	if (!block || block->used + words > COUNT_OF(block->words)) {
		block = must(malloc(sizeof *block));
		block->earlier = house->undo_blocks;
		block->used = 0;
		house->undo_blocks = block;
	}
	block->used += words;
	return &block->words[block->used - words];
}

static void
set_before(const struct undo_entry *entry, const void *copy)
{
	memcpy(entry->before, &copy, sizeof copy);
}

void
undo_copy(struct house *house, void *state, size_t size, void *before)
{
	struct undo_entry *entry = take_space(house, sizeof *entry + size);

	*entry = (struct undo_entry){
		.earlier = house->undo, .state = state, .before = before, .size = size
	};
	house->undo = entry;
	set_before(entry, memcpy(entry->copy, state, size));
}

void
undo_save_player(struct house *house, struct player *player)
{
	touch_player(house, player);
	UNDO_SAVE(house, player);
	house->pass.changes++;
}

void
undo_save_table(struct house *house, struct table *table)
{
	touch_table(house, table);
	UNDO_SAVE(house, table);
	house->pass.changes++;
}

void
undo_save_session(struct session *session)
{
	touch_session(session);
	UNDO_SAVE(session->house, session);
}

void
undo_restore(struct house *house)
{
	for (const struct undo_entry *entry = house->undo; entry; entry = entry->earlier)
		memcpy(entry->state, entry->copy, entry->size);
}

void
undo_forget(struct house *house)
{
	for (; house->undo; house->undo = house->undo->earlier)
		set_before(house->undo, NULL);
	for (struct undo_block *block; (block = house->undo_blocks); free(block))
		house->undo_blocks = block->earlier;
}
