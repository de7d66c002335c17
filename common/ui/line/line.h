/* Line mode: screens printed one after another, with no escape sequences. */
#ifndef LINE_LINE_H
#define LINE_LINE_H

#include "common/ui/core/state.h"

void line_show_view(struct ui *ui, const View *view, const struct glance *before);

/* Prints the help, or with NULL the complaint, and then the prompt. */
void line_show_reply(struct ui *ui, const Help *help);

/* Prints the whole screen, and the prompt. */
void line_show_screen(struct ui *ui, const View *view);

/* For a view with a board, in words: prints what has changed, but no prompt. */
void line_show_turn(struct ui *ui, const View *view, const struct glance *before);

/* In words, warns that the clock is running out, once that is due. */
void line_hurry(struct ui *ui, int64_t now);

void line_prompt(struct ui *ui, const View *view);

/* Leaves the prompt's line, and prints `text` on its own unless it is NULL. */
void line_say(struct ui *ui, const char *text);

const ClientMessage *line_step(struct ui *ui);

#endif
