/*
 * Plays on the Ultimate board, to measure the computer players.
 *
 *   noughts-strength PLAYER PLAYER GAMES [most-boards | from-the-start]
 *   noughts-strength ladder GAMES
 *   noughts-strength follow PLAYER RUNS
 *
 * A PLAYER is a level; "rival:RATING"; "playouts", the yardstick, with 200 ms of processor time a
 * move; "playouts:N", with that many; or FILE:NODES, for the search with the weights in that file,
 * which never varies. Each opening is a few random moves, and is played once from each side. From
 * the start there are none, and the distinct games are counted.
 *
 * The ladder matches each rung of the scale against the next. To follow is to play Rival.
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
#include "server/game/rival.h"
#include "server/game/ultimate/levels.h"
#include "server/game/ultimate/search.h"
#include "server/game/ultimate/ultimate.h"
#include "tests/bench/strength/playouts.h"

enum { OPENING_MOVES = 4, MOST_PLAYOUTS = 400000, SETTLED_GAMES = 20, FOLLOWED_GAMES = 70 };

static const double yardstick_seconds = 0.2;

struct player {
	struct network network;
	enum { BY_LEVEL, BY_PLAYOUTS, BY_FILE } kind;
	unsigned effort; /* a rating, playouts, or nodes */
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
	struct effort effort = { .rng = { player->kind == BY_FILE ? 0 : rng_next(rng) },
		                 .is_cancelled = player->kind == BY_PLAYOUTS ? is_past : NULL,
		                 .context = &deadline };
	struct findings findings;
	unsigned cell;

	if (player->kind == BY_LEVEL) {
		cell = levels_choose(position, (int)player->effort, &effort);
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

	const int level = names_find(names_of_levels, name);

	player->effort = colon ? (unsigned)strtoul(colon + 1, NULL, 10) : MOST_PLAYOUTS;
	if (level > 0 && level != LEVEL_RIVAL)
		player->effort = (unsigned)levels_rating_of((enum skill)(level - LEVEL_EASY));
	if (level > 0)
		return true;
	player->kind = strcmp(name, "playouts") == 0 ? BY_PLAYOUTS : BY_FILE;
	return player->kind == BY_PLAYOUTS || read_network(name, &player->network);
}

static struct game
play(struct player players[2], enum tie_rule rule, unsigned opening, unsigned number)
{
	struct rng rng = { opening ? number / 2 : number };
	struct game game;

	game_start(&game, board_named("ultimate"), rule, number % 2 ? SIDE_O : SIDE_X);
	while (game.result == RESULT_OPEN)
		if (!game_play(&game,
		               game.moves < opening
		                       ? board_any_move(&ultimate_board, &game.position, &rng)
		                       : choose(&players[game.position.turn], &game.position, &rng),
		               &rng))
			abort();
	return game;
}

/* Returns the halves that the first player scored. */
static unsigned
count(struct elo_record *record, enum result result)
{
	++*(result == RESULT_X_WON  ? &record->won
	    : result == RESULT_DRAW ? &record->drawn
	                            : &record->lost);
	return result == RESULT_X_WON ? 2 : result == RESULT_DRAW;
}

static void
match(struct player players[2], unsigned games, const char *manner)
{
	const enum tie_rule rule = strcmp(manner, "most-boards") == 0 ? TIE_MOST_PARTS : TIE_DRAW;
	const unsigned opening = strcmp(manner, "from-the-start") == 0 ? 0 : OPENING_MOVES;
	struct game *played = must_alloc(games * sizeof *played);
	struct elo_record record = { 0 };
	unsigned distinct = 0;

	for (unsigned number = 0; number < games; number++) {
		unsigned twin = 0;

		played[number] = play(players, rule, opening, number);
		count(&record, played[number].result);
		while (memcmp(&played[twin], &played[number], sizeof *played) != 0)
			twin++;
		distinct += twin == number;
	}
	free(played);

	const struct elo_estimate score = elo_score(record);

	printf("%s: won %u, drawn %u, lost %u, in %u distinct games; %.1f%% (%.1f to %.1f); %.1f "
	       "ms a move, and at most %.1f\n",
	       manner, record.won, record.drawn, record.lost, distinct, 100 * score.middle,
	       100 * score.low, 100 * score.high,
	       1e3 * players[SIDE_X].seconds / players[SIDE_X].moves,
	       1e3 * players[SIDE_X].longest);
}

/* A rung that takes long plays fewer games. */
static void
ladder(struct player players[2], unsigned games)
{
	for (unsigned rung = 1; levels_rung(rung); rung++) {
		const unsigned share = levels_rung(rung) > levels_rating_of(SKILL_HARD) ? 20
		                       : levels_rung(rung + 4)                          ? 1
		                                                                        : 5;
		struct elo_record record = { 0 };

		players[SIDE_X].effort = (unsigned)levels_rung(rung);
		players[SIDE_O].effort = (unsigned)levels_rung(rung - 1);
		for (unsigned number = 0; number < games / share; number++)
			count(&record, play(players, TIE_DRAW, OPENING_MOVES, number).result);

		const struct elo_estimate score = elo_score(record);

		printf("%d is %.0f above %d (%.0f to %.0f), in %u games\n", levels_rung(rung),
		       elo_difference(score.middle), levels_rung(rung - 1),
		       elo_difference(score.low), elo_difference(score.high), games / share);
		fflush(stdout);
	}
}

static void
follow(struct player players[2], unsigned runs)
{
	struct elo_record settled = { 0 };
	long ratings = 0;

	for (unsigned run = 0; run < runs; run++) {
		struct rival rival = rival_begin(SKILL_MEDIUM);

		for (unsigned number = 0; number < FOLLOWED_GAMES; number++) {
			const int strength = levels_nearest(rival.rating);

			players[SIDE_O].effort = (unsigned)strength;

			const enum result result =
				play(players, TIE_DRAW, 0, run * FOLLOWED_GAMES + number).result;

			rival = rival_follow(
				rival, strength,
				count(number < SETTLED_GAMES ? &(struct elo_record){ 0 } : &settled,
			              result));
		}
		ratings += rival.rating;
	}
	printf("%.1f%% in games %d to %d, and a mean rating of %ld at the end\n",
	       100 * elo_score(settled).middle, SETTLED_GAMES + 1, FOLLOWED_GAMES, ratings / runs);
}

int
main(int argc, char **argv)
{
	static struct player players[2];
	const unsigned number = argc > 2 ? (unsigned)strtoul(argv[argc > 3 ? 3 : 2], NULL, 10) : 0;

	if (number >= 20 && argc == 3 && strcmp(argv[1], "ladder") == 0) {
		ladder(players, number);
	} else if (number && argc == 4 && strcmp(argv[1], "follow") == 0 &&
	           read_player(argv[2], &players[SIDE_X])) {
		printf("%s against Rival: ", argv[2]);
		follow(players, number);
	} else if (number && argc > 3 && read_player(argv[1], &players[SIDE_X]) &&
	           read_player(argv[2], &players[SIDE_O])) {
		printf("%s v %s, ", argv[1], argv[2]);
		match(players, number, argc > 4 ? argv[4] : "draw");
	} else {
		log_failure("the top of tests/bench/strength/main.c says what to give");
		return EXIT_USAGE;
	}
	return EXIT_SUCCESS;
}
