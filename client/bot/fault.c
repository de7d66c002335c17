#include "client/bot/fault.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

enum { MOST_LINES = 14, LONGEST_LINE = 200, FRAMES_SHOWN = 2, CANNOT_RUN = 126, NOT_FOUND = 127 };

/* A clean exit that leaves the output open in another process is noticed when time is up. */
static bool
has_ended(const struct fault *fault)
{
	return fault->reply.kind == REPLY_ENDED ||
	       (fault->reply.kind == REPLY_LATE && WIFEXITED(fault->status));
}

Ending
fault_ending(const struct fault *fault)
{
	if (fault->is_catching_up)
		return ENDING_RESTARTED;
	if (has_ended(fault))
		return ENDING_CRASHED;
	return fault->reply.kind == REPLY_LATE ? ENDING_LATE : ENDING_ILLEGAL;
}

bool
fault_is_of_command(const struct fault *fault)
{
	return WIFEXITED(fault->status) && (WEXITSTATUS(fault->status) == CANNOT_RUN ||
	                                    WEXITSTATUS(fault->status) == NOT_FOUND);
}

char *
fault_cause(const struct fault *fault)
{
	const char *restart = fault->is_catching_up
	                              ? "the runner was restarted in the middle of this game, and "
	                                "when the program was taken through it, "
	                              : "";

	if (fault->reply.kind == REPLY_GIVEN)
		return must_format("%s%s", restart,
		                   *restart ? "it would not repeat its move"
		                            : "its answer is not a legal move");
	if (!has_ended(fault))
		return must_format("%sit did not answer in time (%d ms)", restart, fault->ms);
	if (WIFSIGNALED(fault->status))
		return must_format("%sit crashed (%s)", restart,
		                   strsignal(WTERMSIG(fault->status)));
	return must_format("%sit exited with status %d", restart, WEXITSTATUS(fault->status));
}

/* Node and Java print the error first, and its stack frames would push that out of sight. */
static bool
is_frame(const char *line)
{
	return *line == ' ' && strncmp(line + strspn(line, " "), "at ", strlen("at ")) == 0;
}

void
fault_tell_errors(const struct fault *fault, struct console *console)
{
	const char *kept[MOST_LINES];
	char *errors = must(strdup(fault->errors));
	size_t count = 0;
	unsigned frames = 0;

	for (char *rest = errors, *line; (line = strsep(&rest, "\n"));) {
		frames = is_frame(line) ? frames + 1 : 0;
		if (line[strspn(line, " ")] && frames <= FRAMES_SHOWN + 1)
			kept[count++ % MOST_LINES] = frames > FRAMES_SHOWN ? "    ..." : line;
	}
	if (count)
		console_say(console, "  The end of its standard error:");
	for (size_t i = count > MOST_LINES ? count - MOST_LINES : 0; i < count; i++)
		console_say(console, "    %.*s", LONGEST_LINE, kept[i % MOST_LINES]);
	free(errors);
}

void
fault_tell_details(const struct fault *fault, struct console *console,
                   const struct diagram *diagram, const struct record *game)
{
	const struct question *question = fault->question;

	console_say(console, "  It was sent %s as the last move, and the %zu move%s marked + here:",
	            diagram_name(diagram, question->last), question->listed.count,
	            question->listed.count == 1 ? "" : "s");
	diagram_draw(diagram, console_clear(console, stderr), game, question->move - 1,
	             &question->listed);
	console_say(console, "  It said: %s", *fault->reply.line ? fault->reply.line : "nothing");
	if (fault_ending(fault) == ENDING_LATE)
		console_say(console, "  If it did print a move, end the line and flush the output, "
		                     "as with print(..., flush=True) or fflush(stdout).");
	else if (fault->is_catching_up && fault->reply.kind == REPLY_GIVEN)
		console_say(
			console,
			"  A bot outlasts a restart only if it plays a move that is listed alone.");
	fault_tell_errors(fault, console);
}
