/* What every kind of board provides. No I/O, clock or globals here or anywhere in game/. */
#ifndef CORE_BOARD_H
#define CORE_BOARD_H

#include <stdbool.h>
#include <stdint.h>

#include "common/base/rng.h"

enum { BOARD_MOST_CELLS = 81, BOARD_MOST_PARTS = 9, BOARD_MOST_BUSTS = 3, NO_CELL = 0xff };

/* The values of these three are stored: only add to their ends. */
enum side { SIDE_X, SIDE_O, SIDE_NONE };
enum skill {
	SKILL_EASY,
	SKILL_MEDIUM,
	SKILL_HARD,
	SKILL_TRICKY,
	SKILL_MASTER,
	SKILL_RIVAL,
	SKILL_COUNT
};
enum result { RESULT_OPEN, RESULT_X_WON, RESULT_O_WON, RESULT_DRAW, RESULT_BOTH_LOST, RESULT_VOID };

/* What a full board with no line means. Stored likewise. */
enum tie_rule { TIE_DRAW, TIE_BOTH_LOSE, TIE_BUST, TIE_MOST_PARTS, TIE_RULE_COUNT };

/* The skills, from the weakest up, and then Rival, which has no strength of its own. */
extern const enum skill skill_ladder[SKILL_COUNT];

struct position {
	uint8_t cells[BOARD_MOST_CELLS]; /* enum side; part by part, row by row */
	uint8_t turn;                    /* enum side */
	uint8_t last;                    /* the cell last played, or NO_CELL */
	bool most_parts_win;             /* TIE_MOST_PARTS is in force */
};

/* All that the rules say about a position. */
struct survey {
	enum result result; /* open, won, or drawn for want of a move */
	unsigned move_count;
	uint8_t moves[BOARD_MOST_CELLS]; /* the legal cells, in order */
	bool winning[BOARD_MOST_CELLS];
	struct survey_part {
		uint8_t winner; /* enum side */
		bool closed, in_play, winning;
	} parts[BOARD_MOST_PARTS]; /* set only when there are several */
};

/* What a computer player may draw on. */
struct effort {
	struct rng rng;
	bool (*is_cancelled)(void *context); /* a search asks often; NULL is never */
	void *context;
	uint64_t positions; /* out: how many were visited */
};

/* What was made of each legal move, for the player who would make it. */
struct findings {
	unsigned count, best;
	struct finding {
		uint8_t cell;
		bool is_proved;
		float value; /* from -1, a loss, to 1 */
	} moves[BOARD_MOST_CELLS];
};

struct board {
	const char *name;
	const char *play_label; /* Home's offer of a game against the computer */
	struct {
		const char *play, *quick_match; /* on Home */
		const char *rules;              /* on both screens of rules */
	} hotkeys;
	const char *lesson;    /* the rules, for people */
	const char *line;      /* what wins, as a sentence */
	const uint8_t *sample; /* the numbers of the moves in its picture, and then 0 */
	unsigned parts_across; /* a square grid of parts... */
	unsigned cells_across; /* ...each a square grid of cells */
	unsigned tie_rules;    /* those that it can be played by, as bits */
	enum tie_rule decider; /* the one for a game that should have a winner */
	enum skill top_skill;  /* any above it on the ladder plays as it does */
	bool searches;         /* above Easy, `choose` takes long enough to need a worker */

	/* What people call `cell`. All of a board's numbers have as many digits. */
	unsigned (*number)(unsigned cell);
	void (*survey)(const struct position *position, struct survey *survey);
	/* For each move that `survey` found, the parts then in play, as bits. NULL if it has one
	 * part. */
	void (*foresee)(const struct position *position, const struct survey *survey,
	                uint16_t parts[BOARD_MOST_CELLS]);
	/* Picks a legal cell in an open position. `skill` is not SKILL_RIVAL. */
	unsigned (*choose)(const struct position *position, enum skill skill,
	                   struct effort *effort);
	/* Weighs every legal move of an open position, with that many tie busters still to come. */
	void (*appraise)(const struct position *position, unsigned busts_left,
	                 struct effort *effort, struct findings *findings);

	/* Likewise, but gives each move an equal share of the work. NULL if `appraise` is exact. */
	void (*appraise_evenly)(const struct position *position, struct effort *effort,
	                        struct findings *findings);
};

unsigned board_part_size(const struct board *board);
unsigned board_size(const struct board *board);

/* The cell that people call `number` (untrusted), or NO_CELL. */
unsigned board_cell(const struct board *board, unsigned number);

/* What the position before those moves is worth to the player who has just moved, on `cell`. */
struct finding findings_invert(const struct findings *replies, unsigned cell);

/* The Easy player of every board: any legal cell, uniformly. */
unsigned board_any_move(const struct board *board, const struct position *position,
                        struct rng *rng);

void position_clear(struct position *position, enum side starter);

/* Marks a legal `cell` for the side to move, and passes the turn. */
void position_mark(struct position *position, unsigned cell);

static inline bool
board_allows(const struct board *board, enum tie_rule rule)
{
	return board->tie_rules >> rule & 1;
}

static inline enum skill
board_skill(const struct board *board, enum skill skill)
{
	return skill >= SKILL_MASTER && board->top_skill != SKILL_MASTER ? board->top_skill : skill;
}

/* The rule that the board is played by, when `rule` is asked for. */
static inline enum tie_rule
board_tie_rule(const struct board *board, enum tie_rule rule)
{
	return board_allows(board, rule) ? rule : TIE_DRAW;
}

static inline enum side
side_other(enum side side)
{
	return side == SIDE_X ? SIDE_O : SIDE_X;
}

static inline enum result
result_win_for(enum side side)
{
	return side == SIDE_X ? RESULT_X_WON : RESULT_O_WON;
}

static inline enum side
result_winner(enum result result)
{
	return result == RESULT_X_WON ? SIDE_X : result == RESULT_O_WON ? SIDE_O : SIDE_NONE;
}

#endif
