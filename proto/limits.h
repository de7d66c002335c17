/* Every limit that a client can meet. docs/limits.md lists them for people. */
#ifndef PROTO_LIMITS_H
#define PROTO_LIMITS_H

enum { PROTOCOL_VERSION = 1, DEFAULT_PORT = 7373, DEFAULT_TLS_PORT = 7374 };

/* Where to ask for the games that wait. With "export", no server of any release takes a seat. */
#define ADDRESS_OF_STATUS "export&screen=waiting"

/* Under the page, and followed by a tournament's code. */
#define PATH_OF_PROJECTOR "tv/"

enum { SECOND = 1000, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE, DAY = 24 * HOUR }; /* in ms */

/* Sizes, in bytes. */
enum {
	LIMIT_REQUEST = 4096,          /* a client's frame, or the body of a POST */
	LIMIT_REPLY = 64 * 1024,       /* a server's frame */
	LIMIT_LINE = 512,              /* a typed line */
	LIMIT_ANNOUNCEMENT = 300,      /* and the server's name, and its message */
	LIMIT_ENDPOINT = 2000,         /* the URL of a subscription to notifications */
	LIMIT_TYPED_AHEAD = 64 * 1024, /* over ssh */
	LIMIT_HTTP_HEADERS = 8192,     /* the headers of one request */
	LIMIT_UNHEEDED = 32 * 1024,    /* input that never amounts to a line or a request */
	LIMIT_OUTPUT = 128 * 1024,     /* queued for a slow reader */
};

/* Connections. The first two are defaults, which options change. */
enum {
	LIMIT_CONNECTIONS = 20000,
	LIMIT_PER_ADDRESS = 2000, /* 200 browsers, which each load the page over six connections */
};

/* Rates: a burst, then one more in every so many ms. */
enum {
	LIMIT_MESSAGE_BURST = 200, /* for each connection */
	LIMIT_MESSAGE_EVERY = 20,
	/* The rest are for each address, which may be 200 people. */
	LIMIT_PLAYER_BURST = 1000, /* new players and new keys */
	LIMIT_PLAYER_EVERY = 10 * SECOND,
	LIMIT_TABLE_BURST = 2000, /* new tables */
	LIMIT_TABLE_EVERY = SECOND,
	LIMIT_GUESS_BURST = 600, /* wrong codes */
	LIMIT_GUESS_EVERY = 3 * SECOND,
	LIMIT_TOURNAMENT_BURST = 30, /* new tournaments */
	LIMIT_TOURNAMENT_EVERY = 30 * MINUTE,
};

/* Silence, in ms. */
enum {
	LIMIT_HELLO = 10 * SECOND,      /* to send Hello, or a whole HTTP request */
	LIMIT_FIRST_PICK = 60 * SECOND, /* on a crowded server; and for an ssh client to get in */
	LIMIT_UNANSWERED = 3 * SECOND,  /* after an ssh key that libssh cannot read */
	LIMIT_NAMELESS = 10 * MINUTE,  /* between picks on telnet or ssh, until they are a player */
	LIMIT_DEAD_LINK = 30 * SECOND, /* for TCP keep-alives to give up */
	LIMIT_QUIET = 10 * SECOND,     /* between heartbeats on the web door */
	LIMIT_LINGER = 2 * SECOND,     /* to read the last words on a closing connection */
	LIMIT_LOCKED = SECOND,         /* for another program to let go of the database */
	LIMIT_MISSED_PINGS = 3,
};

/* Play. */
enum {
	LIMIT_AWAY = 60 * SECOND, /* before the win may be claimed */
	LIMIT_QUICK_MOVE_SECONDS = 60,
	LIMIT_SERVED_MOVE_SECONDS = 60, /* against a bot that serves */
	LIMIT_PHRASES = 2,              /* for each player, from one move to the next */
	LIMIT_RATED_DAILY = 10,         /* between the same two players, in a UTC day */
	LIMIT_CHALLENGE = MINUTE,       /* to answer one */
	LIMIT_HOSTED = 3,               /* unfinished tournaments, for each player */
	LIMIT_TABLES = 30,              /* unfinished ones, for each player */
	LIMIT_FLEETING_TABLES = 16,     /* for each player's puzzles and explorations */
	LIMIT_WINDOWS = 8,         /* for each player, and as many exports and projectors again */
	LIMIT_BLINK = 20 * SECOND, /* for which a wait or a challenge outlasts a lost link */
	LIMIT_BANS = 1000,
	LIMIT_ARENA = 2000, /* entrants */
};

/* Games over days, in seconds for the clocks, and otherwise in ms of the server's running time. */
enum {
	SHORTEST_SLOW_CLOCK = DAY / SECOND,
	USUAL_SLOW_CLOCK = 3 * SHORTEST_SLOW_CLOCK,
	LIMIT_REMINDER = 4 * HOUR, /* is left for a move when its player is reminded */
	LIMIT_SLOW_INVITE = 14 * DAY,
	LIMIT_SLOW_CHALLENGE = 7 * DAY,
	LIMIT_SLOW_RESULT_DAYS = 30,
	LIMIT_NOTIFIED_DEVICES = 10, /* for each player; those that were used last */
};

/* Idleness, in ms of the server's running time. */
enum {
	LIMIT_IDLE_INVITE = DAY,    /* an unused invite, or a table of two friends */
	LIMIT_IDLE_PARTED = HOUR,   /* a quick match, or a table that one of the two has left */
	LIMIT_IDLE_ALONE = 7 * DAY, /* solo, or one keyboard */
	LIMIT_IDLE_FLEETING = DAY,  /* a puzzle, or a table for exploring */
	LIMIT_IDLE_TOURNAMENT = 7 * DAY, /* one that has not started */
	LIMIT_IDLE_NEWCOMER = 14 * DAY,  /* a player who has never finished a game */
};

#endif
