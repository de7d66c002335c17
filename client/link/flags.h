/* The words that the clients take on their command lines. Each of these logs what is wrong. */
#ifndef LINK_FLAGS_H
#define LINK_FLAGS_H

#include <stdbool.h>

#include "common/base/usage.h"
#include "noughts.pb-c.h"

bool flags_read_level(const char *flag, const char *text, Level *level);

/* Gives a Rules.board, which is a literal. */
bool flags_read_board(const char *text, const char **board);
bool flags_read_number(const char *flag, const char *text, int least, int most, int *number);

/* These are for programs, which have no tie buster or Rival. `board` may be NULL. */
bool flags_read_full_board(const char *text, FullBoard *rule);
bool flags_check_game(const char *board, FullBoard rule, Level level);

#define NO_TIE_BUSTER                                                                              \
	"a program cannot play under the tie buster, since it cannot be told which squares are "   \
	"cleared"

#endif
