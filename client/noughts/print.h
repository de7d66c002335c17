/* noughts --export and --status, which print to standard output and take no seat. */
#ifndef NOUGHTS_PRINT_H
#define NOUGHTS_PRINT_H

#include "client/noughts/options.h"

/* Returns the exit status. */
int print_run(const struct options *options);

#endif
