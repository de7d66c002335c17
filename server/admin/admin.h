/*
 * The operator's socket, beside the database. A command is one line: "backup", or a `struct order`
 * as its command, cursor and words, with tabs between. The answer is a line, "ok SIZE CURSOR" or
 * "no REASON", and then SIZE bytes.
 */
#ifndef ADMIN_ADMIN_H
#define ADMIN_ADMIN_H

#include <event2/event.h>

#include "server/doors/doors.h"

#define ADMIN_SUFFIX "-admin"

struct admin;

/* Borrows `db`, the database's path, and `doors`. On failure logs why, and returns NULL. */
struct admin *admin_open(struct event_base *base, const char *db, struct doors *doors);
void admin_close(struct admin *admin);

/* An order is carried out during a pass, and answered once its commit has succeeded or failed. */
void admin_take(struct admin *admin, struct house *house);
void admin_answer(struct admin *admin, bool saved);

/* Begins to look through the players, a few in each pass, and logs the names that are now
 * forbidden. */
void admin_check_names(struct admin *admin);
bool admin_is_busy(const struct admin *admin);

#endif
