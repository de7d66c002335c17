/* Sentences that more than one screen uses. Those that name players need the view's table first. */
#ifndef VIEW_WORDS_H
#define VIEW_WORDS_H

#include "server/house/view/draft.h"

/* A phrase's number is part of the protocol: only add to the end. */
enum { PHRASE_GOOD_GAME, PHRASE_WELL_PLAYED, PHRASE_COUNT = 7 };
extern const char *const words_phrases[PHRASE_COUNT];

/* "1" to "9". */
const char *words_digit(unsigned digit);

/* "X" or "O"; and the number of a square, which has one digit or two. */
const char *words_mark(enum side side);
const char *words_square(struct draft *draft, unsigned number);

/* "easy"; "both lose". */
const char *words_skill(enum skill skill);
const char *words_tie_rule(enum tie_rule rule);

const char *words_name(const struct draft *draft, enum side side);

/* "Alice (X) v Bob (O)." */
const char *words_versus(struct draft *draft);

/* "Alice wins! Congratulations.", and so on. */
char *words_outcome(struct draft *draft, const struct game *game);

/* Notes: the rules in force; the last move and any tie bust; how a game ended off the board. */
void words_note_rules(struct draft *draft, const struct table *table);
void words_note_move(struct draft *draft, const struct game *game);
void words_note_ending(struct draft *draft, const struct game *game, enum ending ending);

/* Notes of who is away, has left or is back, and of what has been said and asked. */
void words_note_company(struct draft *draft, const struct session *viewer,
                        const struct table *table);

#endif
