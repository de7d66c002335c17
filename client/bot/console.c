#include "client/bot/console.h"

#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "common/base/log.h"
#include "common/base/memory.h"
#include "common/base/ticks.h"

enum { PROGRESS_GAP = 100, USUAL_COLUMNS = 80 };

FILE *
console_clear(struct console *console, FILE *stream)
{
	if (console->shown_at)
		fputs("\r\033[K", stderr);
	console->shown_at = 0;
	return stream;
}

void
console_print(struct console *console, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	log_line_to(console_clear(console, stdout), format, arguments);
	va_end(arguments);
	fflush(stdout);
}

void
console_say(struct console *console, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	log_line_to(console_clear(console, stderr), format, arguments);
	va_end(arguments);
}

void
console_fail(struct console *console, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);

	char *problem = must_format_list(format, arguments);

	va_end(arguments);
	console_clear(console, stderr);
	if (!console->status)
		log_failure("%s", problem);
	console->status = EXIT_FAILURE;
	free(problem);
}

/* A line that wrapped could not be wiped. */
void
console_show_progress(struct console *console, const char *format, ...)
{
	struct winsize size = { 0 };
	va_list arguments;

	if (ticks_now() - console->shown_at < PROGRESS_GAP ||
	    ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0)
		return;
	va_start(arguments, format);

	char *line = must_format_list(format, arguments);

	va_end(arguments);
	console->shown_at = ticks_now();
	fprintf(stderr, "\r%.*s\033[K", (size.ws_col ? size.ws_col : USUAL_COLUMNS) - 1, line);
	free(line);
}
