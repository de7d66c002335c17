/* What must hold of the store after any pass. */
#ifndef UNIT_STORED_H
#define UNIT_STORED_H

#include "tests/unit/rig.h"

/* The running totals agree with the games that they count. */
void check_scores(struct rig *rig);

/* Each session that can act for a player came with a credential of theirs, and they are not banned.
 */
void check_credentials(struct rig *rig);

/* Windows, seats, waits and challenges agree with each other, and with the store. */
void check_players(struct rig *rig);

/* What is stored about whom each slow table waits for agrees with its game. */
void check_slow_tables(struct rig *rig);

/* Everyone stays away, and every slow table runs out and closes by itself. */
void check_slow_tables_end(struct rig *rig);

/* A house that is opened on the store now has the same tables. */
void check_rebuilt_house(struct rig *rig);

/* Points add up, and no game of a tournament is counted twice. */
void check_tournaments(struct rig *rig);

/* Everyone goes away, and every tournament that has started ends by itself. */
void check_tournaments_finish(struct rig *rig);

#endif
