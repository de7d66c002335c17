#include "server/game/ultimate/ultimate.h"

#include "server/game/ultimate/levels.h"
#include "server/game/ultimate/search.h"

/* As deep as lets a game of sixty moves be reviewed in about a second. */
static const struct search_plan coaching = { &network_trained, 40000, 0, 0 };

/* These are shared among all of a position's moves, and take about 50 ms. */
enum { EXPLORING_NODES = 240000 };
static const float proof_spread = 0.005F; /* too little to change a figure that is shown */

/* The board's digit, then the square's. */
static unsigned
ultimate_number(unsigned cell)
{
	return (cell / GRID_CELLS + 1) * 10 + cell % GRID_CELLS + 1;
}

static void
ultimate_survey(const struct position *position, struct survey *survey)
{
	const struct ultimate game = ultimate_read(position);
	const enum side winner = ultimate_winner(&game);
	const unsigned won = winner == SIDE_NONE ? 0 : game.won[winner];
	const unsigned line = grid_lines(won) ? grid_lines(won) : won;

	survey->move_count = ultimate_moves(&game, survey->moves);
	if (winner != SIDE_NONE)
		survey->result = result_win_for(winner);
	else
		survey->result = survey->move_count ? RESULT_OPEN : RESULT_DRAW;

	for (unsigned part = 0; part < GRID_CELLS; part++) {
		const unsigned bit = 1U << part;
		const unsigned squares = line & bit ? grid_lines(game.marks[winner][part]) : 0;

		survey->parts[part] = (struct survey_part){
			.winner = game.won[SIDE_X] & bit   ? SIDE_X
			          : game.won[SIDE_O] & bit ? SIDE_O
			                                   : SIDE_NONE,
			.closed = game.closed & bit,
			.in_play = game.in_play & bit,
			.winning = line & bit,
		};
		for (unsigned square = 0; square < GRID_CELLS; square++)
			survey->winning[part * GRID_CELLS + square] = squares >> square & 1;
	}
}

static void
ultimate_foresee(const struct position *position, const struct survey *survey,
                 uint16_t parts[BOARD_MOST_CELLS])
{
	const struct ultimate game = ultimate_read(position);

	for (unsigned i = 0; i < survey->move_count; i++)
		parts[i] = ultimate_after(&game, survey->moves[i]).in_play;
}

static void
ultimate_appraise(const struct position *position, unsigned busts_left, struct effort *effort,
                  struct findings *findings)
{
	const struct ultimate game = ultimate_read(position);

	(void)busts_left;
	search_run(&game, coaching, effort, findings);
}

static struct finding
weigh(const struct ultimate *game, unsigned cell, unsigned nodes, struct effort *effort)
{
	const struct ultimate next = ultimate_after(game, cell);
	const enum side winner = ultimate_winner(&next);
	const uint64_t earlier_work = effort->positions;
	struct findings replies;

	if (!next.in_play)
		return (struct finding){ (uint8_t)cell, true,
			                 winner == SIDE_NONE    ? 0.0F
			                 : winner == game->turn ? 1.0F
			                                        : -1.0F };
	search_run(&next, (struct search_plan){ .network = &network_trained, .nodes = nodes },
	           effort, &replies);

	struct finding finding = findings_invert(&replies, cell);

	/* Of two proofs, the one that took less work is likely to be the shorter. */
	if (finding.is_proved)
		finding.value *= 1 - proof_spread * (float)(effort->positions - earlier_work) /
		                             (float)(nodes + 2 * BOARD_MOST_CELLS);
	return finding;
}

static void
ultimate_appraise_evenly(const struct position *position, struct effort *effort,
                         struct findings *findings)
{
	const struct ultimate game = ultimate_read(position);
	uint8_t cells[BOARD_MOST_CELLS];
	const unsigned count = ultimate_moves(&game, cells);

	*findings = (struct findings){ .count = count };
	for (unsigned i = 0; i < count; i++) {
		findings->moves[i] = weigh(&game, cells[i], EXPLORING_NODES / count, effort);
		if (findings->moves[i].value > findings->moves[findings->best].value)
			findings->best = i;
	}
}

static unsigned
ultimate_choose(const struct position *position, enum skill skill, struct effort *effort)
{
	return levels_choose(position, levels_rating_of(skill), effort);
}

const struct board ultimate_board = {
	.name = "ultimate",
	.play_label = "Play Ultimate",
	.hotkeys = { .play = "x", .quick_match = "u", .rules = "9" },
	.lesson = "Nine small boards make one large one. Three marks in a line win a small "
		  "board, and three won boards in a line win the game. The square that you "
		  "play sends your opponent to the board in the same place: 53 is board 5, "
		  "square 3, and sends them to board 3. A won or full board is closed. Sent "
		  "to a closed board, or on the first move, you may play in any open one. "
		  "With no move left and no line, it is a draw, unless the rule is that the most "
		  "boards win.",
	.line = "Three boards in a line.",
	.sample = (const uint8_t[]){ 51, 15, 55, 54, 41, 19, 95, 57, 73, 35,
	                             59, 91, 13, 37, 76, 68, 84, 46, 62, 0 },
	.parts_across = 3,
	.cells_across = 3,
	.tie_rules = 1U << TIE_DRAW | 1U << TIE_MOST_PARTS,
	.decider = TIE_MOST_PARTS,
	.top_skill = SKILL_MASTER,
	.searches = true,
	.number = ultimate_number,
	.survey = ultimate_survey,
	.foresee = ultimate_foresee,
	.choose = ultimate_choose,
	.appraise = ultimate_appraise,
	.appraise_evenly = ultimate_appraise_evenly,
};
