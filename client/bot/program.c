#include "client/bot/program.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "client/bot/child.h"
#include "common/base/memory.h"
#include "common/base/ticks.h"

enum {
	READ_SIZE = 4096,
	LINE_SIZE = 200,
	ERRORS_SIZE = 16384, /* enough to hold an error's message with all its stack frames */
	READS_IN_A_PIPE = 16,
	EXIT_PATIENCE_MS = 100
};

struct program {
	pid_t id; /* It is 0 once the program is stopped. */
	int status, input;
	struct event *output, *errors, *exit, *timer;
	struct program_events events;
	int64_t asked_at; /* in microseconds */
	bool has_closed, has_failed;
	/* More of its output than this stays in the pipe, which so holds back a flood. */
	char unread[READ_SIZE];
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

	program->has_closed = size == 0;
	program->unread_from = 0;
	program->unread_to = size > 0 ? (size_t)size : 0;
	return take_line(program) || (program->has_closed && program->line_length);
}

/* Returns whether there may be more. */
static bool
read_errors(struct program *program)
{
	char *fresh = program->last_errors + program->error_length;
	const ssize_t size = read(event_get_fd(program->errors), fresh, READ_SIZE);

	if (size == 0)
		event_del(program->errors);
	if (size <= 0)
		return false;
	for (char *byte = fresh; byte < fresh + size; byte++)
		if (!*byte || *byte == '\t' || *byte == '\r')
			*byte = ' ';
	fresh[size] = '\0';
	program->events.complained(program->events.context, fresh);
	program->error_length += (size_t)size;
	if (program->error_length > ERRORS_SIZE) {
		memmove(program->last_errors,
		        program->last_errors + program->error_length - ERRORS_SIZE,
		        ERRORS_SIZE + 1);
		program->error_length = ERRORS_SIZE;
	}
	return true;
}

static void
drain_errors(struct program *program)
{
	for (int reads = 0; reads < READS_IN_A_PIPE && read_errors(program); reads++)
		continue;
}

static void
on_errors(evutil_socket_t unused, short events, void *program)
{
	(void)unused;
	(void)events;
	read_errors(program);
}

/* This also reads when the time is up, since the runner itself may have been slow to look. */
static void
on_output(evutil_socket_t unused, short events, void *context)
{
	struct program *program = context;
	const bool is_whole = read_line(program);
	const bool has_ended = program->has_closed || program->has_failed;
	const struct reply reply = { is_whole    ? REPLY_GIVEN
		                     : has_ended ? REPLY_ENDED
		                                 : REPLY_LATE,
		                     program->line, ticks_microseconds() - program->asked_at };

	(void)unused;
	if (!is_whole && !has_ended && !(events & EV_TIMEOUT))
		return;
	event_del(program->output);
	event_del(program->timer);
	program->line[program->line_length] = '\0';
	program->line_length = 0;
	drain_errors(program);
	program->events.heard(program->events.context, reply);
}

/*
 * Something that it started may hold its output open. After a clean exit, that may be the real
 * player, for which the program was only a launcher.
 */
static void
on_exit_of(evutil_socket_t unused, short events, void *context)
{
	struct program *program = context;
	siginfo_t news = { 0 };

	(void)unused;
	(void)events;
	waitid(P_PID, (id_t)program->id, &news, WEXITED | WNOHANG | WNOWAIT);
	program->has_failed = news.si_status != 0;
	if (program->has_failed && evtimer_pending(program->timer, NULL))
		event_active(program->output, EV_READ, 0);
}

static struct program *
watch(struct event_base *base, pid_t id, const int descriptors[3], struct program_events events)
{
	struct program *program = must_alloc(sizeof *program);

	program->id = id;
	program->input = descriptors[0];
	program->events = events;
	program->output =
		must(event_new(base, descriptors[1], EV_READ | EV_PERSIST, on_output, program));
	program->errors =
		must(event_new(base, descriptors[2], EV_READ | EV_PERSIST, on_errors, program));
	/* glibc has had a function for this call only since 2.36. */
	program->exit = must(
		event_new(base, (int)syscall(SYS_pidfd_open, id, 0), EV_READ, on_exit_of, program));
	program->timer = must(evtimer_new(base, on_output, program));
	event_add(program->errors, NULL);
	event_add(program->exit, NULL);
	return program;
}

struct program *
program_start(struct event_base *base, char *const *command, struct program_events events)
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
	return id < 0 ? NULL : watch(base, id, ours, events);
}

void
program_ask(struct program *program, const char *question, int ms)
{
	const struct timeval patience = ticks_span(ms);

	program->asked_at = ticks_microseconds();
	/* A whole game's questions fit in the pipe. One who has closed it is judged by their
	 * answer. */
	if (dprintf(program->input, "%s\n", question) < 0 || program->has_failed ||
	    program->unread_from < program->unread_to)
		event_active(program->output, EV_READ, 0);
	event_add(program->output, NULL);
	evtimer_add(program->timer, &patience);
}

int
program_stop(struct program *program)
{
	struct pollfd exit = { .fd = event_get_fd(program->exit), .events = POLLIN };

	if (!program->id)
		return program->status;
	if (program->has_closed) /* Its output closes a moment before it has a status of its own. */
		poll(&exit, 1, EXIT_PATIENCE_MS);
	event_del(program->exit);
	program->status = child_stop(program->id);
	program->id = 0;
	drain_errors(program);
	return program->status;
}

const char *
program_errors(const struct program *program)
{
	return program->last_errors;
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
	program_stop(program);
	close(program->input);
	close_event(program->output);
	close_event(program->errors);
	close_event(program->exit);
	event_free(program->timer);
	free(program);
}
