#include "client/bot/options.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "common/base/log.h"
#include "common/wire/names.h"
#include "proto/limits.h"
#include "version.h"

enum {
	USUAL_GAMES = 10,
	MOST_GAMES = 10000000,
	MOST_JOBS = 64,
	MOST_OPENING = 40,
	MOST_NAME_BYTES = 64,
	USUAL_RETRY_SECONDS = 600
};

static const char usage[] =
	"Usage: noughts-bot [OPTION]... -- PROGRAM [ARGUMENT]...\n"
	"Has PROGRAM play tic-tac-toe, by CodinGame's protocol, and prints its score.\n"
	"\n"
	"  --against LEVEL    play the computer: easy, medium, tricky, hard or master (easy)\n"
	"  --versus COMMAND   play another program\n"
	"  --invite           host an invite, print its code, and play whoever takes it\n"
	"  --join CODE        take an invite, or enter a tournament, and play to the end\n"
	"  --server ADDRESS   play at [tls://]HOST[:PORT], and not on a private server\n"
	"  --as NAME          play under NAME, and keep that player between runs\n"
	"  --board BOARD      classic or ultimate (classic)\n"
	"  --full-board RULE  draw; both-lose, on classic; most-boards, on ultimate (draw)\n"
	"  --games N          how many (10; with an invite, until the other leaves)\n"
	"  --jobs N           games at a time (1)\n"
	"  --move-ms MS       the time for a move, and ten times that for the first (1000)\n"
	"  --opening N        begin with N random moves, each opening once from each side\n"
	"  --seed N           for the openings (0)\n"
	"  --record FILE      keep every game: as JSON lines in a .jsonl file, or else as CSV\n"
	"  --ca FILE          for tls://, trust the certificates in FILE\n"
	"  --retry SECONDS    how long to keep reconnecting to a lost server (600)\n"
	"  --help             show this\n"
	"  --version          show the version\n"
	"\n"
	"On each turn PROGRAM reads the opponent's last move as \"row col\" (\"-1 -1\" if there "
	"is\n"
	"none), the number of legal moves, and one \"row col\" a line. It answers \"row col\".";

static bool
read_full_board(const char *text, FullBoard *rule)
{
	const int found = names_find(names_of_full_boards, text);

	*rule = (FullBoard)found;
	if (found < 0)
		return log_failure("--full-board needs draw, both-lose or most-boards, not \"%s\"",
		                   text);
	return *rule != FULL_BOARD_TIE_BUSTER || log_failure(NO_TIE_BUSTER);
}

static bool
read_flag(struct bot_options *options, int flag, const char *word)
{
	switch (flag) {
	case 'l':
		return flags_read_level("--against", optarg, &options->level);
	case 'V':
		options->opponent = AGAINST_PROGRAM;
		options->rival = optarg;
		return true;
	case 'i':
		options->opponent = AGAINST_GUEST;
		return true;
	case 'j':
		options->opponent = AGAINST_HOST;
		options->code = optarg;
		return strlen(optarg) < LIMIT_LINE || log_failure("that is too long for a code");
	case 's':
		return address_read(optarg, &options->address);
	case 'a':
		options->name = optarg;
		return (*optarg && strlen(optarg) <= MOST_NAME_BYTES) ||
		       log_failure("--as needs a name, of 64 bytes at most");
	case 'b':
		return flags_read_board(optarg, &options->board);
	case 'f':
		return read_full_board(optarg, &options->full_board);
	case 'g':
		return flags_read_number("--games", optarg, 1, MOST_GAMES, &options->games);
	case 'J':
		return flags_read_number("--jobs", optarg, 1, MOST_JOBS, &options->jobs);
	case 'm':
		return flags_read_number("--move-ms", optarg, 1, HOUR, &options->move_ms);
	case 'o':
		return flags_read_number("--opening", optarg, 0, MOST_OPENING, &options->opening);
	case 'S':
		return flags_read_number("--seed", optarg, 0, MOST_GAMES, &options->seed);
	case 'r':
		return flags_read_number("--retry", optarg, 0, DAY / SECOND,
		                         &options->retry_seconds);
	case 'R':
	case 'c':
		*(flag == 'R' ? &options->record : &options->ca_file) = optarg;
		return true;
	default:
		return usage_complain(flag, word);
	}
}

