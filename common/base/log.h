/* One line to standard error, in one write, with nothing in it that a terminal would obey. */
#ifndef BASE_LOG_H
#define BASE_LOG_H

#include <stdbool.h>

void log_line(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The same, after the program's name. Always returns false. */
bool log_failure(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
