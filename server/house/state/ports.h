/* The data that passes between the house and whoever runs it. */
#ifndef STATE_PORTS_H
#define STATE_PORTS_H

#include "common/base/buffer.h"
#include "common/base/network.h"
#include "noughts.pb-c.h"
#include "server/game/coach.h"
#include "server/game/puzzle.h"
#include "server/house/state/allowance.h"

struct moment {
	int64_t ticks; /* ms on a clock that never jumps */
	int64_t unix_time;
};

enum quota { QUOTA_PLAYERS, QUOTA_TABLES, QUOTA_CODES, QUOTA_TOURNAMENTS, QUOTA_COUNT };

/* The allowances that the connections from one address share. */
struct origin {
	struct allowance quotas[QUOTA_COUNT];
	bool trusted; /* The quotas do not apply. */
	bool reported[QUOTA_COUNT];
};

enum { FINGERPRINT_SIZE = 32 };

/* Where a connection comes from. What it points to must outlive the session. */
struct arrival {
	struct origin *origin;
	const char *door;        /* "browser", "ssh" and so on */
	struct in6_addr address; /* all zeros for a local socket */
	const char *page_url; /* where it found the page, or NULL for the address in the settings */
	const char *program, *system; /* such as "Safari" and "iPhone"; each is NULL unless known */
	const uint8_t *ssh_key; /* the SHA-256 of one that it has proved that it holds, or NULL */
	const uint8_t *ssh_certificate; /* that of the certificate that it came in, or NULL */
};

/* A command of the operator's. Its words are untrusted, and "" unless given. */
struct order {
	const char *command, *words[3];
	int64_t cursor; /* for a long list: 0, and then what the last report gave */
};

/* The answer to an order. All zeros is an empty one. */
struct report {
	struct buffer body;         /* JSON lines, or an export */
	struct buffer problem, log; /* each a clause, or empty */
	int64_t cursor;             /* to ask for more with, or 0 */
};

enum search_kind {
	SEARCH_MOVE,       /* by the player of that skill, in `cell` */
	SEARCH_SUGGESTION, /* by the coach, likewise */
	SEARCH_REVIEW,
	SEARCH_JUDGEMENT, /* of the last move in a puzzle */
	SEARCH_LINE,      /* that solves a puzzle */
	SEARCH_OUTLOOK
};

/* Something for the computer to work out. It points to nothing in the house. */
struct search_job {
	uint64_t number;     /* No two have the same, and none has 0. */
	int64_t table, game; /* A review has no table. */
	uintptr_t asker;     /* the same for all who should share one place in the queue */
	enum search_kind kind;
	enum skill skill;
	int strength;        /* for SKILL_RIVAL */
	unsigned moves_left; /* for a judgement */
	unsigned old_move; /* with a move: the number of a square to compare the last move with, or
	                      0 */
	struct rng rng;
	struct review review; /* For all but a review, only its game is set. */
	int64_t waited_ms;    /* Whoever runs the job sets how long it was queued. */
	union {
		struct {
			unsigned cell;
			struct prospect tried, first_played;
		};
		struct puzzle_judgement judgement;
		struct {
			uint8_t cells[PUZZLE_LONGEST_LINE];
			unsigned length;
		} line;
		struct outlook outlook;
	};
};

/* Whether it is too slow for the loop. */
bool search_job_is_slow(const struct search_job *search);

/* Whether it should give way to the moves of the same address. */
bool search_job_can_wait(const struct search_job *search);

/* Does one search of the job, on any thread. Returns whether the job is then finished. */
bool search_job_run(struct search_job *search, struct effort *effort);

/* Something to tell a player on their devices, whether or not they are connected. */
struct notification {
	int64_t player;
	const char *title, *text;
	const char *route;   /* to open when it is tapped */
	const char *subject; /* It replaces any earlier one that has the same. */
	uint32_t waiting;    /* how many games wait for the player */
	int64_t lifetime;    /* the ms after which it is no longer worth delivering */
};

/* What the house needs from outside. None of these may call back into it. */
struct house_ports {
	void *context;
	/* Lends a message, of LIMIT_REPLY bytes at most, to the `owner` given to house_enter(). */
	void (*tell)(void *owner, const ServerMessage *message);
	/* Reports the first time that a quota of `what` refuses anyone from that owner's origin. */
	void (*turned_away)(void *owner, const char *what);
	/* Asks for a copy of `search`, answered, to come to house_answer() in a later pass. */
	void (*search)(void *context, const struct search_job *search);
	/* No one is waiting for that unanswered search any more, so its answer must not come. */
	void (*drop_search)(void *context, uint64_t number);
	/* These two are called only if the settings have a push key. The first lends its argument.
	 */
	void (*notify)(void *context, const struct notification *notification);
	/* Returns why `subscription` (untrusted) cannot be used, to follow "Sorry: "; or NULL. */
	const char *(*check_subscription)(void *context, const Subscription *subscription);
	/* Fills `bytes` with randomness that is fit for keys. */
	void (*random)(void *context, void *bytes, size_t size);
};

/* The house borrows these settings for as long as it is open. */
struct house_settings {
	bool private_server;        /* It is one user's own, so nothing needs other people. */
	const char *name, *message; /* for Home, or NULL */
	/* Each of these four is NULL when there is no such door. */
	const char *client_address; /* what follows `noughts` */
	const char *telnet_address; /* what follows `telnet` */
	const char *ssh_address;    /* what follows `ssh -t` */
	const char *page_url;       /* ends in a slash */
	bool page_url_is_public;    /* The operator gave it, so it is no guess. */
	const char *push_key;       /* for Push.key, or NULL if no notifications are sent */
};

struct house_census {
	uint64_t sessions, tables, searches_out;
	uint64_t moves, games, commits, failed_commits,
		over_limit;                /* These count from the start. */
	uint64_t searches, search_wait_ms; /* So do these. */
	bool stalled;                      /* The store is failing. */
};

#endif
