/* A tournament's results, as sheets and as an export. */
#ifndef VIEW_REPORT_H
#define VIEW_REPORT_H

#include "common/base/buffer.h"
#include "server/house/state/tournament.h"
#include "server/house/view/draft.h"

/* Sheets: `count` rows of the standings from `first` on, in brief or in full. */
void report_leaders(struct draft *draft, const struct session *viewer,
                    struct tournament *tournament, size_t first, size_t count, bool in_full);

/* A round robin's standings, with what each took from each. */
void report_cross_table(struct draft *draft, struct tournament *tournament);

/* A knock-out's last five rounds. False, adding nothing, if they have yet to be reached. */
bool report_bracket(struct draft *draft, const struct tournament *tournament);

void report_matches(struct draft *draft, const struct session *viewer,
                    const struct tournament *tournament, size_t first, size_t count);

/* Adds some of the standings from `*cursor` on, after any heading if that is 0, and moves it on: to
 * 0 after the last. */
void report_standings(struct tournament *tournament, Format format, int64_t *cursor,
                      struct buffer *out);

#endif
