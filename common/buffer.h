/* A queue of bytes that holds no memory while it is empty. All zeros is an empty one. */
#ifndef COMMON_BUFFER_H
#define COMMON_BUFFER_H

#include <stddef.h>
#include <stdint.h>

struct buffer {
	uint8_t *bytes;
	uint32_t length, capacity;
};

/* Like everything here, these abort if memory has run out. The caller frees what they return. */
void *must(void *memory) __attribute__((returns_nonnull));
void *must_alloc(size_t size) __attribute__((returns_nonnull)); /* zeroed */
char *must_format(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));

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
