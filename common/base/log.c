#include "common/base/log.h"

#include <errno.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "common/base/text.h"

enum level { LEVEL_INFO, LEVEL_WARNING, LEVEL_ERROR };

static _Atomic enum { STYLE_BARE, STYLE_STAMPED, STYLE_JOURNAL } style;

/* The variable is inherited, so it counts only if it names what standard error really is. */
static bool
goes_to_journal(void)
{
	const char *journal = getenv("JOURNAL_STREAM");
	struct stat stream;
	char own[48];

	if (!journal || fstat(STDERR_FILENO, &stream) != 0)
		return false;
	snprintf(own, sizeof own, "%ju:%ju", (uintmax_t)stream.st_dev, (uintmax_t)stream.st_ino);
	return strcmp(journal, own) == 0;
}

void
log_begin_stamping(void)
{
	style = goes_to_journal() ? STYLE_JOURNAL : STYLE_STAMPED;
}

/* journald keeps its own time, and takes a priority off the front of a line. */
static void
add_prefix(struct buffer *line, enum level level)
{
	static const char *const names[] = { "info", "warning", "error" };
	static const char *const priorities[] = { "", "<4>", "<3>" };
	char stamp[sizeof "2000-01-01T00:00:00Z"] = "";

	if (style == STYLE_JOURNAL) {
		buffer_add_text(line, priorities[level]);
	} else if (style == STYLE_STAMPED) {
		strftime(stamp, sizeof stamp, "%FT%TZ",
		         gmtime_r(&(time_t){ time(NULL) }, &(struct tm){ 0 }));
		buffer_printf(line, "%s %s ", stamp, names[level]);
	} else if (level == LEVEL_ERROR) {
		buffer_printf(line, "%s: ", program_invocation_short_name);
	}
}

static void __attribute__((format(printf, 3, 0)))
write_line(FILE *stream, enum level level, const char *format, va_list arguments)
{
	struct buffer line = { 0 };
	char *text = must_format_list(format, arguments);

	add_prefix(&line, level);
	text_add(&line, text);
	buffer_add_text(&line, "\n");
	fwrite(line.bytes, 1, line.length, stream);
	buffer_clear(&line);
	free(text);
}

void
log_line_to(FILE *stream, const char *format, va_list arguments)
{
	write_line(stream, LEVEL_INFO, format, arguments);
}

void
log_line(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	write_line(stderr, LEVEL_INFO, format, arguments);
	va_end(arguments);
}

void
log_warning(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	write_line(stderr, LEVEL_WARNING, format, arguments);
	va_end(arguments);
}

bool
log_failure(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	write_line(stderr, LEVEL_ERROR, format, arguments);
	va_end(arguments);
	return false;
}
