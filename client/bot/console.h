/* What the user is told, around a progress line, and how the run ends. Any text is safe here. */
#ifndef BOT_CONSOLE_H
#define BOT_CONSOLE_H

#include <stdint.h>
#include <stdio.h>

struct console {
	int64_t shown_at; /* when the progress line was drawn, or 0 if it is not on the screen */
	int status;       /* to exit with */
};

#define CONSOLE_PRINTF __attribute__((format(printf, 2, 3)))

/* One line: of the results, on standard output; or about the run, on standard error. */
void console_print(struct console *console, const char *format, ...) CONSOLE_PRINTF;
void console_say(struct console *console, const char *format, ...) CONSOLE_PRINTF;

/* Ends the whole run, as a failure. Only the first cause is told. */
void console_fail(struct console *console, const char *format, ...) CONSOLE_PRINTF;

/* Shows this only on a terminal, and at most ten times a second. */
void console_show_progress(struct console *console, const char *format, ...) CONSOLE_PRINTF;

/* Wipes the progress line, and returns `stream`, for text of our own that has several lines. */
FILE *console_clear(struct console *console, FILE *stream);

#endif
