/* A board in words, for those who hear the screen. The first two add a whole line. */
#ifndef LINE_WORDS_H
#define LINE_WORDS_H

#include "common/base/buffer.h"
#include "common/ui/core/view.h"

/* Says what is on the board. With several parts, that is who has won each, and the one in play. */
void words_add_board(struct buffer *out, const Board *board);

/* Says what is on that part, from 0, which the board must have. */
void words_add_part(struct buffer *out, const Board *board, size_t part);

/* Adds a space, and where the next move may go, if there is to be one. It ends no line. */
void words_add_where(struct buffer *out, const View *view);

#endif
