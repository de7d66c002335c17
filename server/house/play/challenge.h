/* Challenges. One stands while the challenger waits on its screen, and is never stored. */
#ifndef PLAY_CHALLENGE_H
#define PLAY_CHALLENGE_H

#include "server/house/state/state.h"

void challenge_make(struct session *challenger, struct session *challenged);

/* The session at the other end of a challenge that stands, or NULL. */
struct session *challenge_from(const struct session *challenged);
struct session *challenge_to(const struct session *challenger);

/* Ends the challenge to this session. The challenger, if still waiting, gets `notice`, a literal.
 */
void challenge_end(struct session *challenged, const char *notice);

/* Ends those that have lapsed or lost one of their ends, and tells the other. */
void challenge_run(struct house *house);

/* When the next one lapses, or NEVER. */
int64_t challenge_due(const struct house *house);

#endif
