/* What every screen shows: an announcement, challenges, a wait, and a live table elsewhere. */
#ifndef SCREENS_BANNERS_H
#define SCREENS_BANNERS_H

#include "server/house/view/draft.h"

/*
 * These add to a screen's own notes and offers. So no screen may use the hotkeys i, j, y, z and -,
 * unless it `asks`.
 */
void banners_describe(struct draft *draft, const struct session *session);
void banners_offer(struct draft *draft, const struct session *session);

#endif
