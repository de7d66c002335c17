/* Challenges. A player has one to answer at most, and has made one at most. None is stored. */
#ifndef PLAY_CHALLENGE_H
#define PLAY_CHALLENGE_H

#include "server/house/state/state.h"

/* The new challenge takes the place of any that the challenger had made. */
void challenge_make(struct house *house, struct player *challenger, struct player *challenged);

/* Ends the challenge to this player. The two notices are literals, or NULL. */
void challenge_end(struct house *house, struct player *challenged, const char *to_challenger,
                   const char *to_challenged);

/* Ends the challenge that the player has made, if any. */
void challenge_withdraw(struct house *house, struct player *challenger);

/* Ends the challenges both to and from the player. */
void challenge_end_all(struct house *house, struct player *player);

/* Ends the challenges that have lapsed, or whose players have been offline for too long. */
void challenge_run(struct house *house);

/* Returns when challenge_run() next has anything to do, or NEVER. */
int64_t challenge_due(const struct house *house);

#endif
