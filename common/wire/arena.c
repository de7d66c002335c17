#include "common/wire/arena.h"

#include <stdlib.h>
#include <string.h>

/* Each block follows a word that holds its size, which is how a string's true length is known. */
struct arena {
	size_t used, budget; /* in words */
	size_t words[];
};

struct arena *
arena_new(size_t budget)
{
	struct arena *arena = must_alloc(sizeof *arena + budget);

	arena->budget = budget / sizeof(size_t);
	return arena;
}

void
arena_free(struct arena *arena)
{
	free(arena);
}

void
arena_clear(struct arena *arena)
{
	arena->used = 0;
}

static void *
take(void *context, size_t size)
{
	struct arena *arena = context;
	const size_t words = size / sizeof(size_t) + 2;
	size_t *block = &arena->words[arena->used];

	if (words > arena->budget - arena->used)
		return NULL;
	arena->used += words;
	*block = size;
	return block + 1;
}

static void
keep(void *context, void *block)
{
	(void)context;
	(void)block;
}

void *
arena_alloc(struct arena *arena, size_t size)
{
	void *block = take(arena, size);

	return block ? memset(block, 0, size) : NULL;
}

void *
arena_unpack(struct arena *arena, const ProtobufCMessageDescriptor *type, const uint8_t *bytes,
             size_t size)
{
	ProtobufCAllocator allocator = { .alloc = take, .free = keep, .allocator_data = arena };

	arena_clear(arena);
	return protobuf_c_message_unpack(type, &allocator, size, bytes);
}

static void
expose_nuls_in_string(char *text)
{
	if (text == protobuf_c_empty_string)
		return;

	const size_t length = ((const size_t *)(void *)text)[-1] - 1;

	for (size_t i = 0; i < length; i++)
		if (!text[i])
			text[i] = SUBSTITUTE;
}

static void
expose_nuls(ProtobufCMessage *message)
{
	for (unsigned i = 0; i < message->descriptor->n_fields; i++) {
		const ProtobufCFieldDescriptor *field = &message->descriptor->fields[i];
		const void *quantifier = (char *)message + field->quantifier_offset;
		void **values = (void *)((char *)message + field->offset);
		size_t count = 1;

		if (field->type != PROTOBUF_C_TYPE_STRING && field->type != PROTOBUF_C_TYPE_MESSAGE)
			continue;
		if (field->label == PROTOBUF_C_LABEL_REPEATED) {
			count = *(const size_t *)quantifier;
			values = *values;
		} else if (field->flags & PROTOBUF_C_FIELD_FLAG_ONEOF) {
			count = *(const uint32_t *)quantifier == field->id;
		}
		for (size_t j = 0; j < count && values[j]; j++) {
			if (field->type == PROTOBUF_C_TYPE_STRING)
				expose_nuls_in_string(values[j]);
			else
				expose_nuls(values[j]);
		}
	}
}

void *
arena_unpack_typed(struct arena *arena, const ProtobufCMessageDescriptor *type,
                   const uint8_t *bytes, size_t size)
{
	ProtobufCMessage *message = arena_unpack(arena, type, bytes, size);

	if (message)
		expose_nuls(message);
	return message;
}
