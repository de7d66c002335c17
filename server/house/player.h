/* Players: making, finding and deleting them, and their keys. */
#ifndef HOUSE_PLAYER_H
#define HOUSE_PLAYER_H

#include "server/house/form.h"

/* The house owns the player, and frees it after the pass unless it is connected or seated. */
struct player *player_find(struct house *house, int64_t id);
void player_free(struct house *house, struct player *player);

/* Makes the session a player if it is not one, and gives it `name` unless that is "". */
void player_enrol(struct session *session, const char *name);

/* Makes the session the player whose key its Hello brought, or refuses. */
void player_return(struct session *session, const char *typed_key, const char *typed_code);

/* Tidies `typed` (untrusted) into `key` if this session may become its player; or refuses. */
bool player_check_key(struct session *session, const char *typed, char *key);

/* A private server runs too little for guests and scripts to expire, so they go as they leave. */
void player_erase_throwaways(struct house *house);

/* Deletes some newcomers whose time is up. Returns whether there may be more. */
bool player_sweep(struct house *house);

void player_sign_in(struct session *session, const Action *action, const struct form *form);
void player_rename(struct session *session, const Action *action, const struct form *form);
void player_renew_key(struct session *session, const Action *action, const struct form *form);
void player_delete_self(struct session *session, const Action *action, const struct form *form);

#endif
