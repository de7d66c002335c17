/* noughts-engine: the computer's player, as a program that speaks CodinGame's protocol. */
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

#include "client/link/flags.h"
#include "common/base/log.h"
#include "server/game/game.h"
#include "version.h"

_Static_assert((int)LEVEL_EASY == SKILL_EASY + 1 && (int)LEVEL_MASTER == SKILL_MASTER + 1 &&
                       (int)FULL_BOARD_MOST_BOARDS == TIE_MOST_PARTS,
               "the protocol numbers these as the game does");

enum { LINE_SIZE = 256 };

/* clang-format off */
static const char usage[] =
	"Usage: noughts-engine [OPTION]...\n"
	"Plays one game of tic-tac-toe by CodinGame's protocol, with no server.\n"
	"\n"
	"  --level LEVEL      easy, medium, tricky, hard or master (hard)\n"
	"  --board BOARD      ultimate or classic (ultimate)\n"
	"  --full-board RULE  draw; both-lose on classic; most-boards on ultimate (draw)\n"
	"  --help             show this\n"
	"  --version          show the version\n"
	"\n"
	"On each turn it reads the opponent's last move as \"row col\" (\"-1 -1\" if there\n"
	"is none), the number of legal moves, and one \"row col\" a line. It answers\n"
	"\"row col\". To see it play: noughts-bot --board ultimate -- noughts-engine";
/* clang-format on */

struct options {
	Level level;
	const char *board;
	FullBoard full_board;
};

struct turn {
	unsigned last; /* a cell, or NO_CELL */
	unsigned count;
	unsigned cells[BOARD_MOST_CELLS];
};

static enum usage
read_options(struct options *options, int argc, char **argv)
{
	static const struct option flags[] = {
		{ "level", required_argument, NULL, 'l' },
		{ "board", required_argument, NULL, 'b' },
		{ "full-board", required_argument, NULL, 'f' },
		{ "help", no_argument, NULL, 'h' },
		{ "version", no_argument, NULL, 'v' },
		{ 0 },
	};
	bool is_good = true;

	for (int flag; is_good && (flag = getopt_long(argc, argv, ":h", flags, NULL)) != -1;) {
		switch (flag) {
		case 'l':
			is_good = flags_read_level("--level", optarg, &options->level);
			break;
		case 'b':
			is_good = flags_read_board(optarg, &options->board);
			break;
		case 'f':
			is_good = flags_read_full_board(optarg, &options->full_board);
			break;
		case 'h':
		case 'v':
			puts(flag == 'h' ? usage : "noughts-engine " NOUGHTS_VERSION);
			return USAGE_ANSWERED;
		default:
			is_good = usage_complain(flag, argv[optind - 1]);
		}
	}
	if (is_good && optind < argc)
		is_good = log_failure("\"%s\" is not an option; try --help", argv[optind]);
	return is_good && flags_check_game(options->board, options->full_board, options->level)
	               ? USAGE_GOOD
	               : USAGE_BAD;
}

/* Reads the next line that is not blank. At the end of the input, it exits. */
static bool
read_numbers(long *numbers, size_t count)
{
	char line[LINE_SIZE] = "";
	char *end = line;

	while (!line[strspn(line, " \t\r\n")])
		if (!fgets(line, sizeof line, stdin))
			exit(EXIT_SUCCESS);
	line[strcspn(line, "\r\n")] = '\0';
	for (size_t i = 0; i < count; i++) {
		const char *start = end;

		numbers[i] = strtol(start, &end, 10);
		if (end == start)
			return log_failure("expected %s, not \"%s\"",
			                   count == 1 ? "the number of legal moves"
			                              : "a move, as row col",
			                   line);
	}
	return true;
}

static bool
read_cell(const struct board *board, unsigned *cell)
{
	const long side = (long)board->cells_across;
	const long across = side * (long)board->parts_across;
	long place[2];

	if (!read_numbers(place, 2))
		return false;
	if (place[0] == -1 && place[1] == -1) {
		*cell = NO_CELL;
		return true;
	}
	if (place[0] < 0 || place[0] >= across || place[1] < 0 || place[1] >= across)
		return log_failure("%ld %ld is not on the %s board; check --board", place[0],
		                   place[1], board->name);
	*cell = (unsigned)((place[0] / side * (across / side) + place[1] / side) * side * side +
	                   place[0] % side * side + place[1] % side);
	return true;
}

static bool
read_turn(const struct board *board, struct turn *turn)
{
	long count = 0;

	if (!read_cell(board, &turn->last) || !read_numbers(&count, 1))
		return false;
	if (count < 1 || count > (long)board_size(board))
		return log_failure("the %s board cannot have %ld legal moves; check --board",
		                   board->name, count);
	for (turn->count = 0; turn->count < count; turn->count++)
		if (!read_cell(board, &turn->cells[turn->count]))
			return false;
	return true;
}

/* A move that is listed alone is played, since that is how a referee gives an opening. */
static bool
play_turn(struct game *game, const struct turn *turn, enum skill skill, struct effort *effort)
{
	const struct board *board = boards[game->board];
	const unsigned side = board->cells_across;
	struct survey survey;
	bool fits = turn->last == NO_CELL ? !game->moves : game_apply(game, turn->last);

	game_survey(game, &survey);
	fits &= turn->count == 1 || turn->count == survey.move_count;
	for (unsigned i = 0; i < turn->count; i++)
		fits &= memchr(survey.moves, (int)turn->cells[i], survey.move_count) != NULL;
	if (!fits)
		return log_failure(
			"those moves do not fit this game on the %s board; check --board",
			board->name);

	const unsigned cell =
		turn->count == 1 ? *turn->cells : board->choose(&game->position, skill, effort);
	const unsigned part = cell / board_part_size(board);

	game_apply(game, cell);
	printf("%u %u\n", part / board->parts_across * side + cell / side % side,
	       part % board->parts_across * side + cell % side);
	return fflush(stdout) == 0;
}

int
main(int argc, char **argv)
{
	struct options options = { .level = LEVEL_HARD, .board = "ultimate" };
	const enum usage result = read_options(&options, argc, argv);
	struct effort effort = { 0 };
	struct game game;
	struct turn turn = { 0 };

	if (result != USAGE_GOOD)
		return result == USAGE_BAD ? EXIT_USAGE : EXIT_SUCCESS;
	if (getentropy(&effort.rng, sizeof effort.rng) != 0)
		return EXIT_FAILURE;
	game_start(&game, board_named(options.board), (enum tie_rule)options.full_board, SIDE_X);
	while (read_turn(boards[game.board], &turn) &&
	       play_turn(&game, &turn, (enum skill)(options.level - 1), &effort))
		continue;
	return EXIT_FAILURE;
}
