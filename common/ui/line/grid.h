/* A board, drawn in rows of plain characters. */
#ifndef LINE_GRID_H
#define LINE_GRID_H

#include "common/base/buffer.h"
#include "common/ui/core/view.h"

void grid_add_board(struct buffer *out, const Board *board);

/* Ends a line of padded columns, without its last spaces. */
void grid_end_line(struct buffer *out);

#endif
