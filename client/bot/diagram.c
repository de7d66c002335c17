#include "client/bot/diagram.h"

#include <stdlib.h>

#include "common/ui/core/view.h"

#define INDENT "    "

bool
squares_have(const struct squares *squares, unsigned number)
{
	for (size_t i = 0; i < squares->count; i++)
		if (squares->numbers[i] == number)
			return true;
	return false;
}

void
squares_add(struct squares *squares, unsigned number)
{
	if (squares->count < RECORD_MOST_SQUARES)
		squares->numbers[squares->count++] = number;
}

bool
diagram_read(struct diagram *diagram, const Board *board)
{
	const unsigned across = board->parts_across * board->cells_across;

	if (across * across > RECORD_MOST_SQUARES)
		return false;
	diagram->across = across;
	diagram->part_across = board->cells_across;
	for (unsigned i = 0; i < across * across; i++)
		diagram->numbers[i] = board->numbers[board_index(board, i / across, i % across)];
	return true;
}

char *
diagram_write_name(const struct diagram *diagram, unsigned number, char name[DIAGRAM_NAME_SIZE])
{
	snprintf(name, DIAGRAM_NAME_SIZE, "-1 -1");
	for (unsigned i = 0; i < diagram->across * diagram->across; i++)
		if (diagram->numbers[i] == number)
			snprintf(name, DIAGRAM_NAME_SIZE, "%u %u", i / diagram->across,
			         i % diagram->across);
	return name;
}

unsigned
diagram_find(const struct diagram *diagram, const char *line)
{
	const long across = (long)diagram->across;
	char *middle;
	char *end;
	const long row = strtol(line, &middle, 10);
	const long column = strtol(middle, &end, 10);

	return end > middle && row >= 0 && row < across && column >= 0 && column < across
	               ? diagram->numbers[row * across + column]
	               : 0;
}

static void
draw_square(FILE *out, unsigned number, const struct record *game, size_t count,
            const struct squares *marked)
{
	for (size_t move = 1; move <= count; move++) {
		if (game->moves.numbers[move - 1] == number) {
			fprintf(out, move == count ? "[%s]" : " %s ",
			        mark_letter(mark_of_move(game->starter, move)));
			return;
		}
	}
	fputs(squares_have(marked, number) ? " + " : " . ", out);
}

static bool
begins_a_part(const struct diagram *diagram, unsigned place)
{
	return place && place % diagram->part_across == 0;
}

void
diagram_draw(const struct diagram *diagram, FILE *out, const struct record *game, size_t count,
             const struct squares *marked)
{
	fputs(INDENT " ", out);
	for (unsigned column = 0; column < diagram->across; column++)
		fprintf(out, "%s  %u", begins_a_part(diagram, column) ? " " : "", column);
	for (unsigned row = 0; row < diagram->across; row++) {
		for (unsigned column = 0; begins_a_part(diagram, row) && column < diagram->across;
		     column++)
			fprintf(out, "%s---",
			        !column                          ? "\n" INDENT "  "
			        : begins_a_part(diagram, column) ? "|"
			                                         : "");
		fprintf(out, "\n" INDENT "%u ", row);
		for (unsigned column = 0; column < diagram->across; column++) {
			fputs(begins_a_part(diagram, column) ? "|" : "", out);
			draw_square(out, diagram->numbers[row * diagram->across + column], game,
			            count, marked);
		}
	}
	fputs("\n", out);
	fflush(out);
}
