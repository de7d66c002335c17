#include "common/ui/line/grid.h"

static char
letter_of(Mark mark)
{
	return mark == MARK_X ? 'X' : 'O';
}

/* On a board of many parts, only the squares in play show their numbers. */
static void
show_cell(struct buffer *out, const Board *board, size_t index)
{
	const Part *part =
		board->n_parts ? board->parts[index / (board->n_cells / board->n_parts)] : NULL;
	const int digits = part ? 2 : 1;
	const bool winning = board_is_winning(board, index);

	if (board->cells[index] != MARK_NONE)
		buffer_printf(out, "%*c%c%c", digits, winning ? '[' : ' ',
		              letter_of(board->cells[index]), winning ? ']' : ' ');
	else if (!part || part->in_play)
		buffer_printf(out, " %*u ", digits, board->numbers[index]);
	else
		buffer_printf(out, " %*c ", digits, part->closed ? '-' : '.');
}

void
grid_end_line(struct buffer *out)
{
	while (out->length && out->bytes[out->length - 1] == ' ')
		out->length--;
	buffer_add_text(out, "\n");
}

static void
show_won_parts(struct buffer *out, const Board *board, Mark mark)
{
	bool any = false;

	for (size_t i = 0; i < board->n_parts; i++) {
		if (board->parts[i]->winner != mark)
			continue;
		if (!any)
			buffer_printf(out, "Boards won by %c:", letter_of(mark));
		buffer_printf(out, board->parts[i]->winning ? " [%zu]" : " %zu", i + 1);
		any = true;
	}
	if (any)
		grid_end_line(out);
}

/* Lines run between the cells of a board of one part, and otherwise between the parts. */
void
grid_add_board(struct buffer *out, const Board *board)
{
	const unsigned across = board->parts_across * board->cells_across;
	const unsigned block = board->n_parts ? board->cells_across : 1;

	for (unsigned row = 0; row < across; row++) {
		for (unsigned column = 0; row && row % block == 0 && column < across; column++)
			buffer_printf(out, "%s%s%s", column && column % block == 0 ? "+" : "",
			              board->n_parts ? "----" : "---",
			              column == across - 1 ? "\n" : "");
		for (unsigned column = 0; column < across; column++) {
			if (column && column % block == 0)
				buffer_add_text(out, "|");
			show_cell(out, board, board_index(board, row, column));
		}
		grid_end_line(out);
	}
	buffer_add_text(out, "\n");
	show_won_parts(out, board, MARK_X);
	show_won_parts(out, board, MARK_O);
}
