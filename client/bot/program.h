/* One run of a bot's program: questions in, and a line out for each, in time. */
#ifndef BOT_PROGRAM_H
#define BOT_PROGRAM_H

#include <event2/event.h>
#include <stdbool.h>

struct program;

enum answer { ANSWER_GIVEN, ANSWER_LATE, ANSWER_ENDED };

/* Lends the line, or what there is of it. The program may be freed from here. */
typedef void program_heard(void *context, enum answer answer, const char *line);

/* NULL, with errno, if it cannot be started. */
struct program *program_start(struct event_base *base, char *const *command, program_heard *heard,
                              void *context);

/* `heard` is called once, later, within `ms`. */
void program_ask(struct program *program, const char *question, int ms);

/* Kills it. Returns its wait status, and lends the end of its standard error until it is freed. */
int program_stop(struct program *program, const char **errors);

/* Kills it too. It may be NULL. */
void program_free(struct program *program);

#endif
