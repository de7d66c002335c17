#include "server/game/ultimate/search.h"

#include <assert.h>
#include <stdlib.h>

#include "common/base/memory.h"

enum {
	DESCENTS_BETWEEN_CHECKS = 256,
	STEPS_LIKE_A_NODE =
		3, /* in cost. Near the end, most descents meet a proof and add no node */
};

/* Curiosity grows as a power of the visits. The usual logarithm leaves a deep search too narrow. */
static const float exploration = 0.055F, exploration_power = 0.4F;
static const float distrust = 0.3F; /* of a value that only one visit backs */

/* In the order of the mover's preference, so that proofs compare. */
enum proof { PROOF_LOSS, PROOF_DRAW, PROOF_WIN, PROOF_NONE };

/* A move, and what is known of it, from the side of the player who makes it. */
struct node {
	uint32_t first_child;
	uint32_t visits; /* the network's own look at it is the first */
	float value;     /* their mean */
	uint8_t child_count;
	uint8_t cell;
	uint8_t proof;
};

struct tree {
	struct sums sums[2]; /* of the last position expanded, as each side saw it */
	struct search_plan plan;
	const struct kernel *kernel;
	struct effort *effort;
	struct node *nodes;
	uint32_t count, steps; /* of nodes; and down the tree, in all descents */
};

static enum proof
proof_at_sight(const struct ultimate *game)
{
	if (game->in_play)
		return ultimate_wins_at_once(game) ? PROOF_LOSS : PROOF_NONE;

	const enum side winner = ultimate_winner(game);

	return winner == SIDE_NONE ? PROOF_DRAW : winner == game->turn ? PROOF_LOSS : PROOF_WIN;
}

static float
value_of_proof(enum proof proof)
{
	return (float)proof - PROOF_DRAW;
}

/* `sums` are those of the position before `next`, as its player sees it. */
static float
judge(struct tree *tree, const struct sums *sums, const struct ultimate *next, unsigned part)
{
	struct inputs inputs = sums->inputs;
	struct sums own;

	/* Only a board that closes changes anything about the others. */
	if (next->closed >> part & 1)
		inputs = inputs_of_marks(next, next->turn);
	else
		inputs.parts[part] = inputs_of_part(next, part, next->turn);
	inputs_add_sending(&inputs, next);
	tree->kernel->update(tree->plan.network, sums, &inputs, &own);

	const float value =
		-network_value(tree->plan.network, tree->kernel, &own, next->most_parts_win);

	return tree->plan.blur > 0 ? value + tree->plan.blur * rng_spread(&tree->effort->rng)
	                           : value;
}

/* Judges every reply. Returns the value of `node` if the best of them is made. */
static float
expand(struct tree *tree, struct node *node, const struct ultimate *game)
{
	uint8_t cells[BOARD_MOST_CELLS];
	const struct inputs inputs = inputs_of_marks(game, !game->turn);
	struct sums *sums = &tree->sums[!game->turn];
	float best = -INFINITY;

	node->first_child = tree->count;
	node->child_count = (uint8_t)ultimate_moves(game, cells);
	tree->kernel->update(tree->plan.network, sums, &inputs, sums);
	for (unsigned i = 0; i < node->child_count; i++) {
		struct node *child = &tree->nodes[tree->count++];
		const struct ultimate next = ultimate_after(game, cells[i]);

		*child = (struct node){ .visits = 1,
			                .cell = cells[i],
			                .proof = (uint8_t)proof_at_sight(&next) };
		child->value = child->proof == PROOF_NONE
		                       ? judge(tree, sums, &next, cells[i] / GRID_CELLS)
		                       : value_of_proof(child->proof);
		best = child->value > best ? child->value : best;
	}
	return -best;
}

