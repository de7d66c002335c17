/* Running a search. It touches nothing but its job. */
#include "server/game/ultimate/levels.h"
#include "server/house/state/ports.h"

bool
search_job_is_slow(const struct search_job *search)
{
	return search->kind != SEARCH_MOVE || search->old_move ||
	       (boards[search->review.game.board]->searches && search->skill != SKILL_EASY);
}

bool
search_job_can_wait(const struct search_job *search)
{
	return search->kind == SEARCH_REVIEW || search->kind == SEARCH_OUTLOOK;
}

static void
compare(struct search_job *search)
{
	const struct game *game = &search->review.game;
	struct game before;

	game_rewind(game, game->moves - 1U, &before);
	search->tried = coach_weigh(&before, game->position.last);
	search->first_played =
		coach_weigh(&before, board_cell(boards[game->board], search->old_move));
}

bool
search_job_run(struct search_job *search, struct effort *effort)
{
	const struct game *game = &search->review.game;

	switch (search->kind) {
	case SEARCH_MOVE:
		if (search->old_move)
			compare(search);
		search->cell = search->skill == SKILL_RIVAL
		                       ? levels_choose(&game->position, search->strength, effort)
		                       : boards[game->board]->choose(&game->position, search->skill,
		                                                     effort);
		break;
	case SEARCH_SUGGESTION:
		search->cell = coach_suggest(game, effort);
		break;
	case SEARCH_REVIEW:
		coach_study(&search->review, effort);
		break;
	case SEARCH_JUDGEMENT:
		search->judgement = puzzle_judge(&game->position, search->moves_left, effort);
		break;
	case SEARCH_LINE:
		search->line.length = puzzle_find_line(&game->position, search->line.cells, effort);
		break;
	case SEARCH_OUTLOOK:
		coach_explore(game, effort, &search->outlook);
		break;
	}
	return !search->review.moves_left;
}
