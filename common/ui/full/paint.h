/* Drawing a view on the canvas. */
#ifndef FULL_PAINT_H
#define FULL_PAINT_H

#include "common/ui/core/state.h"

/* A click's target is an offer, from 1; or from here up, a cell that is not on offer. */
enum { TARGET_CELLS = 1000 };

/* Draws the UI on its scratch's canvas, and notes what scrolling and the clock need. */
void paint(struct ui *ui, int64_t now);

/* Clears the terminal, so that the next step draws everything. */
void paint_afresh(struct ui *ui);

#endif
