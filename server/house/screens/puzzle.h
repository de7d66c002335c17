/* Puzzles, as other screens show them. */
#ifndef SCREENS_PUZZLE_H
#define SCREENS_PUZZLE_H

#include "server/house/view/draft.h"

void puzzle_describe_on_home(struct draft *draft, const struct session *session);
void puzzle_offer_on_home(struct draft *draft, const struct session *session);

/* Notes how many the player has solved, if any. */
void puzzle_note_record(struct draft *draft, const struct session *session);

#endif
