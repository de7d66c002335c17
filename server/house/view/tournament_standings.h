/* A tournament's standings, as sheets and as an export. */
#ifndef VIEW_TOURNAMENT_STANDINGS_H
#define VIEW_TOURNAMENT_STANDINGS_H

#include "common/base/buffer.h"
#include "server/house/state/tournament.h"
#include "server/house/view/draft.h"

/* Adds `count` rows of the standings from `first` on, in brief or in full. */
void tournament_sheet_leaders(struct draft *draft, const struct session *viewer,
                              struct tournament *tournament, size_t first, size_t count,
                              bool in_full);

/* Adds the first three places, in brief, if anyone has earned them. */
void tournament_sheet_podium(struct draft *draft, const struct session *viewer,
                             struct tournament *tournament);

/* Adds a round robin's standings, with the points that each entrant took from each other. */
void tournament_sheet_cross_table(struct draft *draft, const struct session *viewer,
                                  struct tournament *tournament);

/* Notes what broke any tie for the first three places. */
void tournament_note_ties(struct draft *draft, struct tournament *tournament, Slot slot);

/* Adds some of the standings, and clears the house's draft. `*cursor` is as for export_games(). */
void tournament_export(const struct house *house, struct tournament *tournament, Format format,
                       int64_t *cursor, struct buffer *out);

#endif
