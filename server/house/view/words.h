/* Sentences that more than one screen uses. Those that name players need the view's table first. */
#ifndef VIEW_WORDS_H
#define VIEW_WORDS_H

#include "server/house/view/draft.h"

/* "1" to "9". */
const char *words_digit(unsigned digit);

/* "X" or "O"; and the number of a square, which has one digit or two. */
const char *words_mark(enum side side);
const char *words_square(struct draft *draft, unsigned number);

/* These give "both lose" and "easy", and the like. */
const char *words_tie_rule(enum tie_rule rule);
const char *words_level(enum skill skill);

/* "Knock-out"; "2.5"; "22nd". */
const char *words_system(enum system system);
const char *words_points(struct draft *draft, unsigned halves);
const char *words_ordinal(struct draft *draft, int64_t number);

/* "2026-12-25", in UTC. */
const char *words_date(struct draft *draft, int64_t unix_time);

const char *words_name(const struct draft *draft, enum side side);

/* Whether that name is "You", for a player who has given none. */
bool words_is_you(const struct draft *draft, enum side side);

/* "Alice (X) v Bob (O)." */
const char *words_versus(struct draft *draft);

/* "Alice wins! Congratulations.", and so on. */
char *words_outcome(struct draft *draft, const struct game *game);

/*
 * These note the rules in force, the last move and what it did, and a resignation or the like.
 * Those about moves need the view's board first.
 */
void words_note_rules(struct draft *draft, const struct table *table);
void words_note_move(struct draft *draft, const struct game *game);
void words_warn_of_closing(struct draft *draft, const struct game *game);
void words_note_ending(struct draft *draft, const struct game *game, Ending ending);

/* Notes the commands that use `code` from a terminal. */
void words_note_commands(struct draft *draft, const struct house_settings *settings,
                         const char *code);

#endif
