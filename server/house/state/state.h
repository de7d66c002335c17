/* The records that the house keeps in memory. */
#ifndef STATE_STATE_H
#define STATE_STATE_H

#include <sys/queue.h>
#include <uthash.h>

#include "common/base/memory.h"
#include "common/base/secret.h"
#include "common/base/ticks.h"
#include "common/wire/record.h"
#include "proto/limits.h"
#include "server/game/game.h"
#include "server/game/name.h"
#include "server/house/state/ports.h"
#include "server/house/state/public_id.h"
#include "server/store/store.h"

_Static_assert((int)NAME_SIZE == (int)STORE_NAME_SIZE, "a row holds any name");
_Static_assert((int)GAME_MOST_EVENTS == (int)STORE_MOST_EVENTS, "a row holds any game");
_Static_assert((int)LIMIT_PHRASES == (int)STORE_MOST_PHRASES, "a row holds all that may be said");
_Static_assert((int)FAULT_COUNT == (int)STORE_FAULT_KINDS, "a row counts each kind of fault");
_Static_assert(CODE_LENGTH + 1 == STORE_CODE_SIZE, "a row holds a code");

/*
 * Declares the members of a record that are put back if a commit fails. Together they are the
 * struct `name`, and each can also be used as a member of the record itself. While a pass is
 * changing them, `before` points to a copy of what they were: see undo.h.
 */
#define UNDOABLE(name, ...)                                                                        \
	union {                                                                                    \
		struct name {                                                                      \
			__VA_ARGS__                                                                \
		} undoable;                                                                        \
		struct {                                                                           \
			__VA_ARGS__                                                                \
		};                                                                                 \
	};                                                                                         \
	struct name *before

/* The values of these are stored: only add to their ends. */
enum phase { PHASE_INVITING, PHASE_CHOOSING, PHASE_PLAYING, PHASE_OVER };
enum asks { ASKS_NOTHING, ASKS_TO_RESTART, ASKS_TO_PLAY_AGAIN, ASKS_DECLINED, ASKS_LAPSED };
enum answer { ANSWER_HIDDEN, ANSWER_WANTED, ANSWER_SHOWN };
enum attempt_mark { MARKED_MISSED = 1, MARKED_HINTED = 2, MARKED_SHOWN = 4, MARKED_SOLVED = 8 };
enum opponent {
	OPPONENT_PERSON,
	OPPONENT_KEYBOARD,
	OPPONENT_COMPUTER /* + its skill */,
	OPPONENT_BOT = 100
};
enum key_state { KEY_UNBOUND, KEY_GOOD, KEY_ON_ITS_WAY, KEY_REPLACED, KEY_ERASED, KEY_SIGNED_OUT };

/* The house's lists of players, each in order of arrival. They are put right after each commit. */
enum player_list {
	PLAYERS_PRESENT, /* shown under "Who is here" */
	PLAYERS_SERVING, /* bots that take challenges, which are shown there apart */
	PLAYERS_WAITING, /* for a quick match */
	PLAYERS_CHALLENGED,
	PLAYER_LIST_COUNT
};

/* A player's wait for a quick match. */
struct wait {
	int64_t since;
	int16_t rating;
	uint8_t board;
	bool is_on;
};

/* A player is in memory while they have a session, a wait, a challenge or a table in memory. */
struct player {
	/* clang-format off */
	UNDOABLE(player_state,
		struct player_row row;
		struct session *sessions; /* The newest is first. */
		struct table *live_table; /* where they sit with another person, or NULL */
		int64_t offline_since;    /* when their last window closed */
		int64_t last_stranger;    /* their last opponent in a quick match */
		struct wait wait;
		struct player *challenger;   /* who has challenged them, or NULL */
		struct player *challenged;   /* whom they have challenged, or NULL */
		int64_t challenge_lapses_at; /* for the one from `challenger` */
		bool exists;
	);
	/* clang-format on */

	struct player *next_touched;
	bool touched;
	bool knows_slow_tables; /* `slow_tables` is up to date. Use player_slow_tables(). */
	struct slow_summary slow_tables;
	bool is_throwaway;       /* No one will ever bring their key back. */
	uint8_t lists;           /* those that they are on, as bits */
	unsigned seats_loaded;   /* how many tables in memory seated them, at the last pass */
	unsigned extra_sessions; /* how many sessions they had past the first, at the last pass */
	TAILQ_ENTRY(player) among[PLAYER_LIST_COUNT];
	UT_hash_handle hh;
};

/* The last thing that a player said. It outlasts a move that comes too soon for it to be read. */
struct phrase {
	int64_t shown_until;
	uint8_t number;
};

/* Whether a game is rated, and the ratings: those before it, or once it is over, those after. */
struct rating_stakes {
	enum { STAKES_NONE, STAKES_RATED, STAKES_CAPPED } kind;
	int16_t ratings[2], changes[2];
	bool provisional[2];
};

/* The first moves of a game, which are dealt at random for a bot. It is not stored. */
struct opening {
	uint32_t moves;
	uint64_t seed;
};

