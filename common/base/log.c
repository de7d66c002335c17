#include "common/base/log.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/base/text.h"

static void __attribute__((format(printf, 3, 0)))
write_line(FILE *stream, bool named, const char *format, va_list arguments)
{
	struct buffer line = { 0 };
	char *text = must_format_list(format, arguments);

	if (named)
		buffer_printf(&line, "%s: ", program_invocation_short_name);
	text_add(&line, text);
	buffer_add_text(&line, "\n");
	fwrite(line.bytes, 1, line.length, stream);
	buffer_clear(&line);
	free(text);
}

void
log_line_to(FILE *stream, const char *format, va_list arguments)
{
	write_line(stream, false, format, arguments);
}

void
log_line(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	write_line(stderr, false, format, arguments);
	va_end(arguments);
}

bool
log_failure(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	write_line(stderr, true, format, arguments);
	va_end(arguments);
	return false;
}
