/* One game on any board: a starter and a list of events, which replay to the same position. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "server/game/boards.h"

enum {
	GAME_MOST_EVENTS = BOARD_MOST_CELLS,
	GAME_CLEARED = 0x80, /* an event is a cell: marked, or with this bit, cleared */
	GAME_BUST_SQUARES = 2,
};

/* Plain data, and small: every table holds one. */
struct game {
	uint8_t board;    /* index into `boards` */
	uint8_t tie_rule; /* enum tie_rule */
	uint8_t starter;  /* enum side */
	uint8_t result;   /* enum result */
	uint8_t moves;
	uint8_t busts;
	uint8_t clears_due; /* nonzero only part-way through a replay */
	uint8_t event_count;
	uint8_t events[GAME_MOST_EVENTS];
	struct position position;
};

void game_start(struct game *game, unsigned board, enum tie_rule tie_rule, enum side starter);

/* Like the board's own survey, but with no moves once the game has ended off the board. */
void game_survey(const struct game *game, struct survey *survey);

/* Applies one event (untrusted). Returns false, changing nothing, if it cannot happen now. */
bool game_apply(struct game *game, unsigned event);

/* Marks `cell` (untrusted), then busts a tie if that makes one. Refusal changes nothing. */
bool game_play(struct game *game, unsigned cell, struct rng *rng);

/* Sets `earlier` to `game` as it stood after `moves` moves, and any tie bust they led to. */
void game_rewind(const struct game *game, unsigned moves, struct game *earlier);

/* The squares that one of the last `moves` moves caused to be cleared, as events; or NULL. */
const uint8_t *game_recent_bust(const struct game *game, unsigned moves);

/* How many moves would fill the board. It is 0 after the game, and on a board of several parts. */
unsigned game_moves_left(const struct game *game);

/* Whether it was played out, and won with no line. */
bool game_is_won_on_parts(const struct game *game);

#endif
