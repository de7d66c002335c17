/* The runner's command line. */
#ifndef BOT_OPTIONS_H
#define BOT_OPTIONS_H

#include "client/link/address.h"
#include "client/link/flags.h"

#define NO_TIE_BUSTER                                                                              \
	"a program cannot play under the tie buster, since it cannot be told which squares are "   \
	"cleared"

/* Whom the program plays. */
enum opponent { AGAINST_COMPUTER, AGAINST_PROGRAM, AGAINST_GUEST, AGAINST_HOST };

/* The strings belong to argv, and are NULL unless given. */
struct bot_options {
	char *const *command;
	enum opponent opponent;
	Level level;
	char *rival; /* a command for the shell */
	const char *code;
	struct address address;
	const char *ca_file, *name, *board, *record;
	FullBoard full_board;
	int games; /* 0 is as many as the opponent wants */
	int jobs, move_ms, opening, seed, retry_seconds;
};

/* Logs what is wrong, if anything. */
enum usage bot_options_read(struct bot_options *options, int argc, char **argv);

#endif
