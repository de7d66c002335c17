#include "server/game/core/grid.h"

/* The compiler fills the table in. In octal, one digit is one row. */
#define NEEDS(marks, a, b, c) (((marks) & ((a) | (b))) == ((a) | (b)) ? (c) : 0)
#define LINE(m, a, b, c) (NEEDS(m, a, b, c) | NEEDS(m, a, c, b) | NEEDS(m, b, c, a))
#define ROWS(m) (LINE(m, 01, 02, 04) | LINE(m, 010, 020, 040) | LINE(m, 0100, 0200, 0400))
#define COLUMNS(m) (LINE(m, 01, 010, 0100) | LINE(m, 02, 020, 0200) | LINE(m, 04, 040, 0400))
#define DIAGONALS(m) (LINE(m, 01, 020, 0400) | LINE(m, 04, 020, 0100))
#define ONE(m) (ROWS(m) | COLUMNS(m) | DIAGONALS(m))
#define EIGHT(m)                                                                                   \
	ONE(m##0), ONE(m##1), ONE(m##2), ONE(m##3), ONE(m##4), ONE(m##5), ONE(m##6), ONE(m##7)
#define SIXTY_FOUR(m)                                                                              \
	EIGHT(m##0), EIGHT(m##1), EIGHT(m##2), EIGHT(m##3), EIGHT(m##4), EIGHT(m##5), EIGHT(m##6), \
		EIGHT(m##7)

const uint16_t grid_completions[GRID_FULL + 1] = {
	SIXTY_FOUR(00), SIXTY_FOUR(01), SIXTY_FOUR(02), SIXTY_FOUR(03),
	SIXTY_FOUR(04), SIXTY_FOUR(05), SIXTY_FOUR(06), SIXTY_FOUR(07),
};

unsigned
grid_read(const uint8_t *cells, enum side side)
{
	unsigned squares = 0;

	for (unsigned cell = 0; cell < GRID_CELLS; cell++)
		squares |= (unsigned)(cells[cell] == side) << cell;
	return squares;
}
