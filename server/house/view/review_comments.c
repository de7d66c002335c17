#include "server/house/view/review_comments.h"

#include <stdlib.h>

#include "server/house/view/words.h"

static unsigned
number_of(const struct review *review, unsigned cell)
{
	return boards[review->game.board]->number(cell);
}

static int
compare_moves(const void *one, const void *other)
{
	return (int)*(const uint32_t *)one - (int)*(const uint32_t *)other;
}

static void
add_chances(struct draft *draft, const struct review *review)
{
	Review *encoded = draft->view.review = DRAFT_NEW(draft, Review, REVIEW__INIT);

	encoded->n_chances = encoded->n_proved = review->game.moves + 1U;
	encoded->chances = draft_alloc(draft, encoded->n_chances * sizeof *encoded->chances);
	encoded->proved = draft_alloc(draft, encoded->n_proved * sizeof *encoded->proved);
	for (unsigned move = 0; move <= review->game.moves; move++) {
		const struct verdict *verdict = &review->verdicts[move ? move - 1 : 0];
		const unsigned chances = move ? verdict->played : verdict->best;

		encoded->chances[move] =
			coach_mover(review, move ? move : 1) == SIDE_X ? chances : 100 - chances;
		encoded->proved[move] = move ? verdict->played_is_proved : verdict->best_is_proved;
	}
	encoded->mistakes = draft_alloc(draft, COACH_MOST_MISTAKES * sizeof *encoded->mistakes);
	encoded->n_mistakes = coach_list_mistakes(review, encoded->mistakes);
	qsort(encoded->mistakes, encoded->n_mistakes, sizeof *encoded->mistakes, compare_moves);
}

static const char *
line_text(struct draft *draft, const struct review *review, const struct oversight *oversight)
{
	return draft_text(draft, "%u-%u-%u", number_of(review, oversight->cells[0]),
	                  number_of(review, oversight->cells[1]),
	                  number_of(review, oversight->cells[2]));
}

/* What a mistake does, to follow "it"; or NULL. */
static const char *
oversight_text(struct draft *draft, const struct review *review, unsigned move,
               const struct oversight *oversight)
{
	const struct board *board = boards[review->game.board];
	const char *other = words_mark(coach_mover(review, move + 1));
	const unsigned square = number_of(review, oversight->cells[0]);

	switch (oversight->kind) {
	case OVERSIGHT_OWN_WIN:
		return board->parts_across > 1 ? "misses a win"
		                               : DRAFT_JOIN(draft, "misses the win on ",
		                                            line_text(draft, review, oversight));
	case OVERSIGHT_THREAT:
		return draft_text(draft, "misses the threat on %s, so %s can win at once",
		                  line_text(draft, review, oversight), other);
	case OVERSIGHT_WIN:
		return draft_text(draft, "lets %s win at once, on %u", other, square);
	case OVERSIGHT_OWN_FORK:
		return "misses a fork (two threats at once)";
	case OVERSIGHT_FORK:
		return draft_text(draft, "lets %s win with a fork on %u (two threats at once)",
		                  other, square);
	case OVERSIGHT_FORCING:
		return draft_text(
			draft, "lets %s win by playing %u, and then a fork (two threats at once)",
			other, square);
	case OVERSIGHT_OWN_PART:
		return draft_text(draft, "misses the chance to win board %u",
		                  review->verdicts[move - 1].best_cell / board_part_size(board) +
		                          1);
	case OVERSIGHT_PART:
		return draft_text(draft, "lets %s win board %u", other,
		                  oversight->cells[0] / board_part_size(board) + 1);
	case OVERSIGHT_PART_THREAT:
		return DRAFT_JOIN(draft, "misses the threat on ",
		                  line_text(draft, review, oversight));
	case OVERSIGHT_REPLY:
		return draft_text(draft, "allows the strong reply %u", square);
	case OVERSIGHT_FREE_CHOICE:
		return draft_text(draft, "lets %s play on any open board", other);
	case OVERSIGHT_DEEP:
		break;
	}
	return NULL;
}

static bool
tells_the_outcome(const struct oversight *oversight)
{
	return oversight->kind == OVERSIGHT_THREAT || oversight->kind == OVERSIGHT_WIN ||
	       oversight->kind == OVERSIGHT_FORK || oversight->kind == OVERSIGHT_FORCING;
}

