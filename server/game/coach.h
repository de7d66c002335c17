/* Judging the moves of a finished game, by the rule that it was played under. */
#ifndef GAME_COACH_H
#define GAME_COACH_H

#include "server/game/game.h"

enum { COACH_MOST_MISTAKES = 3 };

/* Chances are the points that the mover can expect, in hundredths, so a sure draw is 50. */
struct verdict {
	uint8_t cell, best_cell;
	uint8_t played, best; /* the chances after each */
	bool played_is_proved, best_is_proved;
};

/* Plain data. */
struct review {
	struct game game;
	uint8_t moves_left; /* to be judged, from the last back to the first */
	struct verdict verdicts[GAME_MOST_EVENTS]; /* the first is for move 1 */
};

void coach_begin(struct review *review, const struct game *game);

/* Judges one more move, which is a search's work at most. */
void coach_study(struct review *review, struct effort *effort);

/* The move that a review would call the best, in a game that is open. */
unsigned coach_suggest(const struct game *game, struct effort *effort);

/* A move, and the mover's chances after it. */
struct prospect {
	uint8_t cell, chances;
	bool is_proved;
};

/* Weighs one legal move as a review would. */
struct prospect coach_weigh(const struct game *game, unsigned cell);

enum { COACH_LONGEST_LINE = 6 };

/* What an open position holds. */
struct outlook {
	uint8_t count, line_length;
	struct prospect moves[BOARD_MOST_CELLS]; /* the best first */
	uint8_t line[COACH_LONGEST_LINE]; /* the best play by both, as far as it is worth giving */
};

void coach_explore(const struct game *game, struct effort *effort, struct outlook *outlook);

/* Whether a whole review of the game takes no time to speak of. */
bool coach_is_quick(const struct game *game);

/* The rest are for a finished review. Moves are numbered from 1. */
enum side coach_mover(const struct review *review, unsigned move);
bool coach_is_mistake(const struct review *review, unsigned move);

/* Lists the mistakes that did most to decide the game, the greatest first. Returns how many. */
unsigned coach_list_mistakes(const struct review *review, unsigned moves[COACH_MOST_MISTAKES]);

/* What a mistake overlooked, where that can be said simply. */
struct oversight {
	enum {
		OVERSIGHT_DEEP,
		OVERSIGHT_OWN_WIN,     /* `cells` is the line, on a board of one part */
		OVERSIGHT_THREAT,      /* the opponent can now win at once, on the line `cells` */
		OVERSIGHT_WIN,         /* or, among several parts, on `cells[0]` */
		OVERSIGHT_OWN_FORK,    /* the better move makes one */
		OVERSIGHT_FORK,        /* the opponent can now make one, on `cells[0]` */
		OVERSIGHT_FORCING,     /* or can force one, beginning there */
		OVERSIGHT_OWN_PART,    /* the better move wins a small board */
		OVERSIGHT_PART,        /* the best reply, `cells[0]`, wins one */
		OVERSIGHT_PART_THREAT, /* the better move blocks the line `cells` in one */
		OVERSIGHT_REPLY,       /* nothing is plainer than the best reply, `cells[0]` */
		OVERSIGHT_FREE_CHOICE, /* the opponent may now play on any of several */
	} kind;
	uint8_t cells[3];
};

struct oversight coach_explain(const struct review *review, unsigned move);

#endif
