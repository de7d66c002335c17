/* The operator's end of the socket in admin.h. Each of these logs any failure. */
#ifndef ADMIN_COMMAND_H
#define ADMIN_COMMAND_H

#include <stdio.h>

#include "server/house/house.h"

/* Gives the server on `db` the order, again and again for a list, and writes all that it reports to
 * `out`. */
bool command_ask(const char *db, struct order order, FILE *out);

/* These two also say what they did. A `path` of "-" is standard output. */
bool command_back_up(const char *db, const char *path, bool as_json);
bool command_remove(const char *db, const char *player);

#endif
