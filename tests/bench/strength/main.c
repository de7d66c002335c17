/*
 * Plays a match on the Ultimate board, to measure the computer players.
 *
 *   noughts-strength PLAYER PLAYER GAMES [most-boards]
 *
 * A PLAYER is a level; "playouts", the yardstick, with 200 ms of processor time a move;
 * "playouts:N", with that many; or FILE:NODES, for the search with the weights in that file. Each
 * opening is a few random moves, and is played once from each side.
 */
#include <endian.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "common/base/elo.h"
#include "common/base/log.h"
#include "common/base/memory.h"
#include "common/base/usage.h"
#include "common/wire/names.h"
#include "server/game/game.h"
#include "server/game/ultimate/search.h"
#include "server/game/ultimate/ultimate.h"
#include "tests/bench/strength/playouts.h"

enum { OPENING_MOVES = 4, MOST_PLAYOUTS = 400000 };

static const double yardstick_seconds = 0.2;

struct player {
	struct network network;
	enum { BY_LEVEL, BY_PLAYOUTS, BY_FILE } kind;
	enum skill skill;
	unsigned effort; /* playouts, or nodes */
	unsigned moves;
	double seconds, longest;
};

/* Of this thread alone, so that a busy machine makes a match slower, but no less fair. */
static double
cpu_seconds(void)
{
	struct timespec now;

	clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
	return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool
is_past(void *deadline)
{
	return cpu_seconds() >= *(const double *)deadline;
}

static unsigned
choose(struct player *player, const struct position *position, struct rng *rng)
{
	const struct ultimate game = ultimate_read(position);
	const double start = cpu_seconds();
	double deadline = start + yardstick_seconds;
	struct effort effort = { .rng = { rng_next(rng) },
		                 .is_cancelled = player->kind == BY_PLAYOUTS ? is_past : NULL,
		                 .context = &deadline };
	struct findings findings;
	unsigned cell;

	if (player->kind == BY_LEVEL) {
		cell = ultimate_board.choose(position, player->skill, &effort);
	} else if (player->kind == BY_PLAYOUTS) {
		cell = playouts_best(&game, player->effort, &effort);
	} else {
		search_run(&game,
		           (struct search_plan){ .network = &player->network,
		                                 .nodes = player->effort },
		           &effort, &findings);
		cell = findings.moves[findings.best].cell;
	}
	player->moves++;
	player->seconds += cpu_seconds() - start;
	player->longest = fmax(player->longest, cpu_seconds() - start);
	return cell;
}

static bool
read_network(const char *path, struct network *network)
{
	static uint16_t numbers[sizeof *network / sizeof(uint16_t)];
	FILE *file = fopen(path, "re");
	const bool is_whole = file && fread(numbers, sizeof numbers, 1, file) == 1;

	if (file)
		fclose(file);
	for (size_t i = 0; i < COUNT_OF(numbers); i++)
		numbers[i] = le16toh(numbers[i]);
	memcpy(network, numbers, sizeof numbers);
	return is_whole || log_failure("%s is no level, and no file of weights", path);
}

static bool
read_player(const char *text, struct player *player)
{
	char name[FILENAME_MAX];
	const char *colon = strchr(text, ':');

	snprintf(name, sizeof name, "%.*s", (int)strcspn(text, ":"), text);
	player->effort = colon ? (unsigned)strtoul(colon + 1, NULL, 10) : MOST_PLAYOUTS;
	for (player->skill = 0; player->skill < SKILL_COUNT; player->skill++)
		if (strcmp(names_of_levels[LEVEL_EASY + player->skill], name) == 0)
			return true;
	player->kind = strcmp(name, "playouts") == 0 ? BY_PLAYOUTS : BY_FILE;
	return player->kind == BY_PLAYOUTS || read_network(name, &player->network);
}

static enum result
play(struct player players[2], enum tie_rule rule, unsigned number)
{
	struct rng rng = { number / 2 };
	struct game game;

	game_start(&game, board_named("ultimate"), rule, number % 2 ? SIDE_O : SIDE_X);
	while (game.result == RESULT_OPEN)
		if (!game_play(&game,
		               game.moves < OPENING_MOVES
		                       ? board_any_move(&ultimate_board, &game.position, &rng)
		                       : choose(&players[game.position.turn], &game.position, &rng),
		               &rng))
			abort();
	return game.result;
}

int
main(int argc, char **argv)
{
	static struct player players[2];
	const unsigned games = argc == 4 || argc == 5 ? (unsigned)strtoul(argv[3], NULL, 10) : 0;
	const enum tie_rule rule = argc == 5 ? TIE_MOST_PARTS : TIE_DRAW;
	struct elo_record record = { 0 };

	if (!games || !read_player(argv[1], &players[SIDE_X]) ||
	    !read_player(argv[2], &players[SIDE_O])) {
		log_failure("give two players, a number of games, and perhaps most-boards");
		return EXIT_USAGE;
	}
	for (unsigned number = 0; number < games; number++) {
		const enum result result = play(players, rule, number);

		++*(result == RESULT_X_WON  ? &record.won
		    : result == RESULT_DRAW ? &record.drawn
		                            : &record.lost);
	}

	const struct elo_estimate score = elo_score(record);

	printf("%s v %s, %s: won %u, drawn %u, lost %u; %.1f%% (%.1f to %.1f); %.1f ms a move, and "
	       "at most %.1f\n",
	       argv[1], argv[2], rule == TIE_DRAW ? "draw" : "most boards", record.won,
	       record.drawn, record.lost, 100 * score.middle, 100 * score.low, 100 * score.high,
	       1e3 * players[SIDE_X].seconds / players[SIDE_X].moves,
	       1e3 * players[SIDE_X].longest);
	return EXIT_SUCCESS;
}
