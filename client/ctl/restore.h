/* Putting a backup in the place of a stopped server's database. */
#ifndef CTL_RESTORE_H
#define CTL_RESTORE_H

#include <stdbool.h>

/* Says what it did, or logs why it did nothing. A `backup` of "-" is standard input.
 * If this process is root, it becomes the owner of the database for good. */
bool restore_run(const char *db, const char *backup, bool as_json);

#endif
