/* One run of a bot's program: questions in, and a line out for each, in time. */
#ifndef BOT_PROGRAM_H
#define BOT_PROGRAM_H

#include <event2/event.h>
#include <stdbool.h>
#include <stdint.h>

struct program;

struct reply {
	enum { REPLY_GIVEN, REPLY_LATE, REPLY_ENDED } kind;
	const char *line; /* or what there is of it */
	int64_t microseconds;
};

/* Both only lend what they pass. */
struct program_events {
	void *context;
	/* The program may be freed from here. */
	void (*heard)(void *context, struct reply reply);
	/* More of its standard error. All that came before a reply is passed before it. */
	void (*complained)(void *context, const char *text);
};

/* Returns NULL, with errno, if it cannot be started. */
struct program *program_start(struct event_base *base, char *const *command,
                              struct program_events events);

/* Sends the question and a line end. `heard` is called once, later, within `ms`. */
void program_ask(struct program *program, const char *question, int ms);

/* Kills it, unless that has been done, and returns its wait status. */
int program_stop(struct program *program);

/* Lends the end of its standard error. */
const char *program_errors(const struct program *program);

/* Stops it too. It may be NULL. */
void program_free(struct program *program);

#endif
