/* Full screen: its comings and goings. All but full_enter() need it to be on. */
#ifndef COMMON_FULL_H
#define COMMON_FULL_H

#include "common/ui_state.h"

void full_enter(struct ui *ui);
void full_leave(struct ui *ui);

/* Clears the terminal, so that the next step draws everything. */
void full_reset(struct ui *ui);

/* Takes over `packed` if the view is the computer's reply and should wait for a beat. */
bool full_hold(struct ui *ui, const View *view, struct buffer *packed, int64_t now);

void full_note_cursor(const struct ui *ui, char hotkey[UI_HOTKEY_SIZE]);
void full_show_view(struct ui *ui, const View *view, const struct glance *before,
                    const struct glance *after);

/* Shows the help, or with NULL the complaint. */
void full_show_reply(struct ui *ui, const Help *help);

const ClientMessage *full_step(struct ui *ui, int64_t now);
int64_t full_next_step(const struct ui *ui);

/* The view as the player sees it, with the overlay and the client's own offers, in the scratch. */
View *full_shown_view(const struct ui *ui);

void full_set_overlay(struct ui *ui, enum overlay overlay);

/* Acts on one key. Returns the request that it makes, if any. */
const ClientMessage *full_press(struct ui *ui, struct key key, int64_t now);

#endif
