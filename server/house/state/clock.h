/* A table's deadlines, on the house's clock. */
#ifndef STATE_CLOCK_H
#define STATE_CLOCK_H

#include "server/house/state/state.h"

bool clock_is_running(const struct table *table);

/* Whether it shows the result of a tournament's game, and will close by itself. */
bool clock_is_pausing(const struct table *table);

/* These say when the table expires, and when the win may be claimed from `side`, or NEVER. */
int64_t clock_idle_due(const struct table *table);
int64_t clock_absence_due(const struct table *table, enum side side);

/* When the player to move at a slow table is to be reminded, or NEVER. */
int64_t clock_reminder_due(const struct table *table);

/* When the table must be looked at, even if it is not in memory. */
int64_t clock_stored_due(const struct table *table);

/* Gives the player to move a full clock, or begins the pause or the wait that it is in. */
void clock_wind(const struct house *house, struct table *table);

/* The ms left for this move, or 0 if no clock is running. */
uint32_t clock_left(const struct house *house, const struct table *table);

/* Makes sure of a pass when the table's next deadline comes. */
void clock_watch_table(struct house *house, const struct table *table);

#endif
