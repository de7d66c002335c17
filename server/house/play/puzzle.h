/* Puzzles and lessons: dealing them, their course at a table, and what they do to a player's
 * record. */
#ifndef PLAY_PUZZLE_H
#define PLAY_PUZZLE_H

#include "server/house/state/state.h"

int64_t puzzle_today(const struct house *house);

/* For how many days in a row, up to today or yesterday, the day's puzzle has been solved. */
unsigned puzzle_days_running(const struct house *house, const struct puzzle_record_row *record);

/* Returns the puzzle to deal. One that was dealt and is unfinished comes again, unless it is
 * `skipped`. */
unsigned puzzle_choose(struct house *house, const struct player *player, unsigned skipped);

/* Opens a table for puzzles, at which the player has yet to be seated. */
struct table *puzzle_open_table(struct house *house, const struct player *player);

/* The caller of each of the next five has already marked the table active. */

/* Seats the player, and sets up a puzzle or a lesson that exists in place of any other. */
void puzzle_begin(struct house *house, struct table *table, struct player *player, Deal deal,
                  unsigned number);

/* Call this after each of the player's moves. */
void puzzle_follow_move(struct house *house, struct table *table);

/* Goes back to before a wrong move, or else to the start. */
void puzzle_try_again(struct house *house, struct table *table);

void puzzle_take_judgement(struct house *house, struct table *table,
                           struct puzzle_judgement judgement);

/* Gives a hint from the line, or plays it all, whichever has been asked for. */
void puzzle_take_line(struct house *house, struct table *table, const uint8_t *cells,
                      unsigned length);

/* How many more moves the player has. */
unsigned puzzle_moves_left(const struct table *table);

/* Whether it is over because the last move was wrong. */
static inline bool
puzzle_went_wrong(const struct table *table)
{
	return table->row.puzzle.verdict != PUZZLE_RIGHT;
}

#endif