/* What the coach has made of one position at a table for exploring. */
struct exploration {
	int64_t game;
	uint8_t moves;
	struct outlook outlook;
};

struct table {
	/* clang-format off */
	UNDOABLE(table_state,
		struct table_row row;
		struct player *players[2]; /* NULL for the computer and for an empty seat */
		int64_t move_due;          /* when the clock, or the pause after a game, runs out */
		struct game game;
		uint8_t ending; /* Ending */
		bool wants_hint, names_alike, closed;
		struct opening opening;
		struct phrase phrases[2];
		struct rating_stakes stakes;
		struct prospect tried, first_played; /* in a second try; not stored */
		bool has_compared;
	);
	/* clang-format on */

	struct table *next_touched;
	bool touched, needs_push, listed;
	bool is_only_seen; /* All that this pass has changed is who has seen it. */
	struct question {
		uint64_t search; /* its number, or 0 if the computer has not been asked anything */
		int64_t game;
		uint8_t moves;
	} question;
	struct absence {
		int64_t since;
		bool long_enough; /* The opponent may claim the win. */
		bool just_ended;
	} absences[2];
	struct player *kept[2]; /* Its players as of the last pass stay in memory. */
	char token[TOKEN_SIZE]; /* for its route; "" until that is first wanted */
	LIST_HEAD(, session) watchers;
	TAILQ_ENTRY(table) listing;
	struct invite *invite;
	struct exploration *exploration; /* or NULL */
	UT_hash_handle hh;
};

/* A table, by its code. */
struct invite {
	char code[CODE_LENGTH];
	struct table *table;
	UT_hash_handle hh;
};

/* A screen that the player chose to open, and its arguments. The screen says which those are. */
struct bookmark {
	Screen screen;      /* It is SCREEN_UNSPECIFIED if none is open. */
	bool stays_open;    /* A setting that is picked on it does not close it. */
	int64_t table_game; /* The screen closes when the table leaves this game. */
	union {
		struct {
			int64_t game;  /* In a review, 0 is the game at the session's table. */
			uint32_t move; /* In a review, 0 is the mistake that decided the game. */
		} replay;              /* for SCREEN_REPLAY and SCREEN_REVIEW */
		int64_t rival;         /* for SCREEN_RIVAL */
		bool shows_link;       /* for SCREEN_KEY */
		bool promises_no_loss; /* for SCREEN_RESIGN, opened before the game counted */
		struct {
			int64_t cursor; /* A list in the store goes on from here. */
			uint32_t page;  /* from 0 */
			uint8_t board;
		} list; /* for any other screen */
	};
};

/* The text fields that an action can have, in the order in which they are asked. */
enum field {
	FIELD_CODE,
	FIELD_KEY,
	FIELD_NAME,
	FIELD_NAME_X,
	FIELD_NAME_O,
	FIELD_TITLE,
	FIELD_COUNT
};

/* An action that is waiting for some of its fields to be answered. */
struct form {
	/* clang-format off */
	UNDOABLE(form_state,
		Action__KindCase kind;
		uint64_t choice;         /* the action's level, board or tag, if it has one */
		int64_t keyholder;       /* the player whose key a link brought */
		char inviter[NAME_SIZE]; /* the friend or tournament whose code has been given */
		bool is_entering;        /* The code was a tournament's. */
		bool is_slow;            /* It was a slow table's. */
		Screen opened_from;
		char answers[FIELD_COUNT][NAME_SIZE]; /* tidied; "" while missing */
	);
	/* clang-format on */
};

enum reply { REPLY_NONE, REPLY_VIEW, REPLY_REFUSAL, REPLY_HELP, REPLY_PONG, REPLY_EXPORT };

/* Why a session is closed by what someone else has done. */
struct farewell {
	Cause cause;
	const char *text;
};

/* The house's lists of sessions, each in order of arrival. */
enum session_list {
	SESSIONS_BEHIND, /* onlookers who are owed a view, when there is time */
	SESSIONS_LIVE,   /* on screens that keep themselves up to date */
	SESSION_LIST_COUNT
};

/* A hash of what a live screen shows, which tells when that has changed. */
struct digest {
	uint32_t matter, detail; /* A change of detail alone is a minor one. */
};

static inline uint32_t
digest_mix(uint32_t digest, int64_t number)
{
	return digest * 65599 + (uint32_t)number;
}

enum key_news {
	KEY_KNOWN,
	KEY_CHANGED, /* The next view must give the key to the client. */
	KEY_FIRST    /* It must, and the player has never had one before. */
};

/* The rating change to show on Home, if the player left before seeing the result. */
struct rating_news {
	int16_t rating, change;
	bool is_against_computer;
};

/* The games that a bot accepts challenges to. */
struct service {
	bool is_on;
	uint8_t board, tie_rule;
};

