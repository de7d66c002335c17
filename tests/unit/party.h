/* A tournament in the rig, with its host and up to eight guests: Ann, Bob, Cat, Dan and so on. */
#ifndef UNIT_PARTY_H
#define UNIT_PARTY_H

#include "tests/unit/rig.h"

#define X_WINS "14253"
#define DRAW "123546879"

enum { ANN, BOB, CAT, DAN, EVE };

struct party {
	struct rig *rig;
	struct guest *host, *guests[8];
	size_t count;
	char code[CODE_LENGTH + 1];
};

/* `format` is the label of its offer. The host does not play. */
struct party party_gather(struct rig *rig, const char *format, size_t count);
struct guest *party_enter(struct party *party);
void party_set_rule(struct party *party, const char *label);
void party_start(struct party *party);

/* Returns NULL unless both are connected, and at a game. */
struct guest *party_opponent_of(const struct party *party, const struct guest *guest);

/* Each game that is on is won by whoever entered first, or drawn; and then a second passes. */
void party_play_games(const struct party *party, bool drawn);
void party_play_for(const struct party *party, int seconds);
void party_play_out(const struct party *party, bool drawn);

/* The host's Standings. The text lasts until the next call. */
const char *party_standings(const struct party *party);

/* Has the host remove that entrant. */
void party_remove(const struct party *party, const char *name);

/* The whole of an export of the standings, or of the games. It lasts until the next call. */
const char *party_export(const struct party *party, bool of_games);

/* Checks a row such as "1|Ann #1234|4|...", without its tag and any mark. */
void assert_standing(const struct party *party, const char *place_and_name, const char *figures);

#endif
