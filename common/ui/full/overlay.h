/* The client's own screens, which it lays over the server's. */
#ifndef FULL_OVERLAY_H
#define FULL_OVERLAY_H

#include "common/ui/core/state.h"

void overlay_set(struct ui *ui, enum overlay overlay);

/* The view as the player sees it, with the overlay and the client's own offers, in the scratch. */
View *overlay_view(const struct ui *ui);

/* Whether one of that view's offers only keeps the place of a control. */
bool overlay_is_dimmed(const struct ui *ui, const Offer *offer);

#endif
