/*
 * A sequential probability ratio test of two guesses at a difference in Elo, with a 5% risk of each
 * error. It takes games in pairs, since two games with one opening are not independent.
 */
#ifndef BOT_SPRT_H
#define BOT_SPRT_H

#include <stdbool.h>

#include "common/base/buffer.h"

#define SPRT_BOUND 2.944 /* log(0.95 / 0.05) */

enum { SPRT_PAIR_SCORES = 5, SPRT_MOST_REPEATS = 200 };

/* Set the two guesses, and leave the rest as zeros. */
struct sprt {
	double low, high;
	enum { SPRT_OPEN, SPRT_LOW, SPRT_HIGH, SPRT_STUCK /* Its games only repeat. */ } verdict;
	double ratio;                     /* the log of the likelihood ratio */
	unsigned games;                   /* that the verdict, or the ratio, rests on */
	unsigned pairs[SPRT_PAIR_SCORES]; /* by their half points */
	unsigned repeats, repeats_running;
	struct buffer results; /* a byte for each game, by its number */
};

/* Games are numbered from 1, and may come in any order. Those after the verdict change nothing. */
void sprt_add(struct sprt *sprt, unsigned number, unsigned halves, bool is_repeat);
void sprt_clear(struct sprt *sprt);

#endif
