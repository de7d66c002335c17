#include "server/game/coach.h"

#include <math.h>
#include <stddef.h>
#include <stdlib.h>

#include "server/game/core/grid.h"

/* The least loss of chances that is a mistake: where they are worked out, and where estimated. */
enum { LEAST_SURE_MISTAKE = 5, LEAST_ESTIMATED_MISTAKE = 7 };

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

unsigned
coach_suggest(const struct game *game, struct effort *effort)
{
	struct findings findings;

	appraise(game, effort, &findings);
	return findings.moves[findings.best].cell;
}

static struct prospect
prospect_of(struct finding move)
{
	return (struct prospect){ move.cell, chances_of(&move), move.is_proved };
}

struct prospect
coach_weigh(const struct game *game, unsigned cell)
{
	struct effort effort = { 0 };
	struct game after = *game;
	struct findings findings;
	const struct finding *move = findings.moves;

	game_apply(&after, cell);
	if (boards[game->board]->searches && after.result == RESULT_OPEN) {
		appraise(&after, &effort, &findings);
		return prospect_of(findings_invert(&findings, cell));
	}
	appraise(game, &effort, &findings);
	while (move->cell != cell)
		move++;
	return prospect_of(*move);
}

static int
best_first(const void *first, const void *second)
{
	const struct finding *one = first;
	const struct finding *other = second;
	const int order = (other->value > one->value) - (other->value < one->value);

	return order ? order : one->cell - other->cell;
}

/* The line stops at a tie buster, since what that clears is left to chance. */
void
coach_explore(const struct game *game, struct effort *effort, struct outlook *outlook)
{
	struct game ahead = *game;
	struct findings findings;

	if (boards[game->board]->appraise_evenly)
		boards[game->board]->appraise_evenly(&game->position, effort, &findings);
	else
		appraise(game, effort, &findings);
	qsort(findings.moves, findings.count, sizeof *findings.moves, best_first);
	*outlook = (struct outlook){ .count = (uint8_t)findings.count };
	for (unsigned i = 0; i < findings.count; i++)
		outlook->moves[i] = prospect_of(findings.moves[i]);
	while (outlook->line_length < COACH_LONGEST_LINE && ahead.result == RESULT_OPEN &&
	       !ahead.clears_due) {
		const unsigned cell = outlook->line_length ? coach_suggest(&ahead, effort)
		                                           : outlook->moves[0].cell;

		game_apply(&ahead, cell);
		outlook->line[outlook->line_length++] = (uint8_t)cell;
	}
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

/* The line that the first of `threats` would complete, in the grid that begins at cell `base`. */
static struct oversight
name_line(struct oversight oversight, unsigned base, unsigned marks, unsigned threats)
{
	const unsigned square = 1U << grid_first(threats);
	unsigned line = 0;

	for (unsigned others = marks; !line; others &= others - 1) {
		const unsigned two = square | 1U << grid_first(others);

		line = grid_completions[two] & marks ? two | grid_completions[two] : 0;
	}
	for (size_t i = 0; i < 3; i++, line &= line - 1)
		oversight.cells[i] = (uint8_t)(base + grid_first(line));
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
		return name_line((struct oversight){ .kind = OVERSIGHT_OWN_WIN }, 0, mine,
		                 threats_of(mine, theirs));
	if (threats_of(theirs, played))
		return name_line((struct oversight){ .kind = OVERSIGHT_THREAT }, 0, theirs,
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

enum gain { GAIN_NOTHING, GAIN_PART, GAIN_GAME };

/* How much the mover would win with that cell. It plays a copy. */
static enum gain
gain_of(struct game game, unsigned cell)
{
	const enum side mover = game.position.turn;
	struct survey survey;

	game_apply(&game, cell);
	game_survey(&game, &survey);
	if (result_winner(game.result) == mover)
		return GAIN_GAME;
	return survey.parts[cell / GRID_CELLS].winner == mover ? GAIN_PART : GAIN_NOTHING;
}

/* OVERSIGHT_DEEP unless `cell` would block a line that the opponent can still make. */
static struct oversight
find_block(const struct game *after, unsigned cell)
{
	const unsigned base = cell - cell % GRID_CELLS;
	const enum side opponent = after->position.turn;
	const unsigned theirs = grid_read(after->position.cells + base, opponent);
	const unsigned mine = grid_read(after->position.cells + base, side_other(opponent));
	const unsigned threat = threats_of(theirs, mine) & 1U << (cell - base);

	return threat && !grid_lines(mine)
	               ? name_line((struct oversight){ .kind = OVERSIGHT_PART_THREAT }, base,
	                           theirs, threat)
	               : (struct oversight){ .kind = OVERSIGHT_DEEP };
}

/* It blames no reply but the one that the next verdict, if there is one, calls the best. */
static struct oversight
explain_on_parts(const struct game *before, const struct game *after, const struct verdict *verdict,
                 const struct verdict *next)
{
	const enum gain missed = gain_of(*before, verdict->best_cell);
	const struct oversight block = find_block(after, verdict->best_cell);
	struct survey replies;

	if (missed == GAIN_GAME)
		return (struct oversight){ .kind = OVERSIGHT_OWN_WIN };
	game_survey(after, &replies);
	for (unsigned i = 0; i < replies.move_count; i++)
		if (gain_of(*after, replies.moves[i]) == GAIN_GAME)
			return (struct oversight){ OVERSIGHT_WIN, { replies.moves[i] } };
	if (replies.move_count &&
	    replies.moves[0] / GRID_CELLS != replies.moves[replies.move_count - 1] / GRID_CELLS)
		return (struct oversight){ .kind = OVERSIGHT_FREE_CHOICE };
	if (next && gain_of(*after, next->best_cell) == GAIN_PART)
		return (struct oversight){ OVERSIGHT_PART, { next->best_cell } };
	if (missed == GAIN_PART && gain_of(*before, verdict->cell) == GAIN_NOTHING)
		return (struct oversight){ .kind = OVERSIGHT_OWN_PART };
	if (next && block.kind == OVERSIGHT_DEEP)
		return (struct oversight){ OVERSIGHT_REPLY, { next->best_cell } };
	return block;
}

struct oversight
coach_explain(const struct review *review, unsigned move)
{
	const struct verdict *verdict = &review->verdicts[move - 1];
	struct game before;
	struct game after;

	game_rewind(&review->game, move - 1, &before);
	game_rewind(&review->game, move, &after);
	if (boards[before.board]->parts_across == 1)
		return explain_on_grid(&before, &after, verdict);
	return explain_on_parts(&before, &after, verdict,
	                        move < review->game.moves ? verdict + 1 : NULL);
}
