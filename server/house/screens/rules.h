/* The settings of a table, for screens other than its rules. */
#ifndef SCREENS_RULES_H
#define SCREENS_RULES_H

#include "server/house/view/draft.h"

void rules_offer_board_and_clock(struct draft *draft, const struct table *table);

#endif
