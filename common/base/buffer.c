#include "common/base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_CAPACITY = 64 };

void
buffer_grow(struct buffer *buffer, size_t room)
{
	const size_t capacity = LEAST_CAPACITY + room + buffer->length + buffer->length / 2;

	if (capacity > UINT32_MAX)
		abort();
	buffer->bytes = must(realloc(buffer->bytes, capacity));
	buffer->capacity = (uint32_t)capacity;
}

uint8_t *
buffer_extend(struct buffer *buffer, size_t size)
{
	uint8_t *end = buffer_room(buffer, size);

	buffer->length += (uint32_t)size;
	return end;
}

void
buffer_add(struct buffer *buffer, const void *bytes, size_t size)
{
	if (size)
		memcpy(buffer_extend(buffer, size), bytes, size);
}

void
buffer_add_text(struct buffer *buffer, const char *text)
{
	buffer_add(buffer, text, strlen(text));
}

void
buffer_add_number(struct buffer *buffer, uint64_t number)
{
	size_t digits = 1;

	for (uint64_t rest = number; rest >= 10; rest /= 10)
		digits++;
	for (uint8_t *start = buffer_extend(buffer, digits); digits; number /= 10)
		start[--digits] = (uint8_t)('0' + number % 10);
}

void
buffer_printf(struct buffer *buffer, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	char *text = must_format_list(format, arguments);
	va_end(arguments);
	buffer_add_text(buffer, text);
	free(text);
}

void
buffer_drop(struct buffer *buffer, size_t size)
{
	if (size >= buffer->length) {
		buffer_clear(buffer);
		return;
	}
	buffer->length -= (uint32_t)size;
	memmove(buffer->bytes, buffer->bytes + size, buffer->length);
}

void
buffer_clear(struct buffer *buffer)
{
	free(buffer->bytes);
	*buffer = (struct buffer){ 0 };
}
