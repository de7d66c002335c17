/* Keeping out those whom the operator has banned. */
#ifndef PLAY_BANS_H
#define PLAY_BANS_H

#include "server/house/state/state.h"

struct ban {
	struct ban_row row;
	struct network network; /* A ban on a player has none. */
};

/* Reads the bans from the store. If that fails they stay as they were, and are tried again. */
void bans_load(struct house *house);

/* Drops the bans that have run out. */
void bans_forget_expired(struct house *house);

/* Whether the ban falls on that address, or on that player, who may be 0. */
bool bans_cover(const struct ban *ban, const struct in6_addr *address, int64_t player);

/* Whether the session may stay, as that player or as none. If not it is dismissed, and told why. */
bool bans_admit(struct session *session, int64_t player);

/* Whether that player is banned, and the ban has no end. */
bool bans_are_for_good(const struct house *house, int64_t player);

#endif
