/*
 * noughts-puzzles FILE EACH SEED: mines puzzles from the engine's games against itself, and adds
 * them to the end of FILE until it has EACH of every length. The lines that are there already never
 * change, since a line's place is its puzzle's number.
 */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uthash.h>

#include "common/base/memory.h"
#include "server/game/puzzle.h"
#include "server/game/ultimate/search.h"
#include "server/game/ultimate/solver.h"
#include "server/game/ultimate/ultimate.h"
#include "train/symmetry.h"

enum {
	OPENING_MOVES = 4,
	FEWEST_CHOICES = 4,
	MOST_WORK = 1000000, /* to judge every first move, so that no player waits long */
	SYMMETRIES = 8,
};

/* A position as its player sees it, turned in whichever way sorts first. */
struct shape {
	uint8_t cells[BOARD_MOST_CELLS];
	UT_hash_handle hh;
};

/* Returns false if a like position is there already. */
static bool
add_shape(struct shape **shapes, const struct position *position)
{
	struct shape *shape = must_alloc(sizeof *shape);
	struct shape *twin = NULL;

	for (unsigned symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
		uint8_t cells[BOARD_MOST_CELLS];

		for (unsigned cell = 0; cell < BOARD_MOST_CELLS; cell++)
			cells[turn_square(cell / GRID_CELLS, symmetry) * GRID_CELLS +
			      turn_square(cell % GRID_CELLS, symmetry)] =
				position->cells[cell] == SIDE_NONE
					? SIDE_NONE
					: position->cells[cell] ^ position->turn;
		if (!symmetry || memcmp(cells, shape->cells, sizeof cells) < 0)
			memcpy(shape->cells, cells, sizeof cells);
	}
	HASH_FIND(hh, *shapes, shape->cells, sizeof shape->cells, twin);
	if (twin)
		free(shape);
	else
		HASH_ADD(hh, *shapes, cells, sizeof shape->cells, shape);
	return !twin;
}

/* Returns the only move that wins in time, or NO_CELL. */
static unsigned
find_only_win(const struct ultimate *game, unsigned length, uint64_t *work)
{
	uint8_t cells[BOARD_MOST_CELLS];
	const unsigned count = ultimate_moves(game, cells);
	unsigned found = NO_CELL;

	for (unsigned i = 0; i < count && count >= FEWEST_CHOICES; i++) {
		const struct ultimate next = ultimate_after(game, cells[i]);

		if (!solver_has_won_within(&next, length - 1, work))
			continue;
		if (found != NO_CELL)
			return NO_CELL;
		found = cells[i];
	}
	return found;
}

static enum puzzle_verdict
judge(const struct game *game, unsigned length, unsigned cell)
{
	struct game tried = *game;

	game_apply(&tried, cell);
	if (tried.result != RESULT_OPEN)
		return tried.result == RESULT_DRAW ? PUZZLE_DRAWS : PUZZLE_RIGHT;
	return puzzle_judge(&tried.position, length - 1, &(struct effort){ 0 }).verdict;
}

/* A move tempts if it wins a small board, or is the one that the network likes best at a glance. */
static bool
has_tempting_failure(const struct game *game, unsigned length, unsigned answer)
{
	const struct ultimate now = ultimate_read(&game->position);
	struct findings glance;

	search_run(&now, (struct search_plan){ .network = &network_trained }, &(struct effort){ 0 },
	           &glance);
	for (unsigned i = 0; i < glance.count; i++) {
		const unsigned cell = glance.moves[i].cell;
		const bool tempts = i == glance.best ||
		                    ultimate_after(&now, cell).won[now.turn] != now.won[now.turn];

		if (cell != answer && tempts && puzzle_is_miss(judge(game, length, cell)))
			return true;
	}
	return false;
}

/* Whether the player can be told of every first move whether it wins at all. */
static bool
is_clear(const struct game *game, unsigned length)
{
	struct survey survey;

	game_survey(game, &survey);
	for (unsigned i = 0; i < survey.move_count; i++)
		if (judge(game, length, survey.moves[i]) == PUZZLE_UNCLEAR)
			return false;
	return true;
}

/* Returns the length of the win if this is a good puzzle of a length that is wanted, or else 0. */
static unsigned
appraise(const struct game *game, const unsigned wanted[])
{
	const struct ultimate now = ultimate_read(&game->position);
	uint64_t work = 0;
	unsigned length = 0;
	unsigned longest = PUZZLE_MOST_MOVES;

	while (longest && !wanted[longest])
		longest--;
	for (unsigned most = 1; !length && most <= longest && work < MOST_WORK / 10; most++)
		length = solver_shortest_win(&now, most, &work);
	if (!length || !wanted[length])
		return 0;

	const unsigned answer = find_only_win(&now, length, &work);

	return answer != NO_CELL && work < MOST_WORK &&
	                       has_tempting_failure(game, length, answer) && is_clear(game, length)
	               ? length
	               : 0;
}

/* The players are sensible, but give each other chances. */
static unsigned
choose_move(const struct game *game, struct effort *effort)
{
	static const struct search_plan plan = { &network_trained, 250, 0.22F, 0 };
	const struct ultimate now = ultimate_read(&game->position);
	struct findings findings;

	if (game->moves < OPENING_MOVES)
		return board_any_move(&ultimate_board, &game->position, &effort->rng);
	search_run(&now, plan, effort, &findings);
	return findings.moves[findings.best].cell;
}

/* A game gives one puzzle at most, or the shorter ones would be the endings of the longer. */
static unsigned
mine_game(struct effort *effort, const unsigned wanted[], struct game *game)
{
	puzzle_read_moves("", game);
	while (game->result == RESULT_OPEN) {
		const unsigned length = appraise(game, wanted);

		if (length)
			return length;
		game_apply(game, choose_move(game, effort));
	}
	return 0;
}

int
main(int argc, char **argv)
{
	FILE *file = argc == 4 ? fopen(argv[1], "a+e") : NULL;
	unsigned wanted[PUZZLE_MOST_MOVES + 1] = { 0 };
	char line[2 * GAME_MOST_EVENTS + 4];
	static struct shape *shapes;
	struct game game;

	if (!file)
		errx(EXIT_FAILURE,
		     "give a file that can be written, how many of each length, and a seed");
	for (unsigned length = 1; length <= PUZZLE_MOST_MOVES; length++)
		wanted[length] = (unsigned)strtoul(argv[2], NULL, 10);
	while (fgets(line, sizeof line, file)) {
		const unsigned length = (unsigned)(*line - '0');

		line[strcspn(line, "\n")] = '\0';
		if (length > PUZZLE_MOST_MOVES || strlen(line) < 2 ||
		    !puzzle_read_moves(line + 2, &game))
			errx(EXIT_FAILURE, "this is no puzzle: %s", line);
		wanted[length] -= wanted[length] > 0;
		add_shape(&shapes, &game.position);
	}

	struct effort effort = { .rng = { strtoull(argv[3], NULL, 10) } };

	for (unsigned unmet = 1; unmet <= PUZZLE_MOST_MOVES; unmet += !wanted[unmet]) {
		const unsigned length = wanted[unmet] ? mine_game(&effort, wanted, &game) : 0;

		if (!length || !add_shape(&shapes, &game.position))
			continue;
		wanted[length]--;
		puzzle_write_moves(&game, line);
		fprintf(file, "%u %s\n", length, line);
		fflush(file);
	}
	return fclose(file) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
