/* One connection's share of a run: a player who goes from game to game, through any lost link. */
#ifndef BOT_JOB_H
#define BOT_JOB_H

#include "client/bot/match.h"

struct job;

/* Borrows `address`. Takes one from `match->jobs_left` when it is done. NULL, logged, on failure.
 */
struct job *job_start(struct match *match, const struct address *address);

/* It may be NULL. */
void job_free(struct job *job);

#endif
