/*
 * The house: players, tables and what each connection may see and do. It works in passes:
 * house_begin(), then any of the calls that bring news, then house_commit(), which saves what
 * changed and only then tells anyone. It has no sockets and no clock of its own.
 */
#ifndef HOUSE_HOUSE_H
#define HOUSE_HOUSE_H

#include "server/house/state/ports.h"

struct house;
struct session; /* one connection, as the house sees it */
struct store;

/* Carries on from `store`, which it borrows. NULL if that cannot be read. */
struct house *house_open(struct store *store, const struct house_ports *ports,
                         const struct house_settings *settings, struct moment now);

/* Frees the house and any sessions that remain. Saves nothing: there is never a need. */
void house_close(struct house *house);

/* False if another program has the store just now: begin again shortly, with nothing between. */
bool house_begin(struct house *house, struct moment now);

/* Ends the pass. Returns false if the store failed, in which case its changes are undone. */
bool house_commit(struct house *house);

/* Between passes: tells one spectator, or the like, what they have missed. False if none has. */
bool house_catch_up(struct house *house);

/* The ms after which a pass is due even if nothing happens. */
int64_t house_patience(const struct house *house);

/* The house owns the session, until house_leave(). */
struct session *house_enter(struct house *house, void *owner, struct arrival arrival);

/* At any time but inside `tell`. The owner is told nothing more, and must forget the session. */
void house_leave(struct session *session);

/* Borrows `message`. At most one for each session in a pass; its reply comes with the commit. */
void house_receive(struct session *session, const ClientMessage *message);

void house_answer(struct house *house, const struct search_job *search);

/* Whether the session has become a player, with something to come back to. */
bool house_knows(const struct session *session);

/* During a pass. What the report says has been done stands only if the commit does. */
void house_obey(struct house *house, const struct order *order, struct report *report);
void house_clear_report(struct report *report);

/* Replaces the words that new names may not contain. Takes `list`, from forbidden_read(). */
void house_forbid_words(struct house *house, char *list);

/* What the house knows of a key. */
struct key_report {
	bool failed;       /* it cannot tell just now */
	int64_t player;    /* the same for any two good keys of one player; 0 for any other key */
	const char *ended; /* why it is no longer good, to follow "Sorry: "; or NULL */
};

/* Only between passes. `key` is untrusted. */
struct key_report house_look_up_key(struct house *house, const char *key);

/* A random number that tells this house's database from any other. */
uint32_t house_id(const struct house *house);

struct house_census house_census(const struct house *house);

#endif
