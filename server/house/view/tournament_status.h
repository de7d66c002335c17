/* What is said about a tournament: its settings, its progress and its winner. */
#ifndef VIEW_TOURNAMENT_STATUS_H
#define VIEW_TOURNAMENT_STATUS_H

#include "server/house/state/tournament.h"
#include "server/house/view/draft.h"

enum { TOURNAMENT_TABLES_SHOWN = 6 };

/* Adds the tournament to the view. */
void tournament_encode(struct draft *draft, const struct session *viewer,
                       struct tournament *tournament);

/* Returns one sentence on how far the tournament has got, or on who has won. */
char *tournament_status(struct draft *draft, struct tournament *tournament);

/*
 * These note its settings, an arena's time left, anything unusual in how it ended, and the viewer's
 * own place. The last needs tournament_encode() first.
 */
Note *tournament_note_rules(struct draft *draft, const struct tournament_row *row);
void tournament_note_time(struct draft *draft, const struct house *house,
                          const struct tournament *tournament, Slot slot);
void tournament_note_ending(struct draft *draft, struct tournament *tournament, Slot slot);
void tournament_note_place(struct draft *draft, const struct session *viewer,
                           const struct tournament *tournament, Slot slot);

/* Lists the tables of those who stand highest. Returns how many. */
size_t tournament_list_tables(const struct house *house, struct tournament *tournament,
                              const struct table *tables[TOURNAMENT_TABLES_SHOWN]);

/* "Alice", with the tag if `with_tag` or if another has that name; or "Removed". */
char *tournament_entrant_name(struct draft *draft, const struct tournament *tournament,
                              unsigned entrant, bool with_tag);

bool tournament_has_namesake(const struct tournament *tournament, unsigned entrant);

/* Whether that entrant, who may be NO_ENTRANT, is the viewer's player. */
bool tournament_is_viewer(const struct session *viewer, const struct tournament *tournament,
                          unsigned entrant);

/* "Round 2", or in a knock-out "Final" and the like. */
const char *tournament_round_name(struct draft *draft, const struct tournament *tournament,
                                  unsigned round);

#endif
