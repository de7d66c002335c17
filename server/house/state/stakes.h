/* What a game puts at stake. */
#ifndef STATE_STAKES_H
#define STATE_STAKES_H

#include "server/game/glicko.h"
#include "server/house/state/state.h"

enum { SECONDS_IN_A_DAY = DAY / SECOND };

/* A player's rating as it stands now, after any rest. `row` is set to what is stored, or zeros. */
struct glicko stakes_read_rating(const struct house *house, int64_t player, unsigned board,
                                 struct rating_row *row);

/* The same as one number, to pair or seed by. */
int16_t stakes_strength(const struct house *house, int64_t player, unsigned board);

/* For the table's game, as it begins. */
struct stakes stakes_weigh(const struct house *house, const struct table_row *table);

/* For one that was stored with that result. */
struct stakes stakes_recall(const struct house *house, const struct table_row *table,
                            const struct result_row *result);

#endif
