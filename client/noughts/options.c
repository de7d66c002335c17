#include "client/noughts/options.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/base/log.h"
#include "common/wire/names.h"
#include "proto/limits.h"
#include "version.h"

enum { DEFAULT_RETRY_SECONDS = 120, MOST_PROFILE_BYTES = 64 };

static const char usage[] =
	"Usage: noughts [OPTION]... [[tls://]HOST[:PORT]]\n"
	"Plays tic-tac-toe on the server at HOST or, with no address, on this machine.\n"
	"\n"
	"  --solo LEVEL     play the computer: easy, medium, tricky, hard, master or rival\n"
	"  --board BOARD    classic or ultimate; alone, it plays the computer at once\n"
	"  --join CODE      take a friend's invite, or enter a tournament\n"
	"  --watch CODE     follow a tournament; with --export, print its standings\n"
	"  --games          with those two, print its games\n"
	"  --quick          ask for a quick match\n"
	"  --as NAME        keep a separate player, saved under NAME\n"
	"  --export [FORM]  print all your games, as csv or jsonl (csv)\n"
	"  --status         print a line for each game that waits for you\n"
	"  --plain          line mode, which prints one screen after another\n"
	"  --brief          line mode, with the moves on one line\n"
	"  --words          line mode for screen readers: no grid, and only the news\n"
	"  --ascii          draw with ASCII only\n"
	"  --no-bell        do not ring when your turn comes\n"
	"  --ca FILE        for tls://, trust the certificates in FILE\n"
	"  --retry SECONDS  how long to keep reconnecting to a lost server (120)\n"
	"  --help           show this\n"
	"  --version        show the version\n"
	"\n"
	"PORT is 7373, or 7374 with tls://.";

static bool
read_format(const char *text, Format *format)
{
	const int found = names_find_format(text);

	if (found >= 0)
		*format = (Format)found;
	return found >= 0;
}

static bool
read_flag(struct options *options, int flag, const char *word)
{
	switch (flag) {
	case 's':
		return flags_read_level("--solo", optarg, &options->solo_level);
	case 'b':
		return flags_read_board(optarg, &options->board);
	case 'e':
		options->exports = true;
		return !optarg || read_format(optarg, &options->format) ||
		       log_failure("--export needs csv or jsonl, not \"%s\"", optarg);
	case 'j':
	case 'w':
		*(flag == 'j' ? &options->join_code : &options->watch_code) = optarg;
		return strlen(optarg) < LIMIT_LINE / 2 ||
		       log_failure("that is too long for a code");
	case 'a':
		options->profile = optarg;
		return (*optarg && strlen(optarg) <= MOST_PROFILE_BYTES) ||
		       log_failure("--as needs a name, of 64 bytes at most");
	case 'c':
		options->ca_file = optarg;
		return true;
	case 'r':
		return flags_read_number("--retry", optarg, 0, DAY / SECOND,
		                         &options->retry_seconds);
	case ':':
	case '?':
		return usage_complain(flag, word);
	default:
		options->quick |= flag == 'q';
		options->exports_games |= flag == 'g';
		options->shows_status |= flag == 'S';
		options->plain |= flag == 'p' || flag == 'f' || flag == 'W';
		options->words |= flag == 'W';
		options->brief |= flag == 'f';
		options->ascii |= flag == 'A';
		options->no_bell |= flag == 'B';
		return true;
	}
}

static bool
is_consistent(const struct options *options)
{
	if (options->quick + (options->join_code != NULL) +
	            (options->solo_level != LEVEL_UNSPECIFIED) >
	    1)
		return log_failure("give only one of --solo, --join and --quick");
	if (options->watch_code &&
	    (options->quick || options->join_code || options->solo_level || options->board))
		return log_failure("--watch plays no game; give it without --solo, --board, --join "
		                   "and --quick");
	if (options->exports_games && !(options->exports && options->watch_code))
		return log_failure(
			"--games is for a tournament; give it with --export and --watch CODE");
	if (options->board && options->join_code)
		return log_failure(
			"--join takes the board that your friend chose; leave out --board");
	if (options->exports &&
	    (options->quick || options->join_code || options->solo_level || options->board))
		return log_failure(
			"--export plays no game; give it with only --as, --ca and an address");
	if (options->shows_status &&
	    (!*options->address.host || options->exports || options->watch_code || options->quick ||
	     options->join_code || options->solo_level || options->board))
		return log_failure(
			"--status needs a server's HOST, and takes only --as and --ca beside it");
	if ((options->quick || options->join_code || options->watch_code) &&
	    !*options->address.host)
		return log_failure("%s needs a server; add its HOST", options->quick ? "--quick"
		                                                      : options->join_code
		                                                              ? "--join"
		                                                              : "--watch");
	return !options->ca_file || options->address.tls ||
	       log_failure("--ca is for TLS; give the address as tls://HOST");
}

enum usage
options_read(struct options *options, int argc, char **argv)
{
	static const struct option flags[] = {
		{ "solo", required_argument, NULL, 's' },
		{ "join", required_argument, NULL, 'j' },
		{ "watch", required_argument, NULL, 'w' },
		{ "quick", no_argument, NULL, 'q' },
		{ "as", required_argument, NULL, 'a' },
		{ "plain", no_argument, NULL, 'p' },
		{ "ascii", no_argument, NULL, 'A' },
		{ "no-bell", no_argument, NULL, 'B' },
		{ "ca", required_argument, NULL, 'c' },
		{ "retry", required_argument, NULL, 'r' },
		{ "help", no_argument, NULL, 'h' },
		{ "board", required_argument, NULL, 'b' },
		{ "brief", no_argument, NULL, 'f' },
		{ "words", no_argument, NULL, 'W' },
		{ "export", optional_argument, NULL, 'e' },
		{ "games", no_argument, NULL, 'g' },
		{ "status", no_argument, NULL, 'S' },
		{ "version", no_argument, NULL, 'v' },
		{ 0 },
	};

	*options = (struct options){ .retry_seconds = DEFAULT_RETRY_SECONDS };
	for (int flag; (flag = getopt_long(argc, argv, ":h", flags, NULL)) != -1;) {
		if (flag == 'h' || flag == 'v') {
			puts(flag == 'h' ? usage : "noughts " NOUGHTS_VERSION);
			return USAGE_ANSWERED;
		}
		if (!read_flag(options, flag, argv[optind - 1]))
			return USAGE_BAD;
		if (flag == 'e' && !optarg && optind < argc &&
		    read_format(argv[optind], &options->format))
			optind++; /* people leave out the = */
	}
	if (argc - optind > 1) {
		log_failure("give one address, as HOST or HOST:PORT; see --help");
		return USAGE_BAD;
	}
	return (optind == argc || address_read(argv[optind], &options->address)) &&
	                       is_consistent(options)
	               ? USAGE_GOOD
	               : USAGE_BAD;
}
