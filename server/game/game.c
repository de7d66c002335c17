#include "server/game/game.h"

#include <string.h>

void
game_start(struct game *game, unsigned board, enum tie_rule tie_rule, enum side starter)
{
	*game = (struct game){
		.board = (uint8_t)board,
		.tie_rule = (uint8_t)board_tie_rule(boards[board], tie_rule),
		.starter = (uint8_t)starter,
	};
	position_clear(&game->position, starter);
	game->position.most_parts_win = game->tie_rule == TIE_MOST_PARTS;
}

void
game_survey(const struct game *game, struct survey *survey)
{
	boards[game->board]->survey(&game->position, survey);
	if (game->result != RESULT_OPEN)
		survey->move_count = 0;
}

static bool
apply_clear(struct game *game, unsigned cell)
{
	if (!game->clears_due || cell >= board_size(boards[game->board]) ||
	    game->position.cells[cell] == SIDE_NONE)
		return false;
	game->position.cells[cell] = SIDE_NONE;
	game->clears_due--;
	return true;
}

static bool
apply_mark(struct game *game, unsigned cell)
{
	struct survey survey;

	game_survey(game, &survey);
	if (game->clears_due || !memchr(survey.moves, (int)cell, survey.move_count))
		return false;
	position_mark(&game->position, cell);
	game->moves++;

	game_survey(game, &survey);
	if (survey.result != RESULT_DRAW) {
		game->result = (uint8_t)survey.result;
	} else if (game->tie_rule == TIE_BUST && game->busts < BOARD_MOST_BUSTS) {
		game->busts++;
		game->clears_due = GAME_BUST_SQUARES;
	} else {
		game->result = game->tie_rule == TIE_BOTH_LOSE ? RESULT_BOTH_LOST : RESULT_DRAW;
	}
	return true;
}

bool
game_apply(struct game *game, unsigned event)
{
	if (!(event < GAME_CLEARED ? apply_mark(game, event)
	                           : apply_clear(game, event - GAME_CLEARED)))
		return false;
	game->events[game->event_count++] = (uint8_t)event;
	return true;
}

bool
game_play(struct game *game, unsigned cell, struct rng *rng)
{
	if (cell >= GAME_CLEARED || !game_apply(game, cell))
		return false;
	/* Drawing a square that is already clear is refused, and drawn again. */
	while (game->clears_due)
		game_apply(game, GAME_CLEARED + rng_below(rng, board_size(boards[game->board])));
	return true;
}

void
game_rewind(const struct game *game, unsigned moves, struct game *earlier)
{
	game_start(earlier, game->board, game->tie_rule, game->starter);
	for (unsigned i = 0;
	     i < game->event_count && (earlier->moves < moves || earlier->clears_due); i++)
		game_apply(earlier, game->events[i]);
}

const uint8_t *
game_recent_bust(const struct game *game, unsigned moves)
{
	for (unsigned end = game->event_count; end && game->event_count - end < moves; end--)
		if (game->events[end - 1] >= GAME_CLEARED)
			return &game->events[end - GAME_BUST_SQUARES];
	return NULL;
}

unsigned
game_moves_left(const struct game *game)
{
	const struct board *board = boards[game->board];
	const unsigned marks = game->moves - (unsigned)game->busts * GAME_BUST_SQUARES;

	return board->parts_across == 1 && game->result == RESULT_OPEN ? board_size(board) - marks
	                                                               : 0;
}

bool
game_is_won_on_parts(const struct game *game)
{
	struct position plain = game->position;
	struct survey survey;

	if (!plain.most_parts_win || result_winner(game->result) == SIDE_NONE)
		return false;
	plain.most_parts_win = false;
	boards[game->board]->survey(&plain, &survey);
	return survey.result == RESULT_DRAW;
}
