#include "tests/bench/strength/playouts.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

enum {
	MOST_NODES = 1500000,
	VISITS_TO_EXPAND = 2, /* most leaves are seen once, and children would be wasted on them */
	PLAYOUTS_PER_CLOCK_CHECK = 64,
};

static const float exploration = 0.6F;

/* In the order of the mover's preference, so that proofs compare. */
enum proof { PROOF_LOSS, PROOF_DRAW, PROOF_WIN, PROOF_NONE };

/* A move, and what is known of it, from the side of the player who makes it. */
struct node {
	uint32_t first_child;
	uint32_t visits;
	float points; /* 1 for each win, a half for each draw */
	uint8_t child_count;
	uint8_t cell;
	uint8_t proof;
};

struct tree {
	struct node *nodes;
	uint32_t count, capacity;
	struct effort *effort;
};

/* Plays to the end, at random but for taking what can be won. Returns the last mover's points. */
static float
play_out(struct ultimate *game, struct effort *effort)
{
	const enum side waiting = side_other(game->turn);

	while (game->in_play) {
		if (ultimate_wins_at_once(game))
			return game->turn == waiting ? 1 : 0;

		const bool sent = !(game->in_play & (game->in_play - 1));
		const unsigned part =
			sent ? grid_first(game->in_play) : grid_any(game->in_play, &effort->rng);
		const unsigned free = ultimate_free(game, part);
		const unsigned takes = free & grid_completions[game->marks[game->turn][part]];

		ultimate_play(game, part, grid_any(takes ? takes : free, &effort->rng));
		effort->positions++;
	}

	const enum side winner = ultimate_winner(game);

	return winner == SIDE_NONE ? 0.5F : (float)(winner == waiting);
}

static enum proof
proof_at_sight(const struct ultimate *game)
{
	if (game->in_play)
		return ultimate_wins_at_once(game) ? PROOF_LOSS : PROOF_NONE;

	const enum side winner = ultimate_winner(game);

	return winner == SIDE_NONE ? PROOF_DRAW : winner == game->turn ? PROOF_LOSS : PROOF_WIN;
}

static void
expand(struct tree *tree, struct node *node, const struct ultimate *game)
{
	uint8_t cells[BOARD_MOST_CELLS];
	const unsigned count = ultimate_moves(game, cells);
	struct node *children = &tree->nodes[tree->count];

	if (tree->capacity - tree->count < count)
		return;
	node->first_child = tree->count;
	node->child_count = (uint8_t)count;
	tree->count += count;
	tree->effort->positions += count;

	/* Shuffled as they are made, so that a short search favours no corner. */
	for (unsigned i = 0; i < count; i++) {
		const unsigned place = rng_below(&tree->effort->rng, i + 1);
		struct ultimate next = *game;

		ultimate_play(&next, cells[i] / GRID_CELLS, cells[i] % GRID_CELLS);
		if (place != i)
			children[i] = children[place];
		children[place] =
			(struct node){ .cell = cells[i], .proof = (uint8_t)proof_at_sight(&next) };
	}
}

/* Picks the reply to explore, by UCB1. NULL, with `node` proved, if the replies settle it. */
static struct node *
select_reply(const struct tree *tree, struct node *node)
{
	const float curiosity = exploration * sqrtf(logf((float)node->visits + 1));
	struct node *children = &tree->nodes[node->first_child];
	struct node *best = NULL;
	float best_promise = -1;
	bool unproved = false;

	for (struct node *child = children; child < children + node->child_count; child++) {
		if (child->proof == PROOF_WIN) {
			node->proof = PROOF_LOSS;
			return NULL;
		}
		if (child->proof == PROOF_LOSS)
			continue;

		const float share = 1 / ((float)child->visits + 1e-6F);
		const float promise = child->proof == PROOF_DRAW
		                              ? 0.5F
		                              : child->points * share + curiosity * sqrtf(share);

		unproved |= child->proof == PROOF_NONE;
		if (promise > best_promise) {
			best = child;
			best_promise = promise;
		}
	}
	if (unproved)
		return best;
	node->proof = best ? PROOF_DRAW : PROOF_WIN;
	return NULL;
}

/* One descent from `node`, whose move `game` includes. Returns the points won by that move. */
static float
visit(struct tree *tree, struct node *node, struct ultimate *game)
{
	struct node *reply = NULL;
	float points;

	if (node->proof == PROOF_NONE && !node->child_count && node->visits >= VISITS_TO_EXPAND)
		expand(tree, node, game);
	if (node->proof == PROOF_NONE && node->child_count)
		reply = select_reply(tree, node);

	if (reply) {
		ultimate_play(game, reply->cell / GRID_CELLS, reply->cell % GRID_CELLS);
		tree->effort->positions++;
		points = 1 - visit(tree, reply, game);
	} else if (node->proof != PROOF_NONE) {
		points = (float)node->proof / (float)PROOF_WIN;
	} else {
		points = play_out(game, tree->effort);
	}
	node->visits++;
	node->points += points;
	return points;
}

/* A proved win beats all; a proved loss is a last resort, and the one that took longest to see. */
static float
merit(const struct node *move)
{
	if (move->proof == PROOF_WIN)
		return INFINITY;
	return move->proof == PROOF_LOSS ? -1 / ((float)move->visits + 1) : move->points;
}

unsigned
playouts_best(const struct ultimate *game, unsigned playouts, struct effort *effort)
{
	const uint64_t wanted = 1 + (uint64_t)BOARD_MOST_CELLS * (playouts + 1);
	struct tree tree = { .capacity = wanted < MOST_NODES ? (uint32_t)wanted : MOST_NODES,
		             .effort = effort };
	struct node root = { .proof = PROOF_NONE };

	tree.nodes = malloc(tree.capacity * sizeof *tree.nodes);
	if (!tree.nodes)
		abort();
	expand(&tree, &root, game);
	assert(root.child_count > 0);

	for (unsigned done = 1;
	     done <= playouts && root.proof == PROOF_NONE && root.child_count > 1; done++) {
		struct ultimate scratch = *game;

		visit(&tree, &root, &scratch);
		if (done % PLAYOUTS_PER_CLOCK_CHECK == 0 && effort->is_cancelled &&
		    effort->is_cancelled(effort->context))
			break;
	}

	const struct node *best = &tree.nodes[0];

	for (unsigned i = 1; i < root.child_count; i++)
		if (merit(&tree.nodes[i]) > merit(best))
			best = &tree.nodes[i];

	const unsigned cell = best->cell;

	free(tree.nodes);
	return cell;
}
