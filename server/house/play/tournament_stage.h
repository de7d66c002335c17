/* A tournament's life: opening it, starting it, going back, and stopping it. */
#ifndef PLAY_TOURNAMENT_STAGE_H
#define PLAY_TOURNAMENT_STAGE_H

#include "server/house/state/tournament.h"

/* Opens one with the usual settings. The house owns it. */
struct tournament *tournament_open(struct house *house, const struct player *host,
                                   enum system system);

/* Opens one like a tournament that is over, and takes that one's projectors to it. */
struct tournament *tournament_run_again(struct house *house, const struct tournament *last,
                                        const struct player *host);

/* Starts a tournament that has at least two entrants. */
void tournament_start(struct house *house, struct tournament *tournament);

/* A running tournament can go back to gathering until a game has been finished. Forfeits are
 * undone. */
bool tournament_can_reopen(const struct tournament *tournament);
void tournament_reopen(struct house *house, struct tournament *tournament);

/* Ends a tournament early, or calls it off. Its games in play become void. */
void tournament_stop(struct house *house, struct tournament *tournament, enum stopper stopper);

/* Calls off those that the player has yet to start. */
void tournament_lose_host(struct house *house, const struct player *host);

/* How many unfinished tournaments the player, who may be NULL, hosts. */
unsigned tournament_count_hosted(const struct house *house, const struct player *host);

/*
 * Tells a player who has come back, once, if their last tournament was called off or went on
 * without them. Returns whether it did.
 */
bool tournament_tell_what_was_missed(struct house *house, struct player *player);

#endif
