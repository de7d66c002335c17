/* One line to standard error, in one write, with nothing in it that a terminal would obey. */
#ifndef BASE_LOG_H
#define BASE_LOG_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

void log_line(const char *format, ...) __attribute__((format(printf, 1, 2)));
void log_warning(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Until lines are stamped, this one follows the program's name. It always returns false. */
bool log_failure(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Like log_line(), but to any stream, which it does not flush. */
void log_line_to(FILE *stream, const char *format, va_list arguments)
	__attribute__((format(printf, 2, 0)));

/* From now on each line has its time and level, or under journald only its priority. */
void log_begin_stamping(void);

#endif
