/* A tournament's results, as sheets and as an export. */
#ifndef VIEW_TOURNAMENT_SHEETS_H
#define VIEW_TOURNAMENT_SHEETS_H

#include "common/base/buffer.h"
#include "server/house/state/tournament.h"
#include "server/house/view/draft.h"

/* Sheets: `count` rows of the standings from `first` on, in brief or in full. */
void tournament_sheet_leaders(struct draft *draft, const struct session *viewer,
                              struct tournament *tournament, size_t first, size_t count,
                              bool in_full);

/* A round robin's standings, with what each took from each. */
void tournament_sheet_cross_table(struct draft *draft, struct tournament *tournament);

/* A knock-out's last five rounds. False, adding nothing, if they have yet to be reached. */
bool tournament_sheet_bracket(struct draft *draft, const struct tournament *tournament);

void tournament_sheet_matches(struct draft *draft, const struct session *viewer,
                              const struct tournament *tournament, size_t first, size_t count);

/* Adds some of the standings from `*cursor` on, after any heading if that is 0, and moves it on: to
 * 0 after the last. */
void tournament_export(struct tournament *tournament, Format format, int64_t *cursor,
                       struct buffer *out);

#endif
