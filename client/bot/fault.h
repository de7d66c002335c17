/* Telling a bot's writer why their program lost a game without being beaten. */
#ifndef BOT_FAULT_H
#define BOT_FAULT_H

#include "client/bot/console.h"
#include "client/bot/program.h"
#include "client/bot/question.h"

/* Everything in it is borrowed. */
struct fault {
	const struct question *question;
	struct reply reply;
	int ms;     /* that it was allowed */
	int status; /* from wait() */
	const char *errors;
	bool is_catching_up; /* It was being taken through earlier moves. */
};

Ending fault_ending(const struct fault *fault);

/* Whether the shell says that it could not run the command. */
bool fault_is_of_command(const struct fault *fault);

/* Returns a clause, such as "it exited with status 1", for the caller to free. */
char *fault_cause(const struct fault *fault);

/* Says what it was sent, with the board, what it answered, and how its standard error ended. */
void fault_tell_details(const struct fault *fault, struct console *console,
                        const struct diagram *diagram, const struct record *game);
void fault_tell_errors(const struct fault *fault, struct console *console);

#endif
