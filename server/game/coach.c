#include "server/game/coach.h"

#include <stddef.h>

static enum prospect
prospect_of(int worth)
{
	return worth > 0 ? PROSPECT_WIN : worth < 0 ? PROSPECT_LOSS : PROSPECT_DRAW;
}

bool
coach_can_review(const struct game *game)
{
	return boards[game->board]->worth != NULL && game->moves > 0;
}

struct verdict
coach_judge(const struct game *game, unsigned move)
{
	const struct board *board = boards[game->board];
	struct game before;
	struct survey survey;

	game_rewind(game, move - 1, &before);
	game_survey(&before, &survey);

	const unsigned cell = game->events[before.event_count];
	int best = board->worth(&before.position, cell);
	struct verdict verdict = {
		.move = move,
		.side = before.position.turn,
		.cell = cell,
		.best_cell = cell,
		.played = prospect_of(best),
	};

	for (unsigned i = 0; i < survey.move_count; i++) {
		const int worth = board->worth(&before.position, survey.moves[i]);

		if (worth > best) {
			best = worth;
			verdict.best_cell = survey.moves[i];
		}
	}
	verdict.best = prospect_of(best);
	return verdict;
}

bool
coach_turning_point(const struct game *game, struct verdict *verdict)
{
	for (unsigned move = game->moves; move > 0; move--) {
		*verdict = coach_judge(game, move);
		if (verdict->played != verdict->best)
			return true;
	}
	return false;
}
