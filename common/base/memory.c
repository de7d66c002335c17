#include "common/base/memory.h"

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
must_format_list(const char *format, va_list arguments)
{
	char *text = NULL;

	return must(vasprintf(&text, format, arguments) < 0 ? NULL : text);
}

char *
must_format(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	char *text = must_format_list(format, arguments);
	va_end(arguments);
	return text;
}
