#include "client/bot/options.h"

#include <getopt.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/log.h"
#include "common/wire/names.h"
#include "proto/limits.h"
#include "version.h"

enum {
	USUAL_GAMES = 10,
	USUAL_SPRT_GAMES = 20000,
	MOST_SPRT_ELO = 1000,
	MOST_GAMES = 10000000,
	MOST_JOBS = 64,
	MOST_OPENING = 40,
	MOST_NAME_BYTES = 64,
	USUAL_RETRY_SECONDS = 600
};

/* clang-format off */
static const char usage[] =
	"Usage: noughts-bot [OPTION]... -- PROGRAM [ARGUMENT]...\n"
	"       noughts-bot --league [--entrant NAME=COMMAND]... [OPTION]... [-- FILE...]\n"
	"Has PROGRAM play tic-tac-toe, by CodinGame's protocol, and prints its score.\n"
	"\n"
	"Whom to play:\n"
	"  --against LEVEL     the computer: easy, medium, tricky, hard or master (easy)\n"
	"  --versus COMMAND    another program\n"
	"  --league            each entrant against every other, for a table of ratings\n"
	"  --entrant NAME=CMD  an entrant of the league\n"
	"  --each COMMAND      what runs each FILE of the league, such as python3\n"
	"  --invite            whoever takes the invite that is printed\n"
	"  --join CODE         the host of an invite, or a tournament\n"
	"  --serve             anyone on the server who challenges, for ever\n"
	"\n"
	"The games:\n"
	"  --board BOARD       classic or ultimate (classic)\n"
	"  --full-board RULE   draw; both-lose on classic; most-boards on ultimate (draw)\n"
	"  --games N           how many, for each pair (10; with others, until they stop)\n"
	"  --sprt LOW,HIGH     stop once it is clear which difference in Elo is nearer\n"
	"  --jobs N            games at a time (1)\n"
	"  --move-ms MS        the time for a move (1000)\n"
	"  --first-move-ms MS  the time for a program's first move (ten times that)\n"
	"  --opening N         begin with N random moves, once from each side\n"
	"  --seed N            for the openings, and the order of the legal moves (0)\n"
	"\n"
	"Finding out why:\n"
	"  --log DIR           keep a file for each game, with boards, times and errors\n"
	"  --review            have the coach find the move that lost each lost game\n"
	"  --record FILE       list the games: as JSON lines in a .jsonl file, or as CSV\n"
	"\n"
	"On a server:\n"
	"  --server ADDRESS    play at [tls://]HOST[:PORT], and not on a private server\n"
	"  --as NAME           play under NAME, and keep that player between runs\n"
	"  --ca FILE           for tls://, trust the certificates in FILE\n"
	"  --retry SECONDS     how long to keep reconnecting (600; for ever with --serve)\n"
	"\n"
	"  --help              show this\n"
	"  --version           show the version\n"
	"\n"
	"On each turn PROGRAM reads the opponent's last move as \"row col\" (\"-1 -1\" if\n"
	"there is none), the number of legal moves, and one \"row col\" a line. It answers\n"
	"\"row col\".";
/* clang-format on */

static bool
read_sprt(struct bot_options *options, const char *text)
{
	char *comma;
	char *end = NULL;

	options->sprt_low = strtod(text, &comma);
	if (comma > text && comma[strspn(comma, " ")] == ',')
		options->sprt_high = strtod(comma += strspn(comma, " ") + 1, &end);
	return (end && end > comma && !end[strspn(end, " ")] && bot_has_sprt(options) &&
	        options->sprt_low >= -MOST_SPRT_ELO && options->sprt_high <= MOST_SPRT_ELO) ||
	       log_failure("--sprt needs two differences in Elo, from -%d to %d and the lower "
	                   "first, as in 0,20; not \"%s\"",
	                   MOST_SPRT_ELO, MOST_SPRT_ELO, text);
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
	case 'L':
		options->opponent = AGAINST_PROGRAM;
		return options->is_league = true;
	case 'e':
		return entrants_add_named(&options->entrants, optarg);
	case 'E':
		options->each = optarg;
		return true;
	case 'C':
		options->opponent = AGAINST_CHALLENGERS;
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
		return flags_read_full_board(optarg, &options->full_board);
	case 'g':
		return flags_read_number("--games", optarg, 1, MOST_GAMES, &options->games);
	case 'J':
		return flags_read_number("--jobs", optarg, 1, MOST_JOBS, &options->jobs);
	case 'm':
		return flags_read_number("--move-ms", optarg, 1, HOUR, &options->move_ms);
	case 'M':
		return flags_read_number("--first-move-ms", optarg, 1, HOUR,
		                         &options->first_move_ms);
	case 'T':
		return read_sprt(options, optarg);
	case 'o':
		return flags_read_number("--opening", optarg, 0, MOST_OPENING, &options->opening);
	case 'S':
		return flags_read_number("--seed", optarg, 0, MOST_GAMES, &options->seed);
	case 'r':
		return flags_read_number("--retry", optarg, 0, DAY / SECOND,
		                         &options->retry_seconds);
	case 'R':
		options->record = optarg;
		return true;
	case 'D':
		options->log = optarg;
		return true;
	case 'w':
		return options->reviews = true;
	case 'c':
		options->ca_file = optarg;
		return true;
	default:
		return usage_complain(flag, word);
	}
}

