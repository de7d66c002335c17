/* A board in the rows and columns that programs know it by, and its picture in text. */
#ifndef BOT_DIAGRAM_H
#define BOT_DIAGRAM_H

#include <stdio.h>

#include "common/wire/record.h"

struct diagram {
	unsigned across, part_across;          /* in squares */
	unsigned numbers[RECORD_MOST_SQUARES]; /* what people call the squares, row by row */
};

/* Returns false if the board is too large. */
bool diagram_read(struct diagram *diagram, const Board *board);

/* Returns "row col" for the square of that number, or "-1 -1" if there is none. */
#define diagram_name(diagram, number)                                                              \
	diagram_write_name(diagram, number, (char[DIAGRAM_NAME_SIZE]){ 0 })
enum { DIAGRAM_NAME_SIZE = 24 };
char *diagram_write_name(const struct diagram *diagram, unsigned number,
                         char name[DIAGRAM_NAME_SIZE]);

/* Returns the number of the square that `line` (untrusted) begins by naming, or 0. */
unsigned diagram_find(const struct diagram *diagram, const char *line);

/* Draws the first `count` of the moves, with the last in brackets, and a + on each of `marked`. */
void diagram_draw(const struct diagram *diagram, FILE *out, const struct record *game, size_t count,
                  const struct squares *marked);

bool squares_have(const struct squares *squares, unsigned number);

/* Drops any that do not fit. */
void squares_add(struct squares *squares, unsigned number);

/* Whose is the move of that number, from 1. */
static inline Mark
mark_of_move(Mark starter, size_t move)
{
	return (move % 2 == 1) == (starter != MARK_O) ? MARK_X : MARK_O;
}

static inline const char *
mark_letter(Mark mark)
{
	return mark == MARK_X ? "X" : "O";
}

#endif
