/*
 * The operator's socket, beside the database. A command is one line, "backup" or "remove TAG". The
 * answer is a line, "ok SIZE" or "no REASON", and then SIZE bytes.
 */
#ifndef ADMIN_ADMIN_H
#define ADMIN_ADMIN_H

#include <event2/event.h>

#include "server/house/house.h"

#define ADMIN_SUFFIX "-admin"

struct admin;

/* Borrows `db`, the database's path. On failure logs why, and returns NULL. */
struct admin *admin_open(struct event_base *base, const char *db);
void admin_close(struct admin *admin);

/* A removal is made during a pass, and answered once its commit has succeeded or failed. */
void admin_take(struct admin *admin, struct house *house);
void admin_answer(struct admin *admin, bool saved);

#endif
