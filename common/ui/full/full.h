/* Full screen: its comings and goings. All but full_enter() need it to be on. */
#ifndef FULL_FULL_H
#define FULL_FULL_H

#include "common/ui/core/state.h"

void full_enter(struct ui *ui);
void full_leave(struct ui *ui);

/* Draws it at once, unless keys are waiting. */
void full_show_view(struct ui *ui, const View *view, const struct glance *before, int64_t now);

/* Shows the help, or with NULL the complaint. */
void full_show_reply(struct ui *ui, const Help *help);

const ClientMessage *full_step(struct ui *ui, int64_t now);
int64_t full_next_step(const struct ui *ui);
void full_draw(struct ui *ui, int64_t now);
int64_t full_next_drawing(const struct ui *ui);

#endif
