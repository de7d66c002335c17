#include "client/bot/program.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/pidfd.h>
#include <unistd.h>

#include "client/bot/child.h"
#include "common/base/memory.h"
#include "common/base/ticks.h"

enum {
	READ_SIZE = 4096,
	LINE_SIZE = 200,
	ERRORS_SIZE = 1000,
	MOST_READS_AT_THE_END = 16,
	EXIT_PATIENCE_MS = 100
};

struct program {
	pid_t id; /* 0 once it is stopped */
	int input;
	struct event *output, *errors, *timer;
	program_heard *heard;
	void *context;
	bool has_ended;
	char unread[READ_SIZE]; /* of its output. More stays in the pipe, which so holds back a
	                           flood */
	size_t unread_from, unread_to;
	char line[LINE_SIZE + 1]; /* the start of the present one */
	size_t line_length;
	char last_errors[ERRORS_SIZE + READ_SIZE + 1];
	size_t error_length;
};

/* Returns whether a line that is not blank is now whole. */
static bool
take_line(struct program *program)
{
	while (program->unread_from < program->unread_to) {
		const char byte = program->unread[program->unread_from++];

		if (byte == '\n' && program->line_length)
			return true;
		if (program->line_length < LINE_SIZE && byte != '\r' &&
		    (program->line_length || !strchr(" \t\n", byte)))
			program->line[program->line_length++] = byte;
	}
	return false;
}

static bool
read_line(struct program *program)
{
	if (take_line(program))
		return true;

	const ssize_t size = read(event_get_fd(program->output), program->unread, READ_SIZE);

	program->has_ended = size == 0;
	program->unread_from = 0;
	program->unread_to = size > 0 ? (size_t)size : 0;
	return take_line(program) || (program->has_ended && program->line_length);
}

/* Also when the time is up, since the runner itself may have been slow to look. */
static void
on_output(evutil_socket_t unused, short events, void *context)
{
	struct program *program = context;
	const bool is_whole = read_line(program);

	(void)unused;
	if (!is_whole && !program->has_ended && !(events & EV_TIMEOUT))
		return;
	event_del(program->output);
	event_del(program->timer);
	program->line[program->line_length] = '\0';
	program->line_length = 0;
	program->heard(program->context,
	               is_whole             ? ANSWER_GIVEN
	               : program->has_ended ? ANSWER_ENDED
	                                    : ANSWER_LATE,
	               program->line);
}

/* Returns whether there may be more. */
static bool
read_errors(struct program *program)
{
	const ssize_t size = read(event_get_fd(program->errors),
	                          program->last_errors + program->error_length, READ_SIZE);

	if (size == 0)
		event_del(program->errors);
	if (size <= 0)
		return false;
	program->error_length += (size_t)size;
	if (program->error_length > ERRORS_SIZE) {
		memmove(program->last_errors,
		        program->last_errors + program->error_length - ERRORS_SIZE, ERRORS_SIZE);
		program->error_length = ERRORS_SIZE;
	}
	program->last_errors[program->error_length] = '\0';
	return true;
}

static void
on_errors(evutil_socket_t unused, short events, void *program)
{
	(void)unused;
	(void)events;
	read_errors(program);
}

struct program *
program_start(struct event_base *base, char *const *command, program_heard *heard, void *context)
{
	int input[2] = { -1, -1 };
	int output[2] = { -1, -1 };
	int errors[2] = { -1, -1 };
	const bool has_pipes = pipe2(input, O_CLOEXEC) == 0 && pipe2(output, O_CLOEXEC) == 0 &&
	                       pipe2(errors, O_CLOEXEC) == 0;
	const int theirs[] = { input[0], output[1], errors[1] };
	const int ours[] = { input[1], output[0], errors[0] };
	const pid_t id = has_pipes ? child_start(command, theirs) : -1;
	const int error = errno;

	for (size_t i = 0; i < COUNT_OF(ours); i++) {
		close(theirs[i]);
		if (id < 0)
			close(ours[i]);
		else
			fcntl(ours[i], F_SETFL, O_NONBLOCK);
	}
	errno = error;
	if (id < 0)
		return NULL;

	struct program *program = must_alloc(sizeof *program);

	*program =
		(struct program){ .id = id, .input = input[1], .heard = heard, .context = context };
	program->output =
		must(event_new(base, output[0], EV_READ | EV_PERSIST, on_output, program));
	program->errors =
		must(event_new(base, errors[0], EV_READ | EV_PERSIST, on_errors, program));
	program->timer = must(evtimer_new(base, on_output, program));
	event_add(program->errors, NULL);
	return program;
}

void
program_ask(struct program *program, const char *question, int ms)
{
	const struct timeval patience = ticks_span(ms);

	/* A whole game's questions fit in the pipe. One who has closed it is judged by their
	 * answer. */
	if (write(program->input, question, strlen(question)) < 0 ||
	    program->unread_from < program->unread_to)
		event_active(program->output, EV_READ, 0);
	event_add(program->output, NULL);
	evtimer_add(program->timer, &patience);
}

/* Its output closes a moment before it has a status of its own. */
static void
await_exit(pid_t id)
{
	struct pollfd exit = { .fd = pidfd_open(id, 0), .events = POLLIN };

	poll(&exit, 1, EXIT_PATIENCE_MS);
	close(exit.fd);
}

int
program_stop(struct program *program, const char **errors)
{
	if (program->has_ended)
		await_exit(program->id);

	const int status = child_stop(program->id);

	program->id = 0;
	for (int reads = 0; reads < MOST_READS_AT_THE_END && read_errors(program); reads++)
		continue;
	*errors = program->last_errors;
	return status;
}

static void
close_event(struct event *event)
{
	const int descriptor = event_get_fd(event);

	event_free(event);
	close(descriptor);
}

void
program_free(struct program *program)
{
	if (!program)
		return;
	if (program->id)
		child_stop(program->id);
	close(program->input);
	close_event(program->output);
	close_event(program->errors);
	event_free(program->timer);
	free(program);
}
