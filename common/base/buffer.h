/* A queue of bytes that holds no memory while it is empty. All zeros is an empty one. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stddef.h>
#include <stdint.h>

#include "common/base/memory.h"

struct buffer {
	uint8_t *bytes;
	uint32_t length, capacity;
};

/* Adds `size` bytes, and returns them to be filled in. */
uint8_t *buffer_extend(struct buffer *buffer, size_t size);
void buffer_add(struct buffer *buffer, const void *bytes, size_t size);
void buffer_add_text(struct buffer *buffer, const char *text);
void buffer_add_number(struct buffer *buffer, uint64_t number);
void buffer_printf(struct buffer *buffer, const char *format, ...)
	__attribute__((format(printf, 2, 3)));

/* Removes `size` bytes from the front. */
void buffer_drop(struct buffer *buffer, size_t size);
void buffer_clear(struct buffer *buffer);

void buffer_grow(struct buffer *buffer, size_t room);

/* For writing in place: the end, with at least `room` bytes after it; and then how far they are
 * used. */
static inline uint8_t *
buffer_room(struct buffer *buffer, size_t room)
{
	if (room >= buffer->capacity - buffer->length)
		buffer_grow(buffer, room);
	return buffer->bytes + buffer->length;
}

static inline void
buffer_fill_to(struct buffer *buffer, const uint8_t *end)
{
	buffer->length = (uint32_t)(end - buffer->bytes);
}

#endif
