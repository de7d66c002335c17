/*
 * What each player has yet to see, or to answer, at a slow table. It is all worked out from what a
 * pass has changed, so no action or timeout has to remember it.
 */
#ifndef PLAY_SLOW_NEWS_H
#define PLAY_SLOW_NEWS_H

#include "server/house/state/state.h"

/* Brings the seats of the slow tables that this pass has touched up to date, just before the
 * commit. */
void slow_news_gather(struct house *house);

/* After the commit: has views pushed to the other windows that a change at the table concerns. */
void slow_news_settle(const struct table *table);

#endif
