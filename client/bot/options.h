/* The runner's command line. */
#ifndef BOT_OPTIONS_H
#define BOT_OPTIONS_H

#include "client/bot/entrants.h"
#include "client/link/address.h"
#include "client/link/flags.h"

/* Whom the program plays. From AGAINST_GUEST on, that is someone on another connection. */
enum opponent {
	AGAINST_COMPUTER,
	AGAINST_PROGRAM,
	AGAINST_GUEST,
	AGAINST_HOST,
	AGAINST_CHALLENGERS
};

/* The strings belong to argv, and are NULL unless given. */
struct bot_options {
	struct entrants entrants; /* the program, and any of --versus; or those of a league */
	enum opponent opponent;
	bool is_league, reviews;
	Level level;
	const char *rival, *each; /* commands for the shell */
	const char *code;
	struct address address;
	const char *ca_file, *name, *board, *record, *log;
	FullBoard full_board;
	int games; /* for each pair of entrants; 0 is as many as the opponent wants */
	int jobs, move_ms, first_move_ms, opening, seed, retry_seconds;
	double sprt_low, sprt_high; /* They are equal unless there is a test. */
};

#define FIRST_NAME "First Program"
#define SECOND_NAME "Second Program"

/* Unless the user says, a first move has this many times the time of another. */
enum { FIRST_MOVE_FACTOR = 10 };

/* Logs what is wrong, if anything. */
enum usage bot_options_read(struct bot_options *options, int argc, char **argv);

static inline bool
bot_meets_someone(const struct bot_options *options)
{
	return options->opponent >= AGAINST_GUEST;
}

static inline bool
bot_has_sprt(const struct bot_options *options)
{
	return options->sprt_low < options->sprt_high;
}

#endif
