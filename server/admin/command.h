/* The operator's end of the socket in admin.h. */
#ifndef ADMIN_COMMAND_H
#define ADMIN_COMMAND_H

#include <stdbool.h>

/* Has the server on `db` do whichever of the two is not NULL. Says how it went. */
bool admin_command(const char *db, const char *backup, const char *player);

#endif
