#include "server/house/state/rating.h"

#include <math.h>

/* Each game is a rating period of its own, and so is each day without one. */
struct glicko
rating_read(const struct house *house, int64_t player, unsigned board, struct rating_row *row)
{
	*row = (struct rating_row){ 0 };
	if (!store_read_rating(house->store, player, board, row))
		return glicko_newcomer;
	return glicko_rest((struct glicko){ row->rating, row->deviation, row->volatility },
	                   (double)(house->moment.unix_time - row->rated_at) /
	                           (double)SECONDS_IN_A_DAY);
}

static void
read_ratings(const struct house *house, const struct table_row *table, struct rating_stakes *stakes)
{
	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		struct rating_row row;
		const struct glicko rating =
			rating_read(house, table->seats[side].player, table->rules.board, &row);

		stakes->ratings[side] = (int16_t)lround(rating.rating);
		stakes->provisional[side] = glicko_is_provisional(rating);
	}
}

struct rating_stakes
rating_stakes_at_start(const struct house *house, const struct table_row *table)
{
	const int64_t day = house->moment.unix_time / SECONDS_IN_A_DAY;
	struct rating_stakes stakes = { .kind = STAKES_NONE };

	if (table->strength && table->rules.computer != SIDE_NONE)
		stakes.ratings[table->rules.computer] = table->strength;
	if (!table->rated)
		return stakes;
	stakes.kind = store_count_rated(house->store, table->seats[SIDE_X].player,
	                                table->seats[SIDE_O].player, day) < LIMIT_RATED_DAILY
	                      ? STAKES_RATED
	                      : STAKES_CAPPED;
	if (stakes.kind == STAKES_RATED)
		read_ratings(house, table, &stakes);
	return stakes;
}

struct rating_stakes
rating_stakes_after(const struct house *house, const struct table_row *table,
                    const struct result_row *result)
{
	struct rating_stakes stakes = { .kind = result->rated  ? STAKES_RATED
		                                : table->rated ? STAKES_CAPPED
		                                               : STAKES_NONE };

	if (result->rated)
		read_ratings(house, table, &stakes);
	for (enum side side = SIDE_X; side <= SIDE_O && result->ratings[side]; side++) {
		stakes.ratings[side] = result->ratings[side];
		stakes.changes[side] = result->changes[side];
	}
	return stakes;
}

int16_t
rating_for_pairing(const struct house *house, int64_t player, unsigned board)
{
	return (int16_t)lround(rating_read(house, player, board, &(struct rating_row){ 0 }).rating);
}
