/* The files that the options name, and checking them without starting. */
#ifndef SERVER_FILES_H
#define SERVER_FILES_H

#include "server/doors/doors.h"
#include "server/options.h"

/* The certificate and the forbidden words. Whatever cannot be read is logged, and stays as it was.
 */
bool files_load(const struct options *options, struct doors *doors, struct house *house);

/* The ssh host key, which lies beside the database. */
bool files_load_ssh_key(const struct options *options, struct doors *doors, struct buffer *report);

/* Logs whatever would stop a start, short of a port that is taken. Changes nothing. */
bool files_check(struct options *options);

#endif
