/* What a tournament's table says about the tournament. */
#ifndef VIEW_TOURNAMENT_GAME_H
#define VIEW_TOURNAMENT_GAME_H

#include "server/house/view/draft.h"

/* Notes which of a tournament's games the table has, if any, how things stand, and what comes next.
 */
void tournament_note_table(struct draft *draft, const struct session *viewer,
                           const struct table *table);

#endif
