/* One game, as the programs that play it are told it. */
#ifndef BOT_BOUT_H
#define BOT_BOUT_H

#include "client/bot/game_log.h"
#include "client/bot/match.h"

enum { BOUT_TEXT_SIZE = ENTRANT_NAME_SIZE };

struct bout {
	struct match *match;
	void (*decided)(void *context); /* A program has answered, or has lost by a fault. */
	void *context;

	uint64_t game;          /* the server's; 0 between games */
	struct question wanted; /* the move that the server last waited for */
	uint32_t answer;        /* its square, once given */
	bool is_counted;
	Ending fault; /* if that is why it was counted */

	struct question asked; /* that move, or an earlier one that is being gone through */
	struct side {
		struct bout *bout;
		struct program *program; /* once it has had a turn */
		uint32_t answered;       /* the number of its last good answer's move, or 0 */
		bool has_left_opening;
	} sides[2]; /* X's and O's */
	int move_ms, first_move_ms;
	struct rng rng;
	struct diagram diagram;
	struct played played;
	struct game_log *log; /* or NULL */
	char names[2][BOUT_TEXT_SIZE], board[BOUT_TEXT_SIZE], id[BOUT_TEXT_SIZE];
};

/* Begins the game in that view, which has a board. Any other must have been ended. */
void bout_begin(struct bout *bout, const View *view, struct fixture fixture);

/* Takes note of a view of the game. Asks a program if it is to move, and counts any result. */
void bout_follow(struct bout *bout, const View *view);

/* Stops the programs. */
void bout_end(struct bout *bout);

#endif
