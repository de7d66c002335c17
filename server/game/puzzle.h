/* Puzzles: Ultimate positions in which the side to move wins by force in so many moves. */
#ifndef GAME_PUZZLE_H
#define GAME_PUZZLE_H

#include "server/game/game.h"

enum { PUZZLE_MOST_MOVES = 6, PUZZLE_LONGEST_LINE = 2 * PUZZLE_MOST_MOVES - 1 };

/* These values are stored, so only add to the end. */
enum puzzle_verdict {
	PUZZLE_RIGHT,
	PUZZLE_SLOWER,   /* The move is proved to win, but not in the moves left. */
	PUZZLE_UNCLEAR,  /* It seems to win, though not in the moves left. */
	PUZZLE_TOO_SLOW, /* It does not win in the moves left, nor seem to win at all. */
	PUZZLE_DRAWS,
	PUZZLE_LOSES
};

struct puzzle_judgement {
	enum puzzle_verdict verdict;
	unsigned reply; /* the longest defence, or else the one that refutes the move */
};

/*
 * Plays a game from the empty board. X starts, and each move is the digit of its square, after that
 * of its board if there was a choice. Returns false if `digits` are not such a game.
 */
bool puzzle_read_moves(const char *digits, struct game *game);

/* Writes a game's moves in that form. */
void puzzle_write_moves(const struct game *game, char digits[2 * GAME_MOST_EVENTS + 1]);

/* Judges the move that has just been made in an open game, after which its player has that many
 * left. */
struct puzzle_judgement puzzle_judge(const struct position *position, unsigned moves_left,
                                     struct effort *effort);

/* Finds the quickest win, which there must be, against the longest defence. Returns its length in
 * cells. */
unsigned puzzle_find_line(const struct position *position, uint8_t cells[PUZZLE_LONGEST_LINE],
                          struct effort *effort);

/* Whether a move with that verdict is counted against its player. */
static inline bool
puzzle_is_miss(enum puzzle_verdict verdict)
{
	return verdict >= PUZZLE_TOO_SLOW;
}

#endif
