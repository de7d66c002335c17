/* Challenges. A player has one to answer at most, and has made one at most. None is stored. */
#ifndef PLAY_CHALLENGE_H
#define PLAY_CHALLENGE_H

#include "server/house/state/state.h"

/* It takes the place of any that the challenger had made. */
void challenge_make(struct house *house, struct player *challenger, struct player *challenged);

/* Ends the challenge to this player. The two notices are literals, or NULL. */
void challenge_end(struct house *house, struct player *challenged, const char *to_challenger,
                   const char *to_challenged);

/* Ends the one that the player has made, if any. */
void challenge_withdraw(struct house *house, struct player *challenger);

/* Ends both of a player's, as when they have gone. */
void challenge_end_all(struct house *house, struct player *player);

/* Ends those that have lapsed, or of which one end has been offline for too long. */
void challenge_run(struct house *house);

/* When that next has anything to do, or NEVER. */
int64_t challenge_due(const struct house *house);

#endif
