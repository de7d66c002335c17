#include "server/game/puzzle_list.h"

#include <stdlib.h>

/* The days use only the first so many of each length, and from the last back, since dealing begins
 * at the first. */
enum { DAILY_POOL = 400, DAYS_IN_A_WEEK = 7, FIRST_MONDAY = 20815 };

unsigned
puzzle_length(unsigned number)
{
	return number && number <= puzzle_count ? (unsigned)(*puzzle_lines[number - 1] - '0') : 0;
}

void
puzzle_set_up(unsigned number, struct game *game)
{
	puzzle_read_moves(puzzle_lines[number - 1] + 2, game);
}

unsigned
puzzle_of_day(int64_t day)
{
	/* A length that two days of the week share takes two puzzles from its pool each week. */
	static const struct {
		uint8_t length, turn, turns;
	} week[DAYS_IN_A_WEEK] = { { 2, 0, 2 }, { 2, 1, 2 }, { 3, 0, 2 }, { 3, 1, 2 },
		                   { 4, 0, 1 }, { 5, 0, 1 }, { 6, 0, 1 } };
	const int64_t cycle = (int64_t)DAILY_POOL * DAYS_IN_A_WEEK;
	const unsigned since = (unsigned)(((day - FIRST_MONDAY) % cycle + cycle) % cycle);
	const unsigned weekday = since % DAYS_IN_A_WEEK;
	unsigned left =
		DAILY_POOL -
		(since / DAYS_IN_A_WEEK * week[weekday].turns + week[weekday].turn) % DAILY_POOL;
	unsigned number = 0;

	while (left && number < puzzle_count)
		left -= puzzle_length(++number) == week[weekday].length;
	return number;
}

unsigned
puzzle_deal(unsigned length, const int64_t *had, size_t count)
{
	size_t passed = 0;
	unsigned best = 0;
	int nearest = PUZZLE_MOST_MOVES;

	for (unsigned number = 1; number <= puzzle_count && nearest; number++) {
		const int distance = abs((int)puzzle_length(number) - (int)length);

		if (passed < count && had[passed] == number) {
			passed++;
		} else if (distance < nearest) {
			nearest = distance;
			best = number;
		}
	}
	return best;
}
