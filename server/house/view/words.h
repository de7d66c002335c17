/* Sentences that more than one screen uses. Those that name players need the view's table first. */
#ifndef VIEW_WORDS_H
#define VIEW_WORDS_H

#include "server/house/view/draft.h"

/* What stands between the parts of a caption or a detail. */
#define WORDS_DOT " · "

/* "1" to "9". */
const char *words_digit(unsigned digit);

/* "X" or "O"; and the number of a square, which has one digit or two. */
const char *words_mark(enum side side);
const char *words_square(struct draft *draft, unsigned number);

/* These give "both lose" and "easy", and the like. */
const char *words_tie_rule(enum tie_rule rule);
const char *words_level(enum skill skill);

/* "classic · medium · tie buster": the board, and whatever else is not as usual. */
char *words_kind(struct draft *draft, const struct rules_row *rules, bool is_rated);

/* "about 43%", or "a win by force". */
const char *words_prospect(struct draft *draft, const struct prospect *prospect);

/* "X 53, O 37": those cells, played in turn from `first`. */
const char *words_line(struct draft *draft, const struct board *board, enum side first,
                       const uint8_t *cells, size_t count);

/* "30 seconds" or "3 days". */
const char *words_clock(struct draft *draft, uint32_t seconds);

/* "2 days", "5 hours" or "1 minute": how long it is until a slow table's deadline. */
const char *words_time_left(struct draft *draft, const struct house *house,
                            const struct table *table);

/* The "easy" of "Level: easy". It is empty for a label that has no colon. */
char *words_setting(const char *label);

/* "Knock-out"; "ended early"; "2.5"; "22nd". */
const char *words_system(enum system system);
const char *words_stage(unsigned stage);
const char *words_points(struct draft *draft, unsigned halves);
const char *words_ordinal(struct draft *draft, int64_t number);

/* "1 game" or "2 games"; "1 point" or "2.5 points". */
const char *words_count(struct draft *draft, unsigned count, const char *noun);
const char *words_total(struct draft *draft, unsigned halves);

/* "2026-12-25", in UTC. */
const char *words_date(struct draft *draft, int64_t unix_time);

const char *words_name(const struct draft *draft, enum side side);

/* Whether that name is "You", for a player who has given none. */
bool words_is_you(const struct draft *draft, enum side side);

/* "Alice (X) v Bob (O)." */
const char *words_versus(struct draft *draft);

/* "Alice wins! Congratulations.", and so on. */
char *words_outcome(struct draft *draft, const struct game *game);

Note *words_note_rules(struct draft *draft, const struct table *table);

/* Notes the last move, in that slot, and what it won. It needs the view's board first. */
void words_note_move(struct draft *draft, const struct game *game, Slot slot);

/*
 * These tell of a tie buster, and warn that the board is nearly full. News lasts for `moves` moves,
 * so that with 2 it outlasts a quick reply. The first needs the view's board.
 */
void words_note_bust(struct draft *draft, const struct game *game, unsigned moves);
void words_warn_of_closing(struct draft *draft, const struct game *game, unsigned moves);

/* Says why a game that is over ended as it did. */
void words_note_ending(struct draft *draft, const struct game *game, Ending ending);

/* Notes the commands that use `code` from a terminal. */
void words_note_commands(struct draft *draft, const struct house_settings *settings,
                         const char *code);

#endif
