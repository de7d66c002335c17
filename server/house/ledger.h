/* What this pass has touched: saved and told at its end, or put back if the store fails. */
#ifndef HOUSE_LEDGER_H
#define HOUSE_LEDGER_H

#include "server/house/state.h"

/* Call before changing anything that a failed commit must undo. Whoever can see it gets a view. */
void ledger_change_player(struct house *house, struct player *player);
void ledger_change_table(struct house *house, struct table *table);
void ledger_change_session(struct session *session);

/* For changes that stand whatever the store does, such as who is connected. */
void ledger_show_table(struct house *house, struct table *table);
void ledger_show_session(struct session *session);

/* Has it looked at when the pass ends, to be answered or freed, with no view pushed. */
void ledger_touch_player(struct house *house, struct player *player);
void ledger_touch_table(struct house *house, struct table *table);
void ledger_touch_session(struct session *session);

/* Takes the session as it now is for the state to go back to. */
void ledger_keep_session(struct session *session);

void ledger_free_copies(struct house *house);

#endif
