/* Everything that happens because time has passed. */
#ifndef HOUSE_CLOCK_H
#define HOUSE_CLOCK_H

#include "server/house/state.h"

/* Gives the player to move a full clock. */
void clock_wind(const struct house *house, struct table *table);

/* The ms left for this move, or 0 if no clock is running. */
uint32_t clock_left(const struct house *house, const struct table *table);

/* Makes sure of a pass when the table's next deadline comes. */
void clock_watch_table(struct house *house, const struct table *table);

/* Acts on the deadlines that have come: after the requests, so a last-moment move stands. */
void clock_run(struct house *house);

/* Stops time while the store is failing, and starts it again. */
void clock_set_stalled(struct house *house, bool stalled);

#endif
