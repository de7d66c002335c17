/* What all the games of a run share: their numbers, the score, and what the user is told. */
#ifndef BOT_MATCH_H
#define BOT_MATCH_H

#include <event2/event.h>
#include <stdio.h>

#include "client/bot/options.h"
#include "common/base/elo.h"
#include "common/wire/record.h"

struct match {
	const struct bot_options *options;
	struct event_base *base;
	struct elo_record score; /* the first program's */
	int games_begun, faults;
	unsigned jobs_left;
	FILE *record;
	int64_t shown_at; /* when the progress line was drawn, or 0 if it is not on the screen */
	int status;       /* to exit with */
};

/* Each logs any failure, which then sets the status. */
bool match_open_record(struct match *match);
void match_close_record(struct match *match);

/* Counts a game in which the first program had the mark `own`. */
void match_count(struct match *match, const struct record *record, Mark own);

/* A line for the user, on standard error, in which any text is safe. */
void match_say(struct match *match, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Ends the whole run, as a failure. `problem` is untrusted. */
void match_fail(struct match *match, const char *problem);

/* A line of the results, on standard output. `text` is untrusted. */
void match_print(struct match *match, const char *text);
void match_print_score(struct match *match);

#endif
