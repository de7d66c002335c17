/* The settings of a table, for screens other than its rules. */
#ifndef SCREENS_RULES_H
#define SCREENS_RULES_H

#include "server/house/view/draft.h"

/*
 * Makes the offers for the host of a slow table that waits for its second player. The label and the
 * caution, both literals, are for closing it.
 */
void rules_offer_while_open(struct draft *draft, const struct session *session, const char *label,
                            const char *caution);

#endif
