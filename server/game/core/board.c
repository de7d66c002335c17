#include "server/game/core/board.h"

#include <string.h>

const enum skill skill_ladder[SKILL_COUNT] = { SKILL_EASY, SKILL_MEDIUM, SKILL_TRICKY,
	                                       SKILL_HARD, SKILL_MASTER, SKILL_RIVAL };

unsigned
board_part_size(const struct board *board)
{
	return board->cells_across * board->cells_across;
}

unsigned
board_size(const struct board *board)
{
	return board->parts_across * board->parts_across * board_part_size(board);
}

unsigned
board_cell(const struct board *board, unsigned number)
{
	for (unsigned cell = 0; cell < board_size(board); cell++)
		if (board->number(cell) == number)
			return cell;
	return NO_CELL;
}

unsigned
board_any_move(const struct board *board, const struct position *position, struct rng *rng)
{
	struct survey survey;

	board->survey(position, &survey);
	return survey.moves[rng_below(rng, survey.move_count)];
}

void
position_clear(struct position *position, enum side starter)
{
	memset(position->cells, SIDE_NONE, sizeof position->cells);
	position->turn = (uint8_t)starter;
	position->last = NO_CELL;
	position->most_parts_win = false;
}

void
position_mark(struct position *position, unsigned cell)
{
	position->cells[cell] = position->turn;
	position->turn = (uint8_t)side_other(position->turn);
	position->last = (uint8_t)cell;
}

/* A reply that is proved to draw settles nothing while another might still win. */
struct finding
findings_invert(const struct findings *replies, unsigned cell)
{
	const struct finding *best = &replies->moves[replies->best];
	bool are_all_proved = true;

	for (unsigned i = 0; i < replies->count; i++)
		are_all_proved &= replies->moves[i].is_proved;
	return (struct finding){ (uint8_t)cell,
		                 best->is_proved && (best->value > 0 || are_all_proved),
		                 -best->value };
}
