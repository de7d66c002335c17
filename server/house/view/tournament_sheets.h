/* A tournament's results, as sheets and as an export. */
#ifndef VIEW_TOURNAMENT_SHEETS_H
#define VIEW_TOURNAMENT_SHEETS_H

#include "common/base/buffer.h"
#include "server/house/state/tournament.h"
#include "server/house/view/draft.h"

/* Adds `count` rows of the standings from `first` on, in brief or in full. */
void tournament_sheet_leaders(struct draft *draft, const struct session *viewer,
                              struct tournament *tournament, size_t first, size_t count,
                              bool in_full);

/* Adds a round robin's standings, with the points that each entrant took from each other. */
void tournament_sheet_cross_table(struct draft *draft, struct tournament *tournament);

/* Adds a knock-out's last five rounds. Returns false, adding nothing, until they are reached. */
bool tournament_sheet_bracket(struct draft *draft, const struct tournament *tournament);

void tournament_sheet_matches(struct draft *draft, const struct session *viewer,
                              const struct tournament *tournament, size_t first, size_t count);

/* Adds some of the standings. `*cursor` works as it does for export_games(). */
void tournament_export(struct tournament *tournament, Format format, int64_t *cursor,
                       struct buffer *out);

#endif
