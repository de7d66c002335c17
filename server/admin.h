/*
 * The operator's socket, beside the database. A command is one line, "backup" or "remove TAG". The
 * answer is a line, "ok SIZE" or "no REASON", and then SIZE bytes.
 */
#ifndef SERVER_ADMIN_H
#define SERVER_ADMIN_H

#include "server/options.h"

#define ADMIN_SUFFIX "-admin"

struct admin;

/* Borrows `db`, the database's path. On failure logs why, and returns NULL. */
struct admin *admin_open(struct event_base *base, const char *db);
void admin_close(struct admin *admin);

/* A removal is made during a pass, and answered once its commit has succeeded or failed. */
void admin_take(struct admin *admin, struct house *house);
void admin_answer(struct admin *admin, bool saved);

/* The other end, for --backup and --remove-player. Says how it went. */
bool admin_command(const struct options *options);

#endif
