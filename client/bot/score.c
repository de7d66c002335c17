#include "client/bot/score.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

unsigned
score_halves(const struct played *game)
{
	const Outcome win = game->own == MARK_X ? OUTCOME_X_WON : OUTCOME_O_WON;

	return game->record.outcome == win ? 2 : game->record.outcome == OUTCOME_DRAW;
}

static int
compare_games(const void *one, const void *other)
{
	return strcmp(one, other);
}

/* A game that was not played out says something new each time, such as that a bot still crashes. */
static bool
is_repeat(struct score *score, const struct played *game)
{
	const struct record *record = &game->record;
	struct buffer key = { 0 };

	if (strcmp(record->ending, record_ending(ENDING_PLAYED)) != 0)
		return false;
	buffer_printf(&key, "%u %u %d", game->fixture.entrants[0], game->fixture.entrants[1],
	              record->starter == game->own);
	for (size_t i = 0; i < record->moves.count; i++)
		buffer_printf(&key, " %u", record->moves.numbers[i]);
	buffer_add(&key, "", 1);
	if (*(uint8_t **)must(tsearch(key.bytes, &score->games, compare_games)) == key.bytes)
		return false;
	buffer_clear(&key);
	return true;
}

bool
score_add(struct score *score, const struct played *game)
{
	const unsigned *entrants = game->fixture.entrants;
	const unsigned halves = score_halves(game);
	const bool repeats = is_repeat(score, game);
	struct elo_record *records[] = { &score->total,
		                         &score->records[entrants[0] * score->count + entrants[1]],
		                         game->record.starter == game->own ? &score->when_first
		                                                           : &score->when_second };

	for (size_t i = 0; i < COUNT_OF(records); i++) {
		records[i]->won += halves == 2;
		records[i]->drawn += halves == 1;
		records[i]->lost += halves == 0;
		records[i]->repeats += repeats;
	}
	score->conduct[entrants[halves == 2]].forfeits += game->is_forfeit;
	return repeats;
}

void
score_time_move(struct conduct *conduct, int64_t microseconds, bool is_first)
{
	int64_t *longest = is_first ? &conduct->longest_first : &conduct->longest;

	*longest = microseconds > *longest ? microseconds : *longest;
	conduct->moves += !is_first;
	conduct->time += is_first ? 0 : microseconds;
}

struct elo_record
score_of(const struct score *score, unsigned entrant)
{
	struct elo_record sum = { 0 };

	for (unsigned other = 0; other < score->count; other++) {
		const struct elo_record own = score->records[entrant * score->count + other];
		const struct elo_record theirs = score->records[other * score->count + entrant];

		sum.won += own.won + theirs.lost;
		sum.drawn += own.drawn + theirs.drawn;
		sum.lost += own.lost + theirs.won;
		sum.repeats += own.repeats + theirs.repeats;
	}
	return sum;
}

void
score_clear(struct score *score)
{
	tdestroy(score->games, free);
}
