#include "server/game/coach.h"

#include <math.h>
#include <stddef.h>

#include "server/game/core/grid.h"

/* The least loss of chances that is a mistake: where they are worked out, and where estimated. */
enum { LEAST_SURE_MISTAKE = 5, LEAST_ESTIMATED_MISTAKE = 10 };

void
coach_begin(struct review *review, const struct game *game)
{
	*review = (struct review){ .game = *game, .moves_left = game->moves };
}

bool
coach_is_quick(const struct game *game)
{
	return !boards[game->board]->searches && game->tie_rule != TIE_BUST;
}

static uint8_t
chances_of(const struct finding *move)
{
	const long chances = lroundf(50 + 50 * move->value);

	return (uint8_t)(move->is_proved ? chances : chances < 1 ? 1 : chances > 99 ? 99 : chances);
}

static void
appraise(const struct game *game, struct effort *effort, struct findings *findings)
{
	boards[game->board]->appraise(
		&game->position, game->tie_rule == TIE_BUST ? BOARD_MOST_BUSTS - game->busts : 0,
		effort, findings);
}

void
coach_study(struct review *review, struct effort *effort)
{
	struct verdict *verdict = &review->verdicts[--review->moves_left];
	struct findings findings;
	struct game before;

	game_rewind(&review->game, review->moves_left, &before);
	appraise(&before, effort, &findings);

	const struct finding *best = &findings.moves[findings.best];
	const struct finding *played = findings.moves;

	while (played->cell != review->game.events[before.event_count])
		played++;
	*verdict = (struct verdict){ played->cell,     best->cell,        chances_of(played),
		                     chances_of(best), played->is_proved, best->is_proved };

	/* A search looks little at a move that it dislikes, but the next search began from it. */
	if (boards[before.board]->searches && !played->is_proved &&
	    review->moves_left + 1 < review->game.moves) {
		verdict->played = (uint8_t)(100 - verdict[1].best);
		verdict->played_is_proved = verdict[1].best_is_proved;
	}
	if (played == best || verdict->played >= verdict->best) {
		verdict->best_cell = verdict->cell;
		verdict->best = verdict->played;
		verdict->best_is_proved =
			verdict->played_is_proved && (best->is_proved || verdict->played == 100);
	}
}

enum side
coach_mover(const struct review *review, unsigned move)
{
	return move % 2 ? review->game.starter : side_other(review->game.starter);
}

static int
loss_of(const struct review *review, unsigned move)
{
	return review->verdicts[move - 1].best - review->verdicts[move - 1].played;
}

bool
coach_is_mistake(const struct review *review, unsigned move)
{
	return loss_of(review, move) >= (boards[review->game.board]->searches
	                                         ? LEAST_ESTIMATED_MISTAKE
	                                         : LEAST_SURE_MISTAKE);
}

/* The winner's mistakes decided nothing. Of a solved game's, the last did, whatever its size. */
static int
weight_of(const struct review *review, unsigned move)
{
	const bool by_winner = result_winner(review->game.result) == coach_mover(review, move);

	return (by_winner ? 0 : 1000) +
	       (boards[review->game.board]->searches ? loss_of(review, move) : (int)move);
}

unsigned
coach_list_mistakes(const struct review *review, unsigned moves[COACH_MOST_MISTAKES])
{
	unsigned count = 0;

	for (unsigned move = review->game.moves; move; move--) {
		if (!coach_is_mistake(review, move))
			continue;

		unsigned place = count < COACH_MOST_MISTAKES ? count++ : count;

		for (; place && weight_of(review, moves[place - 1]) < weight_of(review, move);
		     place--)
			if (place < COACH_MOST_MISTAKES)
				moves[place] = moves[place - 1];
		if (place < COACH_MOST_MISTAKES)
			moves[place] = move;
	}
	return count;
}

/* The free squares on which `marks` would make a line. */
static unsigned
threats_of(unsigned marks, unsigned taken)
{
	return grid_completions[marks] & ~(marks | taken);
}

