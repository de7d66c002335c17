/* What all the games of a run share: who plays next, the score, and where the results go. */
#ifndef BOT_MATCH_H
#define BOT_MATCH_H

#include <event2/event.h>

#include "client/bot/console.h"
#include "client/bot/node.h"
#include "client/bot/options.h"
#include "client/bot/program.h"
#include "client/bot/record_file.h"
#include "client/bot/reviewer.h"
#include "client/bot/score.h"
#include "client/bot/sprt.h"

struct match {
	struct bot_options *options; /* The server may put the first entrant's name right. */
	struct event_base *base;
	struct console console;
	struct score score;
	struct sprt sprt;
	struct record_file record;
	struct reviewer *reviewer; /* or NULL */
	struct node node;
	int games_begun;
	unsigned jobs_left;
};

/* Borrows `options`. A failure, such as an unwritable file, sets the console's status. */
struct match *match_open(struct bot_options *options);
void match_close(struct match *match);

/* Returns the next game, which has the number 0 if the run has no more. */
struct fixture match_take_fixture(struct match *match);

/* Returns NULL, having failed the run, if that entrant's program cannot be started. */
struct program *match_start_program(struct match *match, unsigned entrant,
                                    struct program_events events);

/* `shows_play` if every program in the game made a legal move. */
void match_count(struct match *match, const struct played *game, bool shows_play);

#endif
