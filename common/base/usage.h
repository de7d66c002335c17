/* What every program's reading of its command line shares. */
#ifndef BASE_USAGE_H
#define BASE_USAGE_H

#include <stdbool.h>

enum { EXIT_USAGE = 2 };

enum usage { USAGE_GOOD, USAGE_ANSWERED /* --help or --version */, USAGE_BAD };

/* Logs what is wrong with `word`, for getopt's ':' and '?'. Always false. */
bool usage_complain(int fault, const char *word);

#endif
