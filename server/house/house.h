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

/* Opens the house that `store` holds, and borrows the store. Returns NULL if it cannot be read. */
struct house *house_open(struct store *store, const struct house_ports *ports,
                         const struct house_settings *settings, struct moment now);

/* Frees the house and any sessions that remain. Every pass has already saved its changes. */
void house_close(struct house *house);

/*
 * Begins a pass. Returns false if another program has locked the store, in which case call it again
 * shortly, and call nothing else before that.
 */
bool house_begin(struct house *house, struct moment now);

/* Ends the pass. Returns false if the store failed, in which case its changes are undone. */
bool house_commit(struct house *house);

/* Between passes, sends one onlooker the view that they are owed. Returns false if none is. */
bool house_catch_up(struct house *house);

/* Call this after the last pass, so that a restart gives no time back to any slow game. */
void house_save_clock(struct house *house);

/* Returns the ms after which a pass is due, even if no request comes. */
int64_t house_patience(const struct house *house);

/* Adds a session for a new connection. The house owns it until house_leave(). */
struct session *house_enter(struct house *house, void *owner, struct arrival arrival);

/* This may be called at any time but from `tell`. The owner must then forget the session. */
void house_leave(struct session *session);

/* Borrows `message`. Give a session one in a pass at most. Its reply comes with the commit. */
void house_receive(struct session *session, const ClientMessage *message);

void house_answer(struct house *house, const struct search_job *search);

/* Whether the session has become a player, with something to come back to. */
bool house_knows(const struct session *session);

/* Carries out an operator's order during a pass. It stands only if the commit does. */
void house_obey(struct house *house, const struct order *order, struct report *report);
void house_clear_report(struct report *report);

/* Replaces the words that new names may not contain. Takes `list`, from forbidden_read(). */
void house_forbid_words(struct house *house, char *list);

/* The name or the message in the settings has changed, so everyone on Home is to be shown it. */
void house_renew_home(struct house *house);

/* What the house knows of a key. */
struct key_report {
	bool failed;       /* The store cannot be read just now. */
	int64_t player;    /* the id of the key's player, or 0 if the key is not good */
	const char *ended; /* why it is no longer good, to follow "Sorry: "; or NULL */
};

/* Call this only between passes. `key` is untrusted. */
struct key_report house_look_up_key(struct house *house, const char *key);

/* A random number that tells this house's database from any other. */
uint32_t house_id(const struct house *house);

struct house_census house_census(const struct house *house);

#endif
