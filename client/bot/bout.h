/* One game, as the programs that play it are told it. */
#ifndef BOT_BOUT_H
#define BOT_BOUT_H

#include "client/bot/match.h"
#include "client/bot/program.h"

enum { BOUT_NAME_SIZE = 160 };

struct bout {
	struct match *match;
	void (*decided)(void *context); /* a program has answered, or has lost by a fault */
	void *context;
	uint64_t game; /* the server's; 0 between games */
	int number;    /* the user's, from 1 */
	Mark own;      /* the first program's */
	Mark turn;
	struct program *programs[2]; /* X's and O's, once each has had a turn */
	uint32_t asked_for;          /* the move that was last asked for */
	uint32_t answer;             /* its square, once given */
	bool is_counted;
	struct choice {
		uint32_t number;
		int row, column;
	} choices[RECORD_MOST_SQUARES]; /* the legal moves */
	size_t choice_count;
	struct buffer question;
	struct record record;
	char names[2][BOUT_NAME_SIZE], board[BOUT_NAME_SIZE];
};

/* Begins the game at that table, which has a board. Any other must have been ended. */
void bout_begin(struct bout *bout, const Table *table, int number);

/* Takes note of a view of the game. Asks a program if it is to move, and counts any result. */
void bout_follow(struct bout *bout, const View *view);

/* Stops the programs. */
void bout_end(struct bout *bout);

#endif
