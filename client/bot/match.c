#include "client/bot/match.h"

#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "common/base/log.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/base/ticks.h"
#include "common/wire/names.h"

enum { PROGRESS_GAP = 100, LINE_SIZE = 2048 };

static void
wipe_progress(struct match *match)
{
	if (match->shown_at)
		fputs("\r\033[K", stderr);
	match->shown_at = 0;
}

void
match_say(struct match *match, const char *format, ...)
{
	char line[LINE_SIZE];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(line, sizeof line, format, arguments);
	va_end(arguments);
	wipe_progress(match);
	log_line("%s", line);
}

void
match_fail(struct match *match, const char *problem)
{
	wipe_progress(match);
	if (!match->status)
		log_failure("%s", problem);
	match->status = EXIT_FAILURE;
}

void
match_print(struct match *match, const char *text)
{
	struct buffer line = { 0 };

	wipe_progress(match);
	text_add(&line, text);
	buffer_add_text(&line, "\n");
	fwrite(line.bytes, 1, line.length, stdout);
	fflush(stdout);
	buffer_clear(&line);
}

static void
add_elo(struct buffer *line, const char *before, double score)
{
	const double difference = elo_difference(score);

	if (isinf(difference))
		buffer_printf(line, "%s%cinf", before, difference < 0 ? '-' : '+');
	else
		buffer_printf(line, "%s%+ld", before, lround(difference));
}

void
match_print_score(struct match *match)
{
	const struct elo_record score = match->score;
	struct buffer line = { 0 };

	buffer_printf(&line, "won %u, drawn %u, lost %u", score.won, score.drawn, score.lost);
	if (score.won + score.drawn + score.lost) {
		const struct elo_estimate estimate = elo_score(score);

		buffer_printf(&line, "; score %.1f%%", 100 * estimate.middle);
		add_elo(&line, "; Elo ", estimate.middle);
		add_elo(&line, " (95%: ", estimate.low);
		add_elo(&line, " to ", estimate.high);
		buffer_add_text(&line, ")");
	}
	buffer_add(&line, "", 1);
	match_print(match, (const char *)line.bytes);
	buffer_clear(&line);
}

static void
show_progress(struct match *match)
{
	const struct elo_record score = match->score;

	if (ticks_now() - match->shown_at < PROGRESS_GAP || !isatty(STDERR_FILENO))
		return;
	match->shown_at = ticks_now();
	fprintf(stderr, "\rgame %u", score.won + score.drawn + score.lost);
	if (match->options->games)
		fprintf(stderr, " of %d", match->options->games);
	fprintf(stderr, ": won %u, drawn %u, lost %u\033[K", score.won, score.drawn, score.lost);
}

static void
fail_to_record(struct match *match)
{
	char *problem = must_format("cannot write %s: %s", match->options->record, strerror(errno));

	match_fail(match, problem);
	free(problem);
}

/* Flushed, so that whatever ends the run, the games so far are there. */
static void
write_record(struct match *match, struct buffer *text)
{
	if (fwrite(text->bytes, 1, text->length, match->record) < text->length ||
	    fflush(match->record))
		fail_to_record(match);
	buffer_clear(text);
}

bool
match_open_record(struct match *match)
{
	const char *path = match->options->record;
	struct buffer heading = { 0 };

	if (path && !(match->record = fopen(path, "we")))
		fail_to_record(match);
	if (path && match->record && names_format_of_file(path) == FORMAT_CSV) {
		record_add_heading(&heading);
		write_record(match, &heading);
	}
	return !match->status;
}

void
match_close_record(struct match *match)
{
	if (match->record && fclose(match->record))
		fail_to_record(match);
}

void
match_count(struct match *match, const struct record *record, Mark own)
{
	const Outcome win = own == MARK_X ? OUTCOME_X_WON : OUTCOME_O_WON;
	struct buffer line = { 0 };

	++*(record->outcome == win            ? &match->score.won
	    : record->outcome == OUTCOME_DRAW ? &match->score.drawn
	                                      : &match->score.lost);
	if (match->record) {
		record_add(&line, names_format_of_file(match->options->record), record);
		write_record(match, &line);
	}
	show_progress(match);
}
