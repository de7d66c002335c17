/* A finished game as one line of an export, in the words and numbers that players see. */
#ifndef WIRE_RECORD_H
#define WIRE_RECORD_H

#include "common/wire/columns.h"

enum { RECORD_MOST_SQUARES = 81 };

/* The strings are borrowed. */
struct record {
	const char *id;   /* what follows "?game=" in its address, or "" */
	int64_t ended_at; /* Unix time */
	Mode mode;
	const char *board;
	FullBoard full_board;
	Level level;
	unsigned clock_seconds;
	const char *names[2];
	uint64_t tags[2];
	Mark starter;
	Outcome outcome;
	const char *ending;
	bool rated, helped;
	struct squares {
		size_t count;
		unsigned numbers[RECORD_MOST_SQUARES];
	} moves, cleared;
};

void record_add_heading(struct buffer *out);
void record_add(struct buffer *out, Format format, const struct record *record);

/* "played out", and so on. */
const char *record_ending(Ending ending);

/* The endings that are a bot's resignation, with what its program did wrong. */
enum { FIRST_FAULT = ENDING_CRASHED, FAULT_COUNT = ENDING_RESTARTED - FIRST_FAULT + 1 };

static inline bool
ending_is_fault(Ending ending)
{
	return ending >= ENDING_CRASHED && ending <= ENDING_RESTARTED;
}

static inline bool
ending_is_resignation(Ending ending)
{
	return ending == ENDING_RESIGNED || ending_is_fault(ending);
}

#endif
