#include "client/bot/score.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

unsigned
score_halves(const struct played *game)
{
	const Outcome win = game->own == MARK_X ? OUTCOME_X_WON : OUTCOME_O_WON;

	return game->record.outcome == win ? 2 : game->record.outcome >= OUTCOME_DRAW;
}

static int
compare_games(const void *one, const void *other)
{
	return strcmp(one, other);
}

static bool
is_repeat(struct score *score, const struct played *game)
{
	const struct record *record = &game->record;
	struct buffer key = { 0 };

	buffer_printf(&key, "%u %u %d %u %s", game->fixture.entrants[0], game->fixture.entrants[1],
	              record->starter == game->own, score_halves(game), record->ending);
	for (size_t i = 0; i < record->moves.count; i++)
		buffer_printf(&key, " %u", record->moves.numbers[i]);
	buffer_add(&key, "", 1);
	if (*(uint8_t **)must(tsearch(key.bytes, &score->games, compare_games)) == key.bytes)
		return false;
	buffer_clear(&key);
	return true;
}

static void
add_to(struct elo_record *record, unsigned halves, bool repeats)
{
	record->won += halves == 2;
	record->drawn += halves == 1;
	record->lost += halves == 0;
	record->repeats += repeats;
}

bool
score_add(struct score *score, const struct played *game)
{
	const unsigned *entrants = game->fixture.entrants;
	const unsigned halves = score_halves(game);
	const bool is_forfeit = ending_is_fault(game->ending);
	const bool repeats = is_repeat(score, game);

	add_to(&score->total, halves, repeats);
	add_to(&score->records[entrants[0] * score->count + entrants[1]], halves, repeats);
	add_to(game->record.starter == game->own ? &score->when_first : &score->when_second, halves,
	       repeats);
	score->both_lost += game->record.outcome == OUTCOME_BOTH_LOST;
	score->repeated_forfeits += repeats && is_forfeit;
	score->conduct[entrants[halves == 2]].forfeits += is_forfeit;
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