/* Picks the reply to explore. NULL, with `node` proved, if the replies settle it. */
static struct node *
select_reply(const struct tree *tree, struct node *node)
{
	const float curiosity = exploration * powf((float)node->visits, exploration_power);
	struct node *children = &tree->nodes[node->first_child];
	struct node *best = NULL;
	float best_promise = -INFINITY;
	bool unproved = false;

	for (struct node *child = children; child < children + node->child_count; child++) {
		if (child->proof == PROOF_WIN) {
			node->proof = PROOF_LOSS;
			return NULL;
		}
		if (child->proof == PROOF_LOSS)
			continue;

		const float promise =
			child->proof == PROOF_DRAW
				? 0
				: child->value + curiosity / sqrtf((float)child->visits);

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

/* One descent from `node`, whose move `game` includes. Returns what it found that move to be worth.
 */
static float
visit(struct tree *tree, struct node *node, struct ultimate *game)
{
	struct node *reply =
		node->proof == PROOF_NONE && node->child_count ? select_reply(tree, node) : NULL;
	float value;

	node->visits++;
	tree->steps++;
	if (node->proof != PROOF_NONE)
		return node->value = value_of_proof(node->proof);
	if (reply) {
		ultimate_play(game, reply->cell / GRID_CELLS, reply->cell % GRID_CELLS);
		value = -visit(tree, reply, game);
	} else {
		value = expand(tree, node, game);
	}
	node->value += (value - node->value) / (float)node->visits;
	return value;
}

/* A proved win beats all; a proved loss is a last resort, and the one that took longest to see. */
static float
merit(const struct node *move)
{
	if (move->proof == PROOF_WIN)
		return INFINITY;
	if (move->proof == PROOF_LOSS)
		return -10 - 1 / (float)move->visits;
	return move->proof == PROOF_DRAW ? 0 : move->value - distrust / sqrtf((float)move->visits);
}

/* A proof leaves nothing to choose. Otherwise each move within the slack is as likely. */
static unsigned
vary(const struct tree *tree, unsigned count, unsigned best)
{
	const float least = merit(&tree->nodes[best]) - tree->plan.slack;
	unsigned picked = best;
	unsigned candidates = 0;

	for (unsigned i = 0; i < count && tree->nodes[best].proof == PROOF_NONE; i++)
		if (tree->nodes[i].proof == PROOF_NONE && merit(&tree->nodes[i]) >= least &&
		    !rng_below(&tree->effort->rng, ++candidates))
			picked = i;
	return picked;
}

static void
report(const struct tree *tree, const struct node *root, struct findings *findings)
{
	const unsigned first = rng_below(&tree->effort->rng, root->child_count); /* among equals */

	findings->count = root->child_count;
	findings->best = first;
	for (unsigned i = 0; i < root->child_count; i++) {
		const struct node *move = &tree->nodes[i];

		findings->moves[i] =
			(struct finding){ move->cell, move->proof != PROOF_NONE, move->value };
		if (merit(move) > merit(&tree->nodes[findings->best]))
			findings->best = i;
	}
	if (tree->plan.slack > 0)
		findings->best = vary(tree, root->child_count, findings->best);
}

void
search_run(const struct ultimate *game, struct search_plan plan, struct effort *effort,
           struct findings *findings)
{
	struct tree tree = { .plan = plan, .kernel = kernel_fastest(), .effort = effort };
	struct node root = { .visits = 2, .proof = PROOF_NONE };

	tree.nodes = must(malloc((plan.nodes + 2 * (size_t)BOARD_MOST_CELLS) * sizeof *tree.nodes));
	network_clear(plan.network, &tree.sums[SIDE_X]);
	network_clear(plan.network, &tree.sums[SIDE_O]);
	expand(&tree, &root, game);
	assert(root.child_count > 0);

	for (unsigned done = 1;
	     root.proof == PROOF_NONE &&
	     tree.count - root.child_count + tree.steps / STEPS_LIKE_A_NODE < plan.nodes;
	     done++) {
		struct ultimate scratch = *game;

		visit(&tree, &root, &scratch);
		if (done % DESCENTS_BETWEEN_CHECKS == 0 && effort->is_cancelled &&
		    effort->is_cancelled(effort->context))
			break;
	}
	effort->positions += tree.count;
	report(&tree, &root, findings);
	free(tree.nodes);
}
