#include "server/game/puzzle.h"

#include "server/game/boards.h"
#include "server/game/ultimate/search.h"
#include "server/game/ultimate/solver.h"
#include "server/game/ultimate/ultimate.h"

/* This tells a slower win from a failure. It proves most such endgames. */
static const struct search_plan prover = { &network_trained, 150000, 0, 0 };
static const float seems_to_win = 0.4F;

static bool
has_choice_of_part(const struct ultimate *game)
{
	return (game->in_play & (game->in_play - 1)) != 0;
}

bool
puzzle_read_moves(const char *digits, struct game *game)
{
	game_start(game, board_named(ultimate_board.name), TIE_DRAW, SIDE_X);
	for (struct ultimate now = ultimate_read(&game->position); *digits && now.in_play;
	     digits++) {
		const unsigned part = has_choice_of_part(&now) ? (unsigned)(*digits++ - '1')
		                                               : grid_first(now.in_play);
		const unsigned square = (unsigned)(*digits - '1');

		if (part >= GRID_CELLS || square >= GRID_CELLS ||
		    !game_apply(game, part * GRID_CELLS + square))
			return false;
		ultimate_play(&now, part, square);
	}
	return !*digits;
}

void
puzzle_write_moves(const struct game *game, char digits[2 * GAME_MOST_EVENTS + 1])
{
	struct ultimate now = { .in_play = GRID_FULL };

	for (const uint8_t *cell = game->events; cell < game->events + game->event_count; cell++) {
		if (has_choice_of_part(&now))
			*digits++ = (char)('1' + *cell / GRID_CELLS);
		*digits++ = (char)('1' + *cell % GRID_CELLS);
		now = ultimate_after(&now, *cell);
	}
	*digits = '\0';
}

/* Every reply must lose within `most` moves. */
static unsigned
longest_defence(const struct ultimate *game, unsigned most, struct effort *effort)
{
	uint8_t cells[BOARD_MOST_CELLS];
	const unsigned count = ultimate_moves(game, cells);
	unsigned longest = 0;
	unsigned best = NO_CELL;

	for (unsigned i = 0; i < count && longest < most; i++) {
		const struct ultimate next = ultimate_after(game, cells[i]);
		const unsigned length = solver_shortest_win(&next, most, &effort->positions);

		if (length > longest) {
			longest = length;
			best = cells[i];
		}
	}
	return best;
}

static enum puzzle_verdict
verdict_after(const struct finding *reply)
{
	if (reply->is_proved)
		return reply->value < 0   ? PUZZLE_SLOWER
		       : reply->value > 0 ? PUZZLE_LOSES
		                          : PUZZLE_DRAWS;
	return -reply->value > seems_to_win ? PUZZLE_UNCLEAR : PUZZLE_TOO_SLOW;
}

static bool
holds_out(const struct ultimate *game, unsigned cell, unsigned moves, struct effort *effort)
{
	const struct ultimate next = ultimate_after(game, cell);

	return !solver_shortest_win(&next, moves, &effort->positions);
}

/* The search's choice is the strongest reply, but only the solver can say that it lasts long
 * enough. */
struct puzzle_judgement
puzzle_judge(const struct position *position, unsigned moves_left, struct effort *effort)
{
	const struct ultimate game = ultimate_read(position);
	struct findings findings;

	if (solver_has_won_within(&game, moves_left, &effort->positions))
		return (struct puzzle_judgement){ PUZZLE_RIGHT,
			                          longest_defence(&game, moves_left, effort) };
	search_run(&game, prover, effort, &findings);

	unsigned reply = findings.best;

	while (!holds_out(&game, findings.moves[reply].cell, moves_left, effort))
		reply = (reply + 1) % findings.count;
	return (struct puzzle_judgement){ verdict_after(&findings.moves[findings.best]),
		                          findings.moves[reply].cell };
}

static unsigned
winning_move(const struct ultimate *game, unsigned moves, struct effort *effort)
{
	uint8_t cells[BOARD_MOST_CELLS];

	for (unsigned i = 0, count = ultimate_moves(game, cells); i < count; i++) {
		const struct ultimate next = ultimate_after(game, cells[i]);

		if (solver_has_won_within(&next, moves - 1, &effort->positions))
			return cells[i];
	}
	return NO_CELL;
}

unsigned
puzzle_find_line(const struct position *position, uint8_t cells[PUZZLE_LONGEST_LINE],
                 struct effort *effort)
{
	struct ultimate game = ultimate_read(position);
	unsigned length = 0;

	for (unsigned moves = solver_shortest_win(&game, PUZZLE_MOST_MOVES, &effort->positions);
	     moves; moves--) {
		cells[length] = (uint8_t)winning_move(&game, moves, effort);
		game = ultimate_after(&game, cells[length++]);
		if (moves == 1)
			break;
		cells[length] = (uint8_t)longest_defence(&game, moves - 1, effort);
		game = ultimate_after(&game, cells[length++]);
	}
	return length;
}
