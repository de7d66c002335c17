#include "server/house/view/commentary.h"

#include "server/house/view/words.h"

static unsigned
number_of(const struct review *review, unsigned cell)
{
	return boards[review->game.board]->number(cell);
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
}

/* What a move leads to, after "it" or a square. */
static const char *
prospect(struct draft *draft, const struct review *review, enum side mover, unsigned chances,
         bool is_proved)
{
	if (!is_proved)
		return draft_text(draft, "gives %s chances of about %u%%", words_mark(mover),
		                  chances);
	if (chances != 50)
		return chances ? "wins by force" : "loses by force";
	return review->game.tie_rule == TIE_BOTH_LOSE ? "holds on to a full board, where both lose"
	                                              : "holds the draw";
}

static const char *
line_text(struct draft *draft, const struct review *review, const struct oversight *oversight)
{
	if (boards[review->game.board]->parts_across > 1)
		return "";
	return draft_text(draft, " on %u-%u-%u", number_of(review, oversight->cells[0]),
	                  number_of(review, oversight->cells[1]),
	                  number_of(review, oversight->cells[2]));
}

static void
note_oversight(struct draft *draft, const struct review *review, unsigned move)
{
	const struct oversight oversight = coach_explain(review, move);
	const unsigned part_size = board_part_size(boards[review->game.board]);
	const char *mover = words_mark(coach_mover(review, move));
	const char *other = words_mark(coach_mover(review, move + 1));
	const unsigned square = number_of(review, oversight.cells[0]);

	switch (oversight.kind) {
	case OVERSIGHT_OWN_WIN:
		draft_note(draft, TONE_WARNING, "%s missed a win at once%s.", mover,
		           line_text(draft, review, &oversight));
		break;
	case OVERSIGHT_THREAT:
		draft_note(draft, TONE_WARNING, "%s missed the threat%s: %s can now win at once.",
		           mover, line_text(draft, review, &oversight), other);
		break;
	case OVERSIGHT_OWN_FORK:
		draft_note(draft, TONE_WARNING, "%s missed a fork, which is two threats at once.",
		           mover);
		break;
	case OVERSIGHT_FORK:
		draft_note(draft, TONE_WARNING,
		           "It lets %s make a fork on square %u: two threats at once.", other,
		           square);
		break;
	case OVERSIGHT_FORCING:
		draft_note(draft, TONE_WARNING,
		           "It lets %s play square %u, and then make a fork: two threats at once.",
		           other, square);
		break;
	case OVERSIGHT_OWN_PART:
		draft_note(draft, TONE_WARNING, "%s could have won board %u.", mover,
		           review->verdicts[move - 1].best_cell / part_size + 1);
		break;
	case OVERSIGHT_PART:
		draft_note(draft, TONE_WARNING, "It lets %s win board %u.", other,
		           oversight.cells[0] / part_size + 1);
		break;
	case OVERSIGHT_FREE_CHOICE:
		draft_note(draft, TONE_WARNING, "It lets %s play on any open board.", other);
		break;
	case OVERSIGHT_DEEP:
		break;
	}
}

static void
note_turning_points(struct draft *draft, const struct review *review)
{
	const Review *encoded = draft->view.review;
	const char *text = "";

	for (unsigned move = 1; move <= review->game.moves; move++)
		for (size_t i = 0; i < encoded->n_mistakes; i++)
			if (encoded->mistakes[i] == move)
				text = draft_text(
					draft, "%s%s move %u (square %u was better)", text,
					*text ? "," : "", move,
					number_of(review, review->verdicts[move - 1].best_cell));
	if (*text)
		draft_note(draft, TONE_PLAIN, "The game turned on%s.", text);
	else
		draft_add_note(draft, TONE_PLAIN,
		               boards[review->game.board]->searches
		                       ? "The coach found no great mistake."
		                       : "Neither side made a mistake.");
}

void
commentary_add(struct draft *draft, const struct review *review, unsigned move)
{
	const struct verdict *verdict = &review->verdicts[move - 1];
	const enum side mover = coach_mover(review, move);
	const char *played =
		prospect(draft, review, mover, verdict->played, verdict->played_is_proved);

	add_chances(draft, review);
	if (coach_is_mistake(review, move)) {
		draft->view.table->board->hint = number_of(review, verdict->best_cell);
		draft_note(draft, TONE_WARNING, "That is a mistake: it %s. Square %u %s.", played,
		           number_of(review, verdict->best_cell),
		           prospect(draft, review, mover, verdict->best, verdict->best_is_proved));
		note_oversight(draft, review, move);
	} else if (verdict->best_is_proved && !verdict->best) {
		draft_note(draft, TONE_NEWS, "No move could save %s by now.", words_mark(mover));
	} else {
		draft_note(draft, TONE_NEWS, "That is a sound move: it %s.", played);
	}
	note_turning_points(draft, review);
}
