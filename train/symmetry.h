/* The eight ways to turn and mirror a 3x3 grid. */
#ifndef TRAIN_SYMMETRY_H
#define TRAIN_SYMMETRY_H

static inline unsigned
turn_square(unsigned square, unsigned symmetry)
{
	const unsigned row = symmetry & 1 ? 2 - square / 3 : square / 3;
	const unsigned column = symmetry & 2 ? 2 - square % 3 : square % 3;

	return symmetry & 4 ? column * 3 + row : row * 3 + column;
}

#endif
