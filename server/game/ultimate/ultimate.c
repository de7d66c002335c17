#include "server/game/ultimate/ultimate.h"

#include "server/game/ultimate/levels.h"
#include "server/game/ultimate/search.h"

/* As deep as lets a game of sixty moves be reviewed in about a second. */
static const struct search_plan coaching = { &network_trained, 40000, 0, 0 };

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

	for (unsigned i = 0; i < survey->move_count; i++) {
		struct ultimate next = game;

		ultimate_play(&next, survey->moves[i] / GRID_CELLS, survey->moves[i] % GRID_CELLS);
		parts[i] = next.in_play;
	}
}

static void
ultimate_appraise(const struct position *position, unsigned busts_left, struct effort *effort,
                  struct findings *findings)
{
	const struct ultimate game = ultimate_read(position);

	(void)busts_left;
	search_run(&game, coaching, effort, findings);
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
};
