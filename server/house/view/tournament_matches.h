/* A tournament's matches, as a list and as a bracket. */
#ifndef VIEW_TOURNAMENT_MATCHES_H
#define VIEW_TOURNAMENT_MATCHES_H

#include "server/house/state/tournament.h"
#include "server/house/view/draft.h"

/* The first begins a list of matches, and the second adds one to it, after the cell `first`. */
Sheet *tournament_sheet_matches(struct draft *draft, const char *first);
Row *tournament_row_of_match(struct draft *draft, const struct session *viewer,
                             const struct tournament *tournament, const struct match *match,
                             const char *first);

/*
 * Adds a knock-out's last rounds, after tournament_encode(). Returns false, and adds nothing, until
 * they are reached.
 */
bool tournament_add_bracket(struct draft *draft, const struct session *viewer,
                            const struct tournament *tournament);

/* "1.5-0.5", with that side's points first. */
const char *tournament_match_score(struct draft *draft, const struct match *match, unsigned side);

#endif
