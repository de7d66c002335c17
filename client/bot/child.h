/* Processes that cannot outlive the runner, however it ends. */
#ifndef BOT_CHILD_H
#define BOT_CHILD_H

#include <stdbool.h>
#include <sys/types.h>

/* Starts the process that kills the children if the runner dies. Call it first of all. */
bool child_begin(void);

/* Has it kill any that are left, and waits for it. */
void child_end(void);

/*
 * Starts `command` in a process group of its own, with those descriptors as its standard input,
 * output and error. Returns its id; or -1, with errno.
 */
pid_t child_start(char *const *command, const int descriptors[3]);

/* Whether child_start() would find a program of that name. If not, errno says why. */
bool child_can_start(const char *name);

/* Kills it, and whatever it has started. Returns its wait status. */
int child_stop(pid_t child);

#endif
