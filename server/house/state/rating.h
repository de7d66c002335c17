/* Players' ratings, and whether a game will change them. */
#ifndef STATE_RATING_H
#define STATE_RATING_H

#include "server/game/glicko.h"
#include "server/house/state/state.h"

enum { SECONDS_IN_A_DAY = DAY / SECOND };

/* A player's rating as it stands now, after any rest. `row` is set to what is stored, or zeros. */
struct glicko rating_read(const struct house *house, int64_t player, unsigned board,
                          struct rating_row *row);

/* Returns the rating as one number, to pair or seed by. */
int16_t rating_for_pairing(const struct house *house, int64_t player, unsigned board);

/* Returns the ratings that are at stake as the table's game begins. */
struct rating_stakes rating_stakes_at_start(const struct house *house,
                                            const struct table_row *table);

/* Returns what became of the ratings in a game that was stored with that result. */
struct rating_stakes rating_stakes_after(const struct house *house, const struct table_row *table,
                                         const struct result_row *result);

#endif
