/* noughtsctl's command line. */
#ifndef CTL_OPTIONS_H
#define CTL_OPTIONS_H

#include <stdbool.h>

#include "server/options.h"

/* The strings belong to argv. */
struct ctl_options {
	char *config, *db; /* or NULL */
	const char *reason;
	int seconds; /* of a ban; 0 is for good */
	bool as_json, is_sure;
	char **words; /* the command, and what follows it */
	int word_count;
};

/* Logs what is wrong, if anything. */
enum usage ctl_options_read(struct ctl_options *options, int argc, char **argv);

#endif