/* What a mistake comes to, to follow "it". */
static const char *
cost_text(struct draft *draft, const struct review *review, unsigned move)
{
	const struct verdict *verdict = &review->verdicts[move - 1];

	if (!verdict->played_is_proved)
		return draft_text(draft, "cuts %s's chances to about %u%%",
		                  words_mark(coach_mover(review, move)), verdict->played);
	if (!verdict->played)
		return "loses by force";
	return review->game.tie_rule == TIE_BOTH_LOSE ? "leads to a loss for both" : "only draws";
}

/* What the better move comes to, to follow "would have". */
static const char *
remedy_text(struct draft *draft, const struct review *review, const struct verdict *verdict)
{
	if (!verdict->best_is_proved)
		return draft_text(draft, "kept chances of about %u%%", verdict->best);
	if (verdict->best == 100)
		return "won by force";
	return review->game.tie_rule == TIE_BOTH_LOSE ? "held on to a full board" : "held the draw";
}

static void
note_mistake(struct draft *draft, const struct review *review, unsigned move)
{
	const struct verdict *verdict = &review->verdicts[move - 1];
	const struct oversight oversight = coach_explain(review, move);
	const char *reason = oversight_text(draft, review, move, &oversight);
	const char *cost = tells_the_outcome(&oversight) ? NULL : cost_text(draft, review, move);

	draft->view.table->board->hint = number_of(review, verdict->best_cell);
	draft_note(draft, TONE_WARNING, "A mistake: it %s%s%s.", reason ? reason : "",
	           reason && cost ? ", and " : "", cost ? cost : "");
	draft_note(draft, TONE_WARNING, "Square %u would have %s.",
	           number_of(review, verdict->best_cell), remedy_text(draft, review, verdict));
}

/* An estimate is that of whoever is ahead, so that it does not swap sides at every move. */
static void
note_sound_move(struct draft *draft, const struct review *review, unsigned move)
{
	const struct verdict *verdict = &review->verdicts[move - 1];
	const bool is_ahead = verdict->played > 50;
	const char *leader = words_mark(coach_mover(review, move + !is_ahead));

	if (verdict->played_is_proved && !verdict->played)
		draft_note(draft, TONE_NEWS,
		           verdict->best_is_proved ? "No move could save %s by now."
		                                   : "%s had little hope, and now loses by force.",
		           words_mark(coach_mover(review, move)));
	else if (verdict->played_is_proved && is_ahead)
		draft_note(draft, TONE_NEWS, "A sound move: %s wins by force.", leader);
	else if (verdict->played_is_proved)
		draft_add_note(
			draft, TONE_NEWS,
			review->game.tie_rule == TIE_BOTH_LOSE
				? "A sound move: with best play, the board fills and both lose."
				: "A sound move: with best play, it is a draw.");
	else if (verdict->played == 50)
		draft_add_note(draft, TONE_NEWS, "A sound move. The chances are about even.");
	else
		draft_note(draft, TONE_NEWS,
		           "A sound move. %s is ahead, with chances of about %u%%.", leader,
		           is_ahead ? verdict->played : 100U - verdict->played);
}

static void
note_turning_points(struct draft *draft, const struct review *review)
{
	const Review *encoded = draft->view.review;
	const char *text = "";

	for (size_t i = 0; i < encoded->n_mistakes; i++) {
		const unsigned move = encoded->mistakes[i];

		text = draft_text(draft, "%s%s%s's move %u (%u was better)", text,
		                  !i                            ? ""
		                  : i + 1 < encoded->n_mistakes ? ", "
		                                                : " and ",
		                  words_mark(coach_mover(review, move)), move,
		                  number_of(review, review->verdicts[move - 1].best_cell));
	}
	if (*text)
		draft_note(draft, TONE_ASIDE, "The game turned on %s.", text);
	else
		draft_add_note(draft, TONE_ASIDE,
		               boards[review->game.board]->searches
		                       ? "The coach found no great mistake."
		                       : "Neither side made a mistake.");
}

static bool
ends_the_game(const struct review *review, unsigned move)
{
	struct game after;

	game_rewind(&review->game, move, &after);
	return after.result != RESULT_OPEN;
}

void
review_add_comments(struct draft *draft, const struct review *review, unsigned move)
{
	add_chances(draft, review);
	if (coach_is_mistake(review, move))
		note_mistake(draft, review, move);
	else if (!ends_the_game(review, move))
		note_sound_move(draft, review, move);
	note_turning_points(draft, review);
}
