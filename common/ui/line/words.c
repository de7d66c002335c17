#include "common/ui/line/words.h"

/* Squares or parts, as bits. Bit 0 is the one that people call 1. */
typedef uint32_t places;

static unsigned
count_of(places set)
{
	return (unsigned)__builtin_popcount(set);
}

/* As in "1, 2, 4 to 7 and 9". */
static void
add_places(struct buffer *out, places set)
{
	for (const char *before = ""; set; before = ", ") {
		const int first = __builtin_ctz(set);
		const int run = __builtin_ctz(~(set >> first));
		const int taken = run > 2 ? run : 1;

		set &= ~0U << (first + taken);
		buffer_printf(out, "%s%d", *before && !set ? " and " : before, first + 1);
		if (taken > 1)
			buffer_printf(out, " to %d", first + taken);
	}
}

static void
add_named(struct buffer *out, const char *noun, places set)
{
	buffer_printf(out, "%s%s ", noun, count_of(set) == 1 ? "" : "s");
	add_places(out, set);
}

static places
squares_with(const Board *board, size_t part, Mark mark)
{
	const size_t size = (size_t)board->cells_across * board->cells_across;
	places set = 0;

	for (size_t i = 0; i < size; i++)
		set |= (places)(board->cells[part * size + i] == mark) << i;
	return set;
}

/* As in "X is on 1 and 2; O is on 3; 4 to 9 are free", with no full stop. */
static void
add_marks(struct buffer *out, const Board *board, size_t part, bool is_open)
{
	const places marks[] = { squares_with(board, part, MARK_X),
		                 squares_with(board, part, MARK_O) };
	const places empty = is_open ? squares_with(board, part, MARK_NONE) : 0;

	for (size_t side = 0; side < 2; side++) {
		if (!marks[side])
			continue;
		buffer_printf(out, "%s%c is on ", side && *marks ? "; " : "", "XO"[side]);
		add_places(out, marks[side]);
	}
	if (empty) {
		buffer_add_text(out, "; ");
		add_places(out, empty);
		buffer_add_text(out, count_of(empty) == 1 ? " is free" : " are free");
	}
}

static bool
is_empty(const Board *board, size_t part)
{
	return !squares_with(board, part, MARK_X) && !squares_with(board, part, MARK_O);
}

static void
add_part(struct buffer *out, const Board *board, size_t index)
{
	const Part *part = board->parts[index];

	buffer_printf(out, "Board %zu is %s", index + 1,
	              part->winner == MARK_X   ? "won by X"
	              : part->winner == MARK_O ? "won by O"
	              : part->closed           ? "full, and no one has won it"
	              : part->in_play          ? "in play"
	                                       : "open");
	if (is_empty(board, index)) {
		buffer_add_text(out, ", and empty.");
		return;
	}
	buffer_add_text(out, ": ");
	add_marks(out, board, index, !part->closed);
	buffer_add_text(out, ".");
}

void
words_add_part(struct buffer *out, const Board *board, size_t part)
{
	add_part(out, board, part);
	buffer_add_text(out, "\n");
}

static places
closed_parts(const Board *board, Mark winner)
{
	places set = 0;

	for (size_t i = 0; i < board->n_parts; i++)
		set |= (places)(board->parts[i]->closed && board->parts[i]->winner == winner) << i;
	return set;
}

static void
add_closed_parts(struct buffer *out, const Board *board)
{
	static const struct {
		Mark winner;
		const char *first, *later;
	} kinds[] = { { MARK_X, "X has won ", "" },
		      { MARK_O, "O has won ", "; O has won " },
		      { MARK_NONE, "No one won ", "; no one won " } };
	bool has_any = false;

	for (size_t i = 0; i < COUNT_OF(kinds); i++) {
		const places set = closed_parts(board, kinds[i].winner);

		if (!set)
			continue;
		buffer_add_text(out, has_any ? kinds[i].later : kinds[i].first);
		add_named(out, "board", set);
		has_any = true;
	}
	buffer_add_text(out, has_any ? "." : "No board is won yet.");
}

static void
add_parts_in_play(struct buffer *out, const Board *board)
{
	places set = 0;

	for (size_t i = 0; i < board->n_parts; i++)
		set |= (places)(board->parts[i]->in_play != 0) << i;
	if (!set)
		return;
	buffer_add_text(out, " ");
	add_named(out, "Board", set);
	buffer_add_text(out, count_of(set) == 1 ? " is in play." : " are in play.");
}

void
words_add_board(struct buffer *out, const Board *board)
{
	const size_t only = board_only_part_in_play(board);

	if (board->n_parts) {
		add_closed_parts(out, board);
		if (only) {
			buffer_add_text(out, " ");
			add_part(out, board, only - 1);
		} else {
			add_parts_in_play(out, board);
		}
	} else if (is_empty(board, 0)) {
		buffer_add_text(out, "The board is empty.");
	} else {
		add_marks(out, board, 0, !board->n_winning);
		buffer_add_text(out, ".");
	}
	buffer_add_text(out, "\n");
}

void
words_add_where(struct buffer *out, const View *view)
{
	const Board *board = view_board(view);
	const size_t only = board_only_part_in_play(board);

	if (!view_count_moves(view) || (board->n_parts && !only)) {
		add_parts_in_play(out, board);
		return;
	}

	const places empty = squares_with(board, only ? only - 1 : 0, MARK_NONE);

	if (only)
		buffer_printf(out, " On board %zu, you may take ", only);
	else
		buffer_add_text(out, " You may take ");
	add_named(out, "square", empty);
	buffer_add_text(out, ".");
}
