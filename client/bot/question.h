/* One turn in CodinGame's protocol: what a program is sent, and which answers are good. */
#ifndef BOT_QUESTION_H
#define BOT_QUESTION_H

#include "client/bot/diagram.h"
#include "common/base/rng.h"

struct question {
	uint32_t move; /* its number, from 1 */
	unsigned last; /* the square of the move before it, or 0 */
	struct squares listed, allowed;
};

/*
 * The move that the view asks for, with the list shuffled, as CodinGame's referee has it. A move of
 * the opening is listed alone, though a program that knows better is believed.
 */
struct question question_from_view(const View *view, struct rng *rng);

/* A move that has been made already, which a program is taken through. */
struct question question_from_past(const struct squares *moves, uint32_t move);

/* Returns its lines, with `gap` between them, for the caller to free. */
char *question_text(const struct question *question, const struct diagram *diagram,
                    const char *gap);

#endif
