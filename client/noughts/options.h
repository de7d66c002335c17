/* The client's command line. */
#ifndef NOUGHTS_OPTIONS_H
#define NOUGHTS_OPTIONS_H

#include <stdbool.h>

#include "client/link/address.h"
#include "client/link/flags.h"
#include "noughts.pb-c.h"

/* The strings belong to argv, and are NULL unless given. */
struct options {
	struct address address;
	const char *ca_file, *profile;
	const char *join_code, *watch_code;
	bool quick;
	Level solo_level;
	const char *board; /* a Rules.board */
	bool exports, exports_games, shows_status;
	Format format;
	bool plain, brief, words, ascii, no_bell;
	int retry_seconds;
};

/* Logs what is wrong, if anything. */
enum usage options_read(struct options *options, int argc, char **argv);

#endif