static bool
check_league(struct bot_options *options, char *const *files)
{
	if (*options->address.host || options->name || bot_has_sprt(options))
		return log_failure("a league is played out on this machine; leave out --server, "
		                   "--as and --sprt");
	if (options->each && !*files)
		return log_failure(
			"--each needs files after --, as in: --each python3 -- bots/*.py");
	if (!entrants_add_files(&options->entrants, files, options->each))
		return false;
	if (options->entrants.count < 2)
		return log_failure("a league needs two entrants or more; give --entrant "
		                   "NAME=COMMAND for each, or their files after --");
	return (long long)options->games * options->entrants.count * (options->entrants.count - 1) /
	                       2 <=
	               MOST_GAMES ||
	       log_failure("that would be more than %d games; lower --games", MOST_GAMES);
}

/* `words` are those after the options. */
static bool
read_programs(struct bot_options *options, char *const *words)
{
	const char *usual_name = options->rival ? FIRST_NAME : "Bot";

	if (options->is_league)
		return check_league(options, words);
	if (options->entrants.count || options->each)
		return log_failure("--entrant and --each are for a league; add --league");
	if (!*words)
		return log_failure(
			"give the program after --, as in: noughts-bot -- python3 mine.py");
	return entrants_add(&options->entrants, options->name ? options->name : usual_name,
	                    (struct entrant){ .command = words }) &&
	       (!options->rival || entrants_add(&options->entrants, SECOND_NAME,
	                                        (struct entrant){ .script = options->rival }));
}

static bool
is_consistent(const struct bot_options *options)
{
	if (options->code && !*options->address.host)
		return log_failure("--join needs a server; add --server HOST");
	if (options->opponent == AGAINST_CHALLENGERS && !(*options->address.host && options->name))
		return log_failure(
			"--serve needs a server and a name; give --server HOST and --as NAME");
	if (options->code && (options->board || options->full_board))
		return log_failure("--join takes the rules that the host chose; leave out --board "
		                   "and --full-board");
	if (bot_meets_someone(options) &&
	    (options->jobs > 1 || options->opening || bot_has_sprt(options)))
		return log_failure("--jobs, --opening and --sprt are for --against and --versus");
	if (options->jobs > 1 && options->name && *options->address.host)
		return log_failure("a player plays one game at a time; leave out --as or --jobs");
	if (options->ca_file && !options->address.tls)
		return log_failure("--ca is for TLS; give the server as tls://HOST");
	return flags_check_game(options->board, options->full_board, options->level);
}

static void
fill_in(struct bot_options *options)
{
	if (!options->games && !bot_meets_someone(options))
		options->games = bot_has_sprt(options) ? USUAL_SPRT_GAMES : USUAL_GAMES;
	if (!options->first_move_ms)
		options->first_move_ms = FIRST_MOVE_FACTOR * options->move_ms;
	if (options->retry_seconds < 0)
		options->retry_seconds =
			options->opponent == AGAINST_CHALLENGERS ? INT_MAX : USUAL_RETRY_SECONDS;
	if (!options->board)
		options->board = names_of_boards[0];
}

enum usage
bot_options_read(struct bot_options *options, int argc, char **argv)
{
	static const struct option flags[] = {
		{ "against", required_argument, NULL, 'l' },
		{ "versus", required_argument, NULL, 'V' },
		{ "league", no_argument, NULL, 'L' },
		{ "entrant", required_argument, NULL, 'e' },
		{ "each", required_argument, NULL, 'E' },
		{ "serve", no_argument, NULL, 'C' },
		{ "invite", no_argument, NULL, 'i' },
		{ "join", required_argument, NULL, 'j' },
		{ "server", required_argument, NULL, 's' },
		{ "as", required_argument, NULL, 'a' },
		{ "board", required_argument, NULL, 'b' },
		{ "full-board", required_argument, NULL, 'f' },
		{ "games", required_argument, NULL, 'g' },
		{ "jobs", required_argument, NULL, 'J' },
		{ "move-ms", required_argument, NULL, 'm' },
		{ "first-move-ms", required_argument, NULL, 'M' },
		{ "sprt", required_argument, NULL, 'T' },
		{ "log", required_argument, NULL, 'D' },
		{ "review", no_argument, NULL, 'w' },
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

	*options = (struct bot_options){
		.level = LEVEL_EASY, .jobs = 1, .move_ms = SECOND, .retry_seconds = -1
	};
	for (int flag; (flag = getopt_long(argc, argv, "+:h", flags, NULL)) != -1;) {
		if (flag == 'h' || flag == 'v') {
			puts(flag == 'h' ? usage : "noughts-bot " NOUGHTS_VERSION);
			return USAGE_ANSWERED;
		}
		if (!read_flag(options, flag, argv[optind - 1]))
			return USAGE_BAD;
		if (strchr("lVLijC", flag) && opponents++) {
			log_failure("give only one of --against, --versus, --league, --invite, "
			            "--join and --serve");
			return USAGE_BAD;
		}
	}
	if (!read_programs(options, argv + optind) || !is_consistent(options))
		return USAGE_BAD;
	fill_in(options);
	return USAGE_GOOD;
}
