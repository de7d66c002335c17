/*
 * The house: players, tables and what each connection may see and do. It works in passes:
 * house_begin(), then any of the calls that bring news, then house_commit(), which saves what
 * changed and only then tells anyone. It has no sockets and no clock of its own.
 */
#ifndef HOUSE_HOUSE_H
#define HOUSE_HOUSE_H

#include "noughts.pb-c.h"
#include "server/game/board.h"

struct house;
struct session; /* one connection, as the house sees it */
struct store;

struct moment {
	int64_t ticks; /* ms on a clock that never jumps */
	int64_t unix_time;
};

/* A rate limit: so many at once, then one more at a steady pace. All zeros is a full one. */
struct allowance {
	int64_t full_at; /* ticks */
};

/* The ms until one may be spent; 0 is now. */
int64_t allowance_wait(const struct allowance *allowance, int64_t ticks, int burst, int every);
void allowance_spend(struct allowance *allowance, int64_t ticks, int every);

/* The allowances that the connections from one address share. */
struct origin {
	struct allowance players, tables, guesses;
	bool trusted; /* exempt from them */
};

/* A move for the computer to find, away from the house. Plain data. */
struct thought {
	int64_t table, game;
	unsigned move;
	const struct board *board;
	enum skill skill;
	struct position position;
	struct rng rng;
	unsigned cell; /* the answer */
};

/* What the house needs from outside. None of these may call back into it. */
struct house_ports {
	void *context;
	/* Lends a message, well under LIMIT_REPLY bytes, to the `owner` given to house_enter(). */
	void (*tell)(void *owner, const ServerMessage *message);
	/* Asks for a copy of `thought`, answered, to come to house_answer() in a later pass. */
	void (*think)(void *context, const struct thought *thought);
	/* Fills `bytes` with randomness that is fit for keys. */
	void (*random)(void *context, void *bytes, size_t size);
};

/* Borrowed for the life of the house, and read only when invites are shown. */
struct house_settings {
	bool private_server; /* one user's own: nothing that needs other people */
	/* Each of these three is NULL when there is no such door. */
	const char *client_address; /* what follows `noughts` */
	const char *telnet_address; /* what follows `telnet` */
	const char *page_url;       /* ends in a slash */
	bool page_url_is_public;    /* given by the operator, not guessed */
};

struct house_census {
	uint64_t sessions, tables;
	uint64_t moves, games, commits, failed_commits, over_limit; /* since the start */
	bool stalled;                                               /* the store is failing */
};

/* Seats everyone as `store`, which it borrows, left them. NULL if that cannot be read. */
struct house *house_open(struct store *store, const struct house_ports *ports,
                         const struct house_settings *settings, struct moment now);

/* Frees the house and any sessions that remain. Saves nothing: there is never a need. */
void house_close(struct house *house);

void house_begin(struct house *house, struct moment now);

/* Ends the pass. Returns false if the store failed, in which case its changes are undone. */
bool house_commit(struct house *house);

/* The ms after which a pass is due even if nothing happens. */
int64_t house_patience(const struct house *house);

/* `origin` must outlive the session. The house owns the session, until house_leave(). */
struct session *house_enter(struct house *house, void *owner, struct origin *origin);

/* At any time but inside `tell`. The owner is told nothing more, and must forget the session. */
void house_leave(struct session *session);

/* Borrows `message`. At most one for each session in a pass; its reply comes with the commit. */
void house_receive(struct session *session, const ClientMessage *message);

void house_answer(struct house *house, const struct thought *thought);

/* Whether the session has become a player, with something to come back to. */
bool house_knows(const struct session *session);

/* A hint, for speed alone, that a request is about to come. Give many in a row. */
void house_expect(const struct session *session);

/* Erases the player with that public number, as of the commit. False if there is none. */
bool house_remove_player(struct house *house, uint64_t tag);

/*
 * Replaces the words that new names may not contain: one to a line, with "=" before a word that is
 * refused only when it stands alone, and "#" before a comment. False, changing nothing, if `lines`
 * is not UTF-8.
 */
bool house_forbid_words(struct house *house, const char *lines);

struct house_census house_census(const struct house *house);

#endif
