#include "client/bot/game_log.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "common/base/log.h"
#include "common/base/text.h"
#include "common/wire/names.h"

enum { LONGEST_NAME = 48 };

struct game_log {
	struct console *console;
	const struct diagram *diagram;
	const struct record *game;
	char *path;
	FILE *file;
	size_t moves; /* how many have been written */
	struct errors {
		struct buffer unwritten;
		size_t size; /* so far */
	} errors[2];
};

bool
game_log_prepare(struct console *console, const char *folder)
{
	char *inside = must_format("%s/.", folder);

	if ((mkdir(folder, 0777) != 0 && errno != EEXIST) || access(inside, W_OK) != 0)
		console_fail(console, "cannot keep logs in %s: %s", folder, strerror(errno));
	free(inside);
	return !console->status;
}

static void __attribute__((format(printf, 2, 3)))
add_line(struct game_log *log, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	log_line_to(log->file, format, arguments);
	va_end(arguments);
}

/* It is flushed at each step, so that a log is there however the run ends. */
static void
flush(struct game_log *log)
{
	if (fflush(log->file) != 0 || ferror(log->file))
		console_fail(log->console, "cannot write %s: %s", log->path, strerror(errno));
}

static void
add_name(struct buffer *path, const char *name)
{
	for (const char *rest = name; *rest && rest < name + LONGEST_NAME;) {
		const int32_t point = text_next(&rest).point;

		text_add_point(path,
		               point < 0x80 && strchr(" /\\?*\"'$&;|<>()", point) ? '_' : point);
	}
}

/* The time keeps one run's files apart from another's, and in order. */
static char *
make_path(const char *folder, int number, const struct record *game, unsigned attempt)
{
	char stamp[sizeof "20260101-120000"] = "";
	struct buffer path = { 0 };

	strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S",
	         localtime_r(&(time_t){ time(NULL) }, &(struct tm){ 0 }));
	buffer_printf(&path, "%s/%s-game-%04d-", folder, stamp, number);
	add_name(&path, game->names[0]);
	buffer_add_text(&path, "-v-");
	add_name(&path, game->names[1]);
	if (attempt > 1)
		buffer_printf(&path, "-%u", attempt);
	buffer_add(&path, ".txt", sizeof ".txt");
	return (char *)path.bytes;
}

struct game_log *
game_log_open(struct console *console, const char *folder, int number,
              const struct diagram *diagram, const struct record *game)
{
	struct game_log log = { .console = console, .diagram = diagram, .game = game };
	unsigned attempt = 0;

	do {
		free(log.path);
		log.path = make_path(folder, number, game, ++attempt);
		log.file = fopen(log.path, "wxe");
	} while (!log.file && errno == EEXIST);
	if (!log.file) {
		console_fail(console, "cannot write %s: %s", log.path, strerror(errno));
		free(log.path);
		return NULL;
	}
	add_line(&log, "Game %d: %s (X) v %s (O). Board: %s. Full board: %s.", number,
	         game->names[0], game->names[1], game->board,
	         names_get(names_of_full_boards, game->full_board));
	return memcpy(must_alloc(sizeof log), &log, sizeof log);
}

static void
begin_move(struct game_log *log, size_t move, const char *deed, const char *what)
{
	const Mark mark = mark_of_move(log->game->starter, move);

	fputs("\n", log->file);
	add_line(log, "Move %zu: %s (%s) %s %s", move, log->game->names[mark == MARK_O],
	         mark_letter(mark), deed, what);
}

void
game_log_moves(struct game_log *log)
{
	while (log && log->moves < log->game->moves.count) {
		const unsigned number = log->game->moves.numbers[log->moves++];

		begin_move(log, log->moves, "plays", diagram_name(log->diagram, number));
		diagram_draw(log->diagram, log->file, log->game, log->moves,
		             &(struct squares){ 0 });
		flush(log);
	}
}

void
game_log_errors(struct game_log *log, Mark mark, const char *text)
{
	struct errors *errors = log ? &log->errors[mark == MARK_O] : NULL;

	if (!errors || errors->size > GAME_LOG_MOST_ERRORS)
		return;
	buffer_add(&errors->unwritten, text, strnlen(text, GAME_LOG_MOST_ERRORS - errors->size));
	errors->size += strlen(text);
	if (errors->size > GAME_LOG_MOST_ERRORS)
		buffer_add_text(&errors->unwritten, "\n[Its standard error has passed 1 MiB in "
		                                    "this game, so the rest is left out.]");
}

static void
write_errors(struct game_log *log, Mark mark)
{
	struct buffer *unwritten = &log->errors[mark == MARK_O].unwritten;

	if (!unwritten->length)
		return;
	buffer_add(unwritten, "", 1);
	add_line(log, "  Standard error of %s:", mark_letter(mark));
	for (char *rest = (char *)unwritten->bytes; rest && *rest;)
		add_line(log, "    %s", strsep(&rest, "\n"));
	buffer_clear(unwritten);
}

void
game_log_reply(struct game_log *log, const struct question *question, struct reply reply)
{
	if (!log)
		return;

	char *sent = question_text(question, log->diagram, " / ");

	begin_move(log, question->move, "is sent", sent);
	write_errors(log, mark_of_move(log->game->starter, question->move));
	add_line(log, "  %s after %.1f ms%s%s", reply.kind == REPLY_GIVEN ? "Answer" : "No answer",
	         (double)reply.microseconds / 1000, *reply.line ? ": " : "", reply.line);
	flush(log);
	free(sent);
}

void
game_log_point_to(const struct game_log *log)
{
	if (log)
		console_say(log->console, "  The whole game is in %s", log->path);
}

void
game_log_close(struct game_log *log, const char *cause)
{
	if (!log)
		return;

	const struct record *game = log->game;
	const Mark loser = game->outcome == OUTCOME_X_WON ? MARK_O : MARK_X;

	write_errors(log, MARK_X);
	write_errors(log, MARK_O);
	fputs("\n", log->file);
	if (!game->outcome)
		add_line(log, "Result: none, since the game was not finished.");
	else if (game->outcome > OUTCOME_O_WON)
		add_line(log, "Result: %s.",
		         game->outcome == OUTCOME_DRAW ? "a draw" : "both lose");
	else
		add_line(log, "Result: %s (%s) loses%s%s.", game->names[loser == MARK_O],
		         mark_letter(loser), cause ? ", as " : ": ", cause ? cause : game->ending);
	flush(log);
	fclose(log->file);
	free(log->path);
	free(log);
}
