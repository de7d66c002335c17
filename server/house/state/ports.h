/* The data that passes between the house and whoever runs it. */
#ifndef STATE_PORTS_H
#define STATE_PORTS_H

#include "noughts.pb-c.h"
#include "server/game/core/board.h"
#include "server/house/state/allowance.h"

struct moment {
	int64_t ticks; /* ms on a clock that never jumps */
	int64_t unix_time;
};

enum quota { QUOTA_PLAYERS, QUOTA_TABLES, QUOTA_CODES, QUOTA_TOURNAMENTS, QUOTA_COUNT };

/* The allowances that the connections from one address share. */
struct origin {
	struct allowance quotas[QUOTA_COUNT];
	bool trusted; /* exempt from them */
	bool reported[QUOTA_COUNT];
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
	/* The first time that a quota of `what` refuses anyone from that owner's origin. */
	void (*turned_away)(void *owner, const char *what);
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

#endif
