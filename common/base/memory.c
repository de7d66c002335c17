#include "common/base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void *
must(void *memory)
{
	if (!memory)
		abort();
	return memory;
}

void *
must_alloc(size_t size)
{
	return must(calloc(1, size));
}

char *
must_format(const char *format, ...)
{
	char *text = NULL;
	va_list arguments;

	va_start(arguments, format);
	const int length = vasprintf(&text, format, arguments);
	va_end(arguments);
	return must(length < 0 ? NULL : text);
}
