/* What typed text means on a screen. Clients and the server must agree on it. */
#ifndef WIRE_MATCH_H
#define WIRE_MATCH_H

#include "noughts.pb-c.h"

/* The view's offer whose hotkey, label or alias is `folded` (see text_fold), or NULL. */
Offer *match_offer(const View *view, const char *folded);

#endif
