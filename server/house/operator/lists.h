/* What the operator can ask to see. Each adds JSON lines to the report, or an export. */
#ifndef OPERATOR_LISTS_H
#define OPERATOR_LISTS_H

#include "server/house/state/state.h"

typedef void order_handler(struct house *house, const struct order *order, struct report *report);

order_handler lists_status;
order_handler lists_who;
order_handler lists_find;
order_handler lists_forbidden; /* It logs the names that have a forbidden word. */
order_handler lists_bans;
order_handler lists_tournaments;
order_handler lists_export;

enum { LABEL_SIZE = NAME_SIZE + 32 };

/* "Alice #4821". Returns `label`. */
const char *lists_label(const struct player_row *player, char label[LABEL_SIZE]);

/* Adds one line about the player, and their connection if they have one. */
void lists_add_player(const struct house *house, const struct player_row *player,
                      struct buffer *out);

#endif