static struct oversight
name_line(struct oversight oversight, unsigned marks, unsigned threats)
{
	const unsigned square = 1U << grid_first(threats);
	unsigned line = 0;

	for (unsigned others = marks; !line; others &= others - 1) {
		const unsigned two = square | 1U << grid_first(others);

		line = grid_completions[two] & marks ? two | grid_completions[two] : 0;
	}
	for (size_t i = 0; i < 3; i++, line &= line - 1)
		oversight.cells[i] = (uint8_t)grid_first(line);
	return oversight;
}

static bool
is_fork(unsigned marks, unsigned taken, unsigned cell)
{
	return __builtin_popcount(threats_of(marks | 1U << cell, taken)) > 1;
}

static struct oversight
explain_on_grid(const struct game *before, const struct game *after, const struct verdict *verdict)
{
	const unsigned mine = grid_read(before->position.cells, before->position.turn);
	const unsigned theirs =
		grid_read(before->position.cells, side_other(before->position.turn));
	const unsigned played = mine | 1U << verdict->cell;
	struct findings replies;

	if (threats_of(mine, theirs))
		return name_line((struct oversight){ .kind = OVERSIGHT_OWN_WIN }, mine,
		                 threats_of(mine, theirs));
	if (threats_of(theirs, played))
		return name_line((struct oversight){ .kind = OVERSIGHT_THREAT }, theirs,
		                 threats_of(theirs, played));
	if (verdict->played || after->result != RESULT_OPEN || after->busts != before->busts)
		return (struct oversight){ .kind = is_fork(mine, theirs, verdict->best_cell)
			                                   ? OVERSIGHT_OWN_FORK
			                                   : OVERSIGHT_DEEP };

	/* It loses by force, which no tie buster comes into. */
	boards[after->board]->appraise(&after->position, 0, NULL, &replies);

	const uint8_t reply = replies.moves[replies.best].cell;

	return (struct oversight){ is_fork(theirs, played, reply) ? OVERSIGHT_FORK
		                                                  : OVERSIGHT_FORCING,
		                   { reply } };
}

/* Plays a copy, to see whether the mover wins the game with that cell, or else its part. */
static void
try_cell(struct game game, unsigned cell, bool *wins_game, bool *wins_part)
{
	const enum side mover = game.position.turn;
	struct survey survey;

	game_apply(&game, cell);
	game_survey(&game, &survey);
	*wins_game = result_winner(game.result) == mover;
	*wins_part = survey.parts[cell / board_part_size(boards[game.board])].winner == mover;
}

static struct oversight
explain_on_parts(const struct game *before, const struct game *after, const struct verdict *verdict)
{
	const unsigned part_size = board_part_size(boards[after->board]);
	struct oversight found = { .kind = OVERSIGHT_DEEP };
	struct survey replies;
	bool wins_game;
	bool wins_part;

	try_cell(*before, verdict->best_cell, &wins_game, &wins_part);
	if (wins_game)
		return (struct oversight){ .kind = OVERSIGHT_OWN_WIN };
	if (wins_part && verdict->best_cell / part_size != verdict->cell / part_size)
		found.kind = OVERSIGHT_OWN_PART;
	game_survey(after, &replies);
	if (replies.move_count &&
	    replies.moves[0] / part_size != replies.moves[replies.move_count - 1] / part_size)
		found.kind = OVERSIGHT_FREE_CHOICE;
	for (unsigned i = 0; i < replies.move_count; i++) {
		try_cell(*after, replies.moves[i], &wins_game, &wins_part);
		if (wins_game)
			return (struct oversight){ .kind = OVERSIGHT_THREAT };
		if (wins_part && found.kind != OVERSIGHT_FREE_CHOICE)
			found = (struct oversight){ OVERSIGHT_PART, { replies.moves[i] } };
	}
	return found;
}

struct oversight
coach_explain(const struct review *review, unsigned move)
{
	struct game before;
	struct game after;

	game_rewind(&review->game, move - 1, &before);
	game_rewind(&review->game, move, &after);
	return (boards[before.board]->parts_across == 1 ? explain_on_grid : explain_on_parts)(
		&before, &after, &review->verdicts[move - 1]);
}