static bool
is_consistent(const struct bot_options *options)
{
	const bool meets_someone = options->opponent >= AGAINST_GUEST;
	const bool is_ultimate = options->board && strcmp(options->board, "ultimate") == 0;

	if (!*options->command)
		return log_failure(
			"give the program after --, as in: noughts-bot -- python3 mine.py");
	if (options->code && !*options->address.host)
		return log_failure("--join needs a server; add --server HOST");
	if (options->code && (options->board || options->full_board))
		return log_failure("--join takes the rules that the host chose; leave out --board "
		                   "and --full-board");
	if (meets_someone && (options->jobs > 1 || options->opening))
		return log_failure("--jobs and --opening are for --against and --versus");
	if (options->jobs > 1 && options->name && *options->address.host)
		return log_failure("a player plays one game at a time; leave out --as or --jobs");
	if (options->level == LEVEL_RIVAL)
		return log_failure("rival changes its strength from game to game; measure a bot "
		                   "against a fixed level");
	if (!is_ultimate &&
	    (options->full_board == FULL_BOARD_MOST_BOARDS || options->level == LEVEL_MASTER))
		return log_failure("%s is only for --board ultimate",
		                   options->level == LEVEL_MASTER ? "master" : "most-boards");
	if (is_ultimate && options->full_board == FULL_BOARD_BOTH_LOSE)
		return log_failure("both-lose is only for --board classic");
	return !options->ca_file || options->address.tls ||
	       log_failure("--ca is for TLS; give the server as tls://HOST");
}

enum usage
bot_options_read(struct bot_options *options, int argc, char **argv)
{
	static const struct option flags[] = {
		{ "against", required_argument, NULL, 'l' },
		{ "versus", required_argument, NULL, 'V' },
		{ "invite", no_argument, NULL, 'i' },
		{ "join", required_argument, NULL, 'j' },
		{ "server", required_argument, NULL, 's' },
		{ "as", required_argument, NULL, 'a' },
		{ "board", required_argument, NULL, 'b' },
		{ "full-board", required_argument, NULL, 'f' },
		{ "games", required_argument, NULL, 'g' },
		{ "jobs", required_argument, NULL, 'J' },
		{ "move-ms", required_argument, NULL, 'm' },
		{ "opening", required_argument, NULL, 'o' },
		{ "seed", required_argument, NULL, 'S' },
		{ "record", required_argument, NULL, 'R' },
		{ "ca", required_argument, NULL, 'c' },
		{ "retry", required_argument, NULL, 'r' },
		{ "help", no_argument, NULL, 'h' },
		{ "version", no_argument, NULL, 'v' },
		{ 0 },
	};
	unsigned opponents = 0;

	*options = (struct bot_options){ .level = LEVEL_EASY,
		                         .jobs = 1,
		                         .move_ms = SECOND,
		                         .retry_seconds = USUAL_RETRY_SECONDS };
	for (int flag; (flag = getopt_long(argc, argv, "+:h", flags, NULL)) != -1;) {
		if (flag == 'h' || flag == 'v') {
			puts(flag == 'h' ? usage : "noughts-bot " NOUGHTS_VERSION);
			return USAGE_ANSWERED;
		}
		if (!read_flag(options, flag, argv[optind - 1]))
			return USAGE_BAD;
		if (strchr("lVij", flag) && opponents++) {
			log_failure("give only one of --against, --versus, --invite and --join");
			return USAGE_BAD;
		}
	}
	options->command = argv + optind;
	if (!is_consistent(options))
		return USAGE_BAD;
	if (!options->games && options->opponent < AGAINST_GUEST)
		options->games = USUAL_GAMES;
	if (!options->board)
		options->board = names_of_boards[0];
	return USAGE_GOOD;
}
