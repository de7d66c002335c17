/*
 * What proves who a player is. Each of a player's devices may hold a key of its own.
 *
 * The rule: a session acts for a player only while the credential that it came with is bound to
 * that player, its device has not let go of it, and the player is not banned. A renewal ends every
 * credential but the new key, even those that the old key was used to make in the meantime.
 */
#ifndef STATE_CREDENTIAL_H
#define STATE_CREDENTIAL_H

#include "server/house/state/state.h"

/* Writes `length` random characters and a NUL. */
void credential_make_secret(const struct house *house, char *secret, size_t length);

/* Returns all zeros if the key has never been bound. */
struct credential_row credential_find(const struct house *house, const char *key);

/* Gives the session a new key, which its next view will tell. */
void credential_deal(struct session *session);

/* Binds the session's key, for good, to its player. */
void credential_bind(struct session *session);

/* These find and bind the session's ssh key, if it has one. An ssh key may be bound again. */
struct credential_row credential_find_ssh(const struct session *session);
void credential_bind_ssh(const struct session *session);

/*
 * Schema 2 bound a whole ssh certificate, which changes when it is renewed. This moves such a
 * binding to the key inside; or if that key is another player's, has the session go by the old one.
 */
void credential_take_over_certificate(struct session *session);

/* Returns what the store knows the session's key by. */
struct hash credential_hash(const struct session *session);

/* Whether it is the session's own key, or ssh key. */
bool credential_is_in_use(const struct session *session, const struct credential_row *row);

/* The session's device is about to forget its key, so all of its sessions become visitors. */
void credential_let_go(struct session *session);

/* Records that the session has come with that credential, which is good. */
void credential_note_use(const struct session *session, struct credential_row row);

/* Ends the keys that the player's devices were showing when they signed out, unless in use. */
void credential_end_let_go(struct house *house, const struct player *player);

/* Signs out the device that holds the credential. */
void credential_end(struct house *house, struct player *player, struct credential_row row);

/*
 * Ends the credentials of the player's other devices, and deals this one a new key. Its old key
 * lasts until that has arrived, unless it has an ssh key to come back with.
 */
void credential_renew(struct session *session);

/* Whether the session's key is one that a renewal dealt, and is not yet known to have arrived. */
bool credential_is_on_its_way(const struct session *session);

/* The key that a renewal dealt has arrived, so it is now the player's only one. */
void credential_confirm(const struct session *session, struct player *player, const char *key);

/* Why a device whose key has ended is signed out, and how to get back in, for "Sorry: ". */
const char *credential_explain(enum key_state state);

#endif
