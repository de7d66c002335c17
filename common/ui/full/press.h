/* What keys and clicks do in full screen. */
#ifndef FULL_PRESS_H
#define FULL_PRESS_H

#include "common/ui/core/state.h"

/* Acts on one key. Returns the request that it makes, if any. */
const ClientMessage *press_key(struct ui *ui, struct key key, int64_t now);

#endif