/* One connection. Most are windows, through which a visitor or a player sees one screen. */
struct session {
	/* clang-format off */
	UNDOABLE(session_state,
		struct player *player; /* It is NULL for a visitor. */
		struct session *next_of_player;
		bool is_window; /* An export is not, nor is a connection that came only to look. */

		/* Its place. */
		struct table *table;   /* its player's, which it shows or has opened a screen from */
		struct bookmark open;  /* what it shows in place of that table, or of Home */
		struct bookmark below; /* where that was opened from */
		int64_t tournament;    /* the one that it last looked at, or 0 */
		bool was_called_away;  /* The current table is to come back in place of Home. */
		bool has_dismissed;    /* Its player has had enough of the announcement. */

		/* Its credential. */
		char key[KEY_LENGTH + 1]; /* its player's; or a visitor's device key, or "" */
		enum key_news key_news;
		bool was_dealt_key; /* Its key was made for it, and so is kept nowhere unless it saves it. */
		bool may_be_renewing; /* If its last request was a renewal, its next confirms it. */

		/* What it is told next. The strings are literals. */
		const char *notice, *alert;
		struct rating_news rating_news;
		struct farewell farewell; /* It has no cause unless the session is to be closed. */
	);
	/* clang-format on */

	struct session *next_touched;
	bool touched, needs_push;
	bool awaits_commit; /* The reply to its request stands only if the commit does. */
	bool greeted, shows_announcement;
	struct {
		uint64_t tab;
		bool is_device; /* It brought a key of its own making. */
		bool is_bot, saves_key, shares, refuses_challenges;
		struct service service;
		uint8_t sight; /* Sight */
	} client;              /* what its Hello said */
	bool guest;            /* On a private server, its own player is in another terminal. */
	bool dismissed;        /* It has been, or is about to be, told that it is closing. */
	uint8_t reply;         /* enum reply */
	uint8_t export_format; /* for REPLY_EXPORT, which goes on from `export_cursor` */
	bool exports_standings;
	int64_t export_cursor, export_tournament;
	uint32_t views;
	struct digest seen; /* in its last view */
	int64_t seen_at;    /* the ticks of that view */
	int64_t used_at;    /* the ticks of its last pick */
	struct house *house;
	void *owner; /* NULL once it has left */
	struct arrival from;
	struct table *watching;
	struct review_job *review_job; /* the review on its screen, or NULL */
	struct form *form;
	struct refusal *refusal;
	uint8_t lists; /* those that it is on, as bits */
	TAILQ_ENTRY(session) among[SESSION_LIST_COUNT];
	LIST_ENTRY(session) among_all;
	LIST_ENTRY(session) among_watchers;
	LIST_ENTRY(session) among_readers;
};

struct house {
	struct store *store;
	struct house_ports ports;
	const struct house_settings *settings;
	struct rng rng;
	struct house_census census;

	struct moment moment;
	struct counters_row counters; /* Its clock is the house's, and stops while saves fail. */
	struct counters_row saved_counters;
	int64_t opened_at;  /* This and the next eight are on that clock. */
	int64_t tables_due; /* the first deadline of a table in memory */
	int64_t stored_due; /* and of one that is not */
	int64_t sweep_due,
		erasing_due; /* for newcomers who never played, and deleted players' games */
	int64_t ageing_due;  /* for ratings that have gone unused */
	int64_t queue_due, tournaments_due;         /* for pairing */
	int64_t probe_due, lobby_due, locked_until; /* in ticks */

	struct player *players;
	struct table *tables;
	struct invite *invites;
	struct tournament *tournaments;
	struct review_job *review_jobs;
	TAILQ_HEAD(, review_job) unread_reviews; /* on no one's screen, the longest so first */
	unsigned unread_count;
	uint64_t last_search;
	LIST_HEAD(, session) sessions;
	TAILQ_HEAD(, session) lists[SESSION_LIST_COUNT];
	unsigned list_sizes[SESSION_LIST_COUNT];
	TAILQ_HEAD(, player) player_lists[PLAYER_LIST_COUNT];
	unsigned player_counts[PLAYER_LIST_COUNT];
	TAILQ_HEAD(, table) listed; /* the tables that can be watched, oldest first */
	unsigned listed_count;
	unsigned online, extra_sessions; /* The difference is how many people are here. */
	unsigned waiting[BOARD_COUNT];   /* for a quick match, as of the last commit */
	unsigned home_changes, leaderboard_changes, tournament_changes, ban_changes;
	char *forbidden_words;
	struct ban *bans;
	size_t ban_count;
	bool bans_are_stale; /* The store will have others once the pass stands. */
	struct {
		char text[LIMIT_ANNOUNCEMENT + 1];
		int64_t until; /* in ticks */
	} announcement;

	struct {
		struct player *players;
		struct table *tables;
		struct tournament *tournaments;
		struct session *sessions, **sessions_end;
		struct pending_notification *notifications; /* the newest first */
		unsigned changes;                           /* to players, tables and tournaments */
		unsigned moves, games, games_exported;
	} pass;
	struct undo_entry *undo; /* the newest */
	struct undo_block *undo_blocks;
	struct draft *draft;
	struct daily_puzzle {
		int64_t day;
		unsigned number; /* It is 0 until it is first wanted. */
		struct game game;
	} daily_puzzle;
};

static inline int64_t
house_now(const struct house *house)
{
	return house->counters.clock;
}

#endif
