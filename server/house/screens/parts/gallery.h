/* A numbered list of tables to watch. */
#ifndef PARTS_GALLERY_H
#define PARTS_GALLERY_H

#include "server/house/view/draft.h"

void gallery_describe(struct draft *draft, const struct table *const *tables, size_t count);
void gallery_offer(struct draft *draft, const struct table *const *tables, size_t count);

/* Changes when the list does. */
uint32_t gallery_digest(const struct table *const *tables, size_t count);

#endif
