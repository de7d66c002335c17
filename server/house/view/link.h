/* An address for another device, with its QR code. */
#ifndef VIEW_LINK_H
#define VIEW_LINK_H

#include "server/house/view/draft.h"

/* Borrows `url`. */
void draft_add_link(struct draft *draft, const char *url);

#endif
