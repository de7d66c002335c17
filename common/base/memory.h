/* Allocation that cannot fail: the program aborts if memory has run out. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stdarg.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* The caller frees what these return. */
void *must(void *memory) __attribute__((returns_nonnull));
void *must_alloc(size_t size) __attribute__((returns_nonnull)); /* zeroed */
char *must_format(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));
char *must_format_list(const char *format, va_list arguments)
	__attribute__((format(printf, 1, 0), returns_nonnull));

/* protobuf-c declares its strings writable, but never writes to one that it is packing. */
static inline char *
lend(const char *text)
{
	return (char *)text;
}

#endif
