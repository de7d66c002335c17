/* A numbered list of tables to watch. */
#ifndef SCREENS_WATCH_LIST_H
#define SCREENS_WATCH_LIST_H

#include "server/house/view/draft.h"

void watch_list_describe(struct draft *draft, const struct table *const *tables, size_t count);
void watch_list_offer(struct draft *draft, const struct table *const *tables, size_t count);

/* Changes when the list does. */
uint32_t watch_list_digest(const struct table *const *tables, size_t count);

#endif
