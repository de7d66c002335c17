#include "server/game/lessons.h"

#include "server/game/boards.h"
#include "server/game/ultimate/rules.h"
#include "server/game/ultimate/ultimate.h"

static const uint8_t squares[] = { 71, 17, 72, 25, 51, 15, 52, 28, 84, 45,
	                           53, 35, 73, 39, 94, 43, 31, 13, 32, 23 };

static struct ultimate
play(const struct position *before, unsigned cell)
{
	const struct ultimate game = ultimate_read(before);

	return ultimate_after(&game, cell);
}

static bool
sends_to_top_left(const struct position *before, unsigned cell)
{
	return play(before, cell).in_play == 1U << 0;
}

static bool
sends_to_bottom_right(const struct position *before, unsigned cell)
{
	return play(before, cell).in_play == 1U << (GRID_CELLS - 1);
}

static bool
wins_part(const struct position *before, unsigned cell)
{
	return play(before, cell).won[SIDE_X] >> cell / GRID_CELLS & 1;
}

static bool
gives_no_part(const struct position *before, unsigned cell)
{
	const struct ultimate after = play(before, cell);

	for (unsigned parts = after.in_play; parts; parts &= parts - 1)
		if (ultimate_free(&after, grid_first(parts)) &
		    grid_completions[after.marks[SIDE_O][grid_first(parts)]])
			return false;
	return true;
}

static bool
wins_game(const struct position *before, unsigned cell)
{
	const struct ultimate after = play(before, cell);

	return ultimate_liner(&after) == SIDE_X;
}

static const struct lesson lessons[LESSON_COUNT] = {
	{ "Send O to the top-left board.",
	  "The square that you play sends O to the board in the same place. So play the top-left "
	  "square of any board.",
	  "O must now play in the top-left board.",
	  "That square sends O to another board. Play a top-left square, whose number ends in 1.",
	  0, sends_to_top_left },
	{ "Send O to the bottom right.",
	  "O played a middle square, so you must play in the middle board. Pick the square there "
	  "that sends O to the bottom right.",
	  "Each move chooses a square, and also the other side's board.",
	  "That square sends O to another board. Play the bottom-right square.", 4,
	  sends_to_bottom_right },
	{ "Win the middle board.", "Three of your marks in a line win a small board.",
	  "That board is yours, and is closed to both of you.",
	  "That makes no line. You have two marks in the top row of the middle board.", 10,
	  wins_part },
	{ "Win another board.",
	  "O has sent you to a closed board, so you may play in any open one.",
	  "To be sent to a closed board is a gift, so take care not to give it.",
	  "That wins no board. Look for two of your marks in a row.", 12, wins_part },
	{ "Let O win no board.",
	  "O has two in a line in each of the top three boards. Do not send O there, or to a "
	  "closed board.",
	  "Where you send O matters as much as where you play.",
	  "O can now complete a line in one of the top boards.", 14, gives_no_part },
	{ "Win the game.", "Three boards in a line win the game. You have two on a diagonal.",
	  "One more rule: a full board is closed too, and if all close with no line, it is a draw.",
	  "That does not win the top-right board. Complete its top row.", 20, wins_game },
};

const struct lesson *
lesson_numbered(unsigned number)
{
	return &lessons[number - 1];
}

void
lesson_set_up(unsigned number, struct game *game)
{
	game_start(game, board_named(ultimate_board.name), TIE_DRAW, SIDE_X);
	while (game->moves < lesson_numbered(number)->moves &&
	       game_apply(game, board_cell(&ultimate_board, squares[game->moves])))
		continue;
}
