/*
 * Plays matches on the Ultimate board, to measure the computer players.
 *
 *   noughts-strength PLAYER PLAYER GAMES     where a PLAYER is easy, medium, hard or uct
 *
 * "uct" is the yardstick: textbook UCT, with 10,000 uniformly random playouts a move.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/game/game.h"
#include "server/game/ultimate/rules.h"
#include "server/game/ultimate/ultimate.h"
#include "server/thinkers.h"
#include "tests/bench/stopwatch.h"

enum { UCT = SKILL_COUNT, UCT_PLAYOUTS = 10000 };

static const char *const names[] = { "easy", "medium", "hard", "uct" };

struct node {
	struct node *child, *sibling;
	unsigned cell, visits;
	double points; /* for the side that played `cell` */
	unsigned untried_count;
	uint8_t untried[BOARD_MOST_CELLS];
};

struct player {
	unsigned kind;
	double seconds, longest;
	uint64_t positions;
};

static void
play(struct ultimate *game, unsigned cell)
{
	ultimate_play(game, cell / GRID_CELLS, cell % GRID_CELLS);
}

static struct node *
uct_best_child(const struct node *node, double exploration)
{
	struct node *best = NULL;
	double best_bound = -1;

	for (struct node *child = node->child; child; child = child->sibling) {
		const double bound = child->points / child->visits +
		                     exploration * sqrt(log(node->visits) / child->visits);

		if (bound > best_bound) {
			best = child;
			best_bound = bound;
		}
	}
	return best;
}

/* Selects, adds the node `fresh`, plays out and backs up. Returns the winner. */
static enum side
uct_visit(struct node *node, struct ultimate *game, struct node *fresh, struct rng *rng)
{
	const enum side mover = side_other(game->turn);
	enum side winner;

	if (node == fresh || !game->in_play) {
		uint8_t cells[BOARD_MOST_CELLS];

		for (unsigned count; (count = ultimate_moves(game, cells));)
			play(game, cells[rng_below(rng, count)]);
		winner = ultimate_winner(game);
	} else if (node->untried_count) {
		const unsigned pick = rng_below(rng, node->untried_count);

		*fresh = (struct node){ .sibling = node->child, .cell = node->untried[pick] };
		node->child = fresh;
		node->untried[pick] = node->untried[--node->untried_count];
		play(game, fresh->cell);
		fresh->untried_count = ultimate_moves(game, fresh->untried);
		winner = uct_visit(fresh, game, fresh, rng);
	} else {
		struct node *child = uct_best_child(node, M_SQRT2);

		play(game, child->cell);
		winner = uct_visit(child, game, fresh, rng);
	}
	node->visits++;
	node->points += winner == mover ? 1 : winner == SIDE_NONE ? 0.5 : 0;
	return winner;
}

static unsigned
uct_choose(const struct position *position, struct rng *rng)
{
	static struct node nodes[UCT_PLAYOUTS];
	const struct ultimate game = ultimate_read(position);
	struct node root = { 0 };
	struct node most_visited = { 0 };

	root.untried_count = ultimate_moves(&game, root.untried);
	for (unsigned i = 0; i < UCT_PLAYOUTS; i++) {
		struct ultimate scratch = game;

		uct_visit(&root, &scratch, &nodes[i], rng);
	}
	for (const struct node *child = root.child; child; child = child->sibling)
		if (child->visits > most_visited.visits)
			most_visited = *child;
	return most_visited.cell;
}

static bool
is_past(void *deadline)
{
	return stopwatch_now() >= *(const double *)deadline;
}

static unsigned
choose(struct player *player, const struct position *position, struct rng *rng)
{
	const double start = stopwatch_now();
	double deadline = start + THINKERS_SEARCH_MS / 1e3;
	struct effort effort = { .rng = { rng_next(rng) },
		                 .time_is_up = is_past,
		                 .context = &deadline };
	const unsigned cell = player->kind == UCT
	                              ? uct_choose(position, rng)
	                              : ultimate_board.choose(position, player->kind, &effort);
	const double took = stopwatch_now() - start;

	player->seconds += took;
	player->longest = fmax(player->longest, took);
	player->positions += effort.positions;
	return cell;
}

static bool
find_player(const char *name, struct player *player)
{
	for (player->kind = 0; player->kind <= UCT; player->kind++)
		if (strcmp(names[player->kind], name) == 0)
			return true;
	return false;
}

int
main(int argc, char **argv)
{
	struct player players[2] = { 0 };
	const long games = argc == 4 ? strtol(argv[3], NULL, 10) : 0;
	unsigned results[RESULT_VOID] = { 0 };
	struct rng rng = { 1 };

	if (games < 1 || !find_player(argv[1], &players[SIDE_X]) ||
	    !find_player(argv[2], &players[SIDE_O])) {
		fputs("usage: noughts-strength easy|medium|hard|uct easy|medium|hard|uct GAMES\n",
		      stderr);
		return 2;
	}
	for (long i = 0; i < games; i++) {
		struct game game;

		game_start(&game, board_named("ultimate"), TIE_DRAW, i % 2 ? SIDE_O : SIDE_X);
		while (game.result == RESULT_OPEN)
			if (!game_play(&game,
			               choose(&players[game.position.turn], &game.position, &rng),
			               &rng))
				abort();
		results[game.result]++;
	}
	printf("%s v %s: %u won, %u drawn, %u lost, a score of %.1f%%; "
	       "%.1f million positions a second, longest move %.0f ms\n",
	       argv[1], argv[2], results[RESULT_X_WON], results[RESULT_DRAW], results[RESULT_O_WON],
	       100 * (results[RESULT_X_WON] + results[RESULT_DRAW] / 2.0) / (double)games,
	       (double)players[SIDE_X].positions / players[SIDE_X].seconds / 1e6,
	       players[SIDE_X].longest * 1e3);
	return 0;
}
