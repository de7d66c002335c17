/* One connection of a run, which carries a course through any loss of the link. */
#ifndef BOT_JOB_H
#define BOT_JOB_H

#include "client/bot/match.h"

struct job;

/* Borrows `address`. On failure logs why, and returns NULL. */
struct job *job_start(struct match *match, const struct address *address);

/* It may be NULL. */
void job_free(struct job *job);

#endif
