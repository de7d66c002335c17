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
void buffer_printf(struct buffer *buffer, const char *format, ...)
	__attribute__((format(printf, 2, 3)));

/* Removes `size` bytes from the front. */
void buffer_drop(struct buffer *buffer, size_t size);
void buffer_clear(struct buffer *buffer);

#endif
