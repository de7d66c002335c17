/* The words that both clients take on their command lines. Each of these logs what is wrong. */
#ifndef LINK_FLAGS_H
#define LINK_FLAGS_H

#include <stdbool.h>

#include "common/base/usage.h"
#include "noughts.pb-c.h"

bool flags_read_level(const char *flag, const char *text, Level *level);

/* Gives a Rules.board, which is a literal. */
bool flags_read_board(const char *text, const char **board);
bool flags_read_number(const char *flag, const char *text, int least, int most, int *number);

#endif
