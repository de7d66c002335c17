/* Has the server's coach go through lost games, one at a time, on a connection of its own. */
#ifndef BOT_REVIEWER_H
#define BOT_REVIEWER_H

#include <event2/event.h>

#include "client/bot/console.h"
#include "client/bot/options.h"
#include "common/wire/record.h"

struct reviewer;

/* Borrows all that it is given. On failure logs why, and returns NULL. */
struct reviewer *reviewer_new(struct event_base *base, struct console *console,
                              const struct bot_options *options, const struct address *address);

/* Copies what it needs of the game, which waits for its turn. */
void reviewer_add(struct reviewer *reviewer, int number, const struct record *game, Mark loser);

/* Begins the next review, unless one is under way. Returns false once none is left. */
bool reviewer_work(struct reviewer *reviewer);

/* It may be NULL. */
void reviewer_free(struct reviewer *reviewer);

#endif
