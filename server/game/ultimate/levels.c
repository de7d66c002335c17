#include "server/game/ultimate/levels.h"

#include <math.h>

#include "common/base/memory.h"
#include "server/game/ultimate/search.h"

/* Openings have many moves that are nearly as good. Later on, to vary costs too much. */
enum { VARIED_MOVES = 20 };
static const float slack = 0.03F;

/*
 * A weaker player looks less far ahead, and misjudges what they see. Only on the way down to Easy
 * do they miss a game that ends next move. Master's long search averages its misjudgements away,
 * but for tipping close calls, which adds to its variety. docs/engine.md says how ratings were
 * measured.
 */
static const struct rung {
	int rating;
	enum skill skill; /* It is SKILL_RIVAL for a rung with no name. */
	float nodes, blur;
	float carelessness; /* the share of moves that are made without looking */
} rungs[] = {
	{ 300, SKILL_EASY, 0, 8, 1 },          { 520, SKILL_RIVAL, 0, 8, 0 },
	{ 610, SKILL_RIVAL, 0, 2, 0 },         { 700, SKILL_RIVAL, 0, 1, 0 },
	{ 790, SKILL_RIVAL, 0, 0.6F, 0 },      { 1000, SKILL_MEDIUM, 6, 0.33F, 0 },
	{ 1130, SKILL_RIVAL, 25, 0.31F, 0 },   { 1280, SKILL_TRICKY, 90, 0.3F, 0 },
	{ 1480, SKILL_RIVAL, 250, 0.22F, 0 },  { 1650, SKILL_RIVAL, 700, 0.15F, 0 },
	{ 1780, SKILL_RIVAL, 2000, 0.08F, 0 }, { 1900, SKILL_RIVAL, 6000, 0.03F, 0 },
	{ 2030, SKILL_HARD, 36000, 0, 0 },     { 2200, SKILL_MASTER, 500000, 0.03F, 0 },
};

int
levels_rung(unsigned index)
{
	return index < COUNT_OF(rungs) ? rungs[index].rating : 0;
}

int
levels_rating_of(enum skill skill)
{
	const struct rung *rung = rungs;

	while (rung->skill != skill)
		rung++;
	return rung->rating;
}

int
levels_nearest(int rating)
{
	const int highest = rungs[COUNT_OF(rungs) - 1].rating;

	return rating < rungs[0].rating ? rungs[0].rating : rating > highest ? highest : rating;
}

/* Strength grows with the logarithm of the nodes, so those are mixed by ratio. */
static struct rung
find_rung(int rating)
{
	const struct rung *below = rungs;

	while (below + 2 < rungs + COUNT_OF(rungs) && below[1].rating <= rating)
		below++;

	const struct rung *above = below + 1;
	const float way = (float)(rating - below->rating) / (float)(above->rating - below->rating);

	return (struct rung){ .nodes = (below->nodes + 1) *
		                               powf((above->nodes + 1) / (below->nodes + 1), way) -
		                       1,
		              .blur = below->blur + way * (above->blur - below->blur),
		              .carelessness = below->carelessness +
		                              way * (above->carelessness - below->carelessness) };
}

static unsigned
count_marks(const struct position *position)
{
	unsigned count = 0;

	for (size_t cell = 0; cell < BOARD_MOST_CELLS; cell++)
		count += position->cells[cell] != SIDE_NONE;
	return count;
}

unsigned
levels_choose(const struct position *position, int rating, struct effort *effort)
{
	enum { PER_CENT = 100 };
	const struct ultimate game = ultimate_read(position);
	const struct rung rung = find_rung(levels_nearest(rating));
	const struct search_plan plan = { &network_trained, (unsigned)lroundf(rung.nodes),
		                          rung.blur,
		                          count_marks(position) < VARIED_MOVES ? slack : 0 };
	uint8_t cells[BOARD_MOST_CELLS] = { 0 };
	struct findings findings;

	if ((float)rng_below(&effort->rng, PER_CENT) < PER_CENT * rung.carelessness)
		return cells[rng_below(&effort->rng, ultimate_moves(&game, cells))];
	search_run(&game, plan, effort, &findings);
	return findings.moves[findings.best].cell;
}
