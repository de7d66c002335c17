/*
 * The database. Writes collect in one transaction until store_commit(). If anything fails
 * meanwhile, later writes are skipped and the commit fails, so callers check only the commit.
 * Reads see uncommitted writes, and find nothing when they fail. No call waits on a lock.
 */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "proto/limits.h"
#include "server/game/tournament/schedule.h"

enum {
	STORE_NAME_SIZE = 129,
	STORE_CODE_SIZE = 7,
	STORE_MOST_EVENTS = 81,
	STORE_MOST_PHRASES = 2,
	STORE_RANGE_SIZE = 64,
	STORE_REASON_SIZE = 201,
	STORE_PROBLEM_SIZE = 512,
	STORE_ENDPOINT_SIZE = LIMIT_ENDPOINT + 1,
	STORE_PUSH_KEY_SIZE = 512,
};

struct store;

/* Ids are never used twice, and `clock` is the running time, in ms, summed over all runs. */
struct counters_row {
	int64_t last_player, last_game, clock;
	uint32_t database;  /* random, and never changed */
	uint8_t secret[16]; /* likewise */
};

struct player_row {
	int64_t id;
	int64_t expires_at;    /* on the counters' clock; 0 is never */
	int64_t current_table; /* the last of their own that they opened and have not left, or 0 */
	int64_t tournament;    /* the last that they entered, or 0... */
	uint16_t entrant;      /* ...and their number in it */
	bool bot, hidden, refuses_challenges;
	bool has_played_slowly;     /* They have moved in a game over days, or proposed one. */
	char name[STORE_NAME_SIZE]; /* "" until asked */
};

struct hash {
	uint8_t bytes[32];
};

struct credential_row {
	struct hash hash;
	int64_t player;   /* 0 once it has ended */
	int64_t bound_at; /* Unix time, or 0 if it is not known */
	uint8_t state;
	bool is_ssh;
	bool is_let_go;  /* Its device has signed out, so it is good only if someone copied it. */
	int64_t used_at; /* Unix time, or 0 if it is not known */
	char device[32]; /* such as "Safari on iPhone", or "" if that is not known */
	char door[16];   /* that it was bound at */
};

struct subscription_row {
	char endpoint[STORE_ENDPOINT_SIZE];
	char p256dh[96], auth[32]; /* in base64url */
};

struct ban_row {
	int64_t player; /* or 0, and then there are addresses */
	int64_t until;  /* Unix time; 0 is for good */
	char addresses[STORE_RANGE_SIZE];
	char reason[STORE_REASON_SIZE];
};

/* In every pair, X comes first. Small numbers are the house's enums. */
struct rules_row {
	uint32_t clock_seconds;
	uint8_t board, tie_rule, skill, computer, watchable;
	uint8_t padding[3]; /* It has a name so that it is always zero, since rows are compared
	                       whole. */
};

struct seat_row {
	int64_t player; /* 0 for the computer, or an empty seat */
	uint32_t wins;
	bool bot, left;
	uint8_t asks; /* what they have asked of the other player, or what became of that */
	uint8_t said[STORE_MOST_PHRASES]; /* Each is a phrase's number plus 1, or 0. */
	/* These four are only for a slow table. */
	bool has_news;    /* Something has happened there that they have not seen. */
	bool is_unaware;  /* They have not opened it since it became slow. */
	bool is_set_back; /* It was restored from a backup, and they have not moved since. */
	bool is_awaited;  /* It waits for their move, or their answer. */
	bool is_put_away; /* It is not listed among their games: it is fleeting, or slow and done
	                     with. */
	char name[STORE_NAME_SIZE];
};

struct table_puzzle {
	uint16_t number;
	uint8_t deal, verdict, answer;
	uint8_t padding; /* as in the rules */
};

struct table_row {
	int64_t id, game;
	int64_t active_at; /* This and the next two are on the counters' clock. */
	int64_t deadline;  /* at a slow table: for the move, or else for the table itself */
	int64_t due;       /* when it must next be looked at, even if no one opens it */
	uint32_t draws, both_lost;
	int64_t tournament; /* or 0 */
	uint16_t match;     /* in its schedule */
	uint8_t forfeits;   /* the sides that gave up its point before the game counted, as bits */
	uint8_t mode, phase, lead;
	int16_t strength; /* Rival's rating in this game, or 0 */
	struct table_puzzle puzzle;
	uint8_t given_moves; /* how many had been made in the position that its game began from */
	uint8_t old_move;    /* in a second try, the square that was first played there; or 0 */
	uint8_t hint;        /* the square that is suggested, or in a puzzle a small board; or 0 */
	bool helped, rated;
	bool is_served;   /* It has the rules of a bot that serves, which no one may change. */
	bool is_restored; /* It is slow, and its players have yet to be notified of a restore. */
	bool is_slow, is_reminded; /* The second is about the move that it waits for. */
	struct rules_row rules;
	char code[STORE_CODE_SIZE];
	struct seat_row seats[2];
};

/* A player's slow tables, but for those that are put away. */
struct slow_summary {
	uint32_t count, awaited;
	int64_t first_deadline;
};

struct result_row {
	int64_t ended_at; /* Unix time */
	uint8_t result, ending;
	bool helped, rated;
	int16_t ratings[2], changes[2]; /* after it; 0 if it was not rated, or they were not kept */
};

struct game_row {
	int64_t id;
	uint16_t match; /* in its tournament's schedule */
	uint8_t mode, starter;
	struct rules_row rules;
	struct seat_row seats[2]; /* a deleted player has no id and no name */
	struct result_row result; /* all 0 while there is none */
	uint8_t event_count;
	uint8_t events[STORE_MOST_EVENTS];
};

/* Results against one kind of opponent on one board, or against one rival. */
struct tally_row {
	uint8_t board, opponent;
	uint32_t wins, draws, losses, helped;
};

struct rival_row {
	struct seat_row rival;
	struct tally_row tally;
	int64_t latest; /* a game that they played at their last table */
};

struct rating_row {
	double rating, deviation, volatility;
	int64_t rated_at,
		sure_until; /* Unix time: with no more games, it is provisional from the second */
	uint32_t games;
	bool provisional;
};

struct computer_rating_row {
	int rating, step, direction;
};

struct puzzle_record_row {
	int64_t last_day; /* the last whose own puzzle was solved */
	uint32_t days_running, solved, solved_unaided;
	uint16_t dealt;
	uint8_t length;
	int8_t run;
};

struct leader_row {
	struct seat_row leader;
	struct rating_row rating;
};

struct tournament_row {
	int64_t id, host;
	int64_t previous; /* the one that it runs again, or 0 */
	int64_t due;     /* on the counters' clock: when it expires unstarted, or an arena closes */
	uint16_t field;  /* how many are in its standings */
	uint16_t bot_ms; /* what the host allows a program for a move, or 0 */
	uint8_t system, stage, stopped_by, admits, games, minutes;
	bool rated, listed, closed;
	bool has_old_ranking; /* See `struct ranking`. */
	struct rules_row rules;
	char code[STORE_CODE_SIZE];
	char name[STORE_NAME_SIZE];
};

enum { STORE_FAULT_KINDS = 4 };

struct entrant_row {
	struct seat_row who; /* a deleted player has no id and no name */
	struct score score;
	int16_t starts_ahead; /* in an arena: the games that they have started, less the others */
	uint16_t last_opponent;
	uint16_t faults[STORE_FAULT_KINDS]; /* the games that a bot has lost by each kind */
	uint8_t draws_running;              /* in an arena, against that opponent */
	uint8_t state, attendance;
	bool absent, paused;
};

/*
 * Opens the database at `path`, creating or migrating it, and keeps other servers off it.
 * On failure returns NULL, and `problem` says what is wrong and what to do.
 */
struct store *store_open(const char *path, bool sync_every_commit,
                         char problem[STORE_PROBLEM_SIZE]);
void store_close(struct store *store);

/*
 * Takes the lock that store_open() takes, on a `path` that is no link. Returns a descriptor that
 * holds it until it is closed; or -1, with an errno of EWOULDBLOCK if a server has it.
 */
int store_lock(const char *path);

/* In full, with links resolved; "" in memory. It lasts as long as the store. */
const char *store_path(const struct store *store);

/* Takes the write lock ahead of any write, until the commit. False if another program has it. */
bool store_begin(struct store *store);

/* Whether anything has been written, or has failed, since the last commit. */
bool store_is_pending(const struct store *store);
bool store_has_failed(const struct store *store);

/*
 * Has this commit's pages copied from the log at once. A long job whose rows lie far apart would
 * otherwise leave a thousand for some later commit, and everyone would wait for them.
 */
void store_checkpoint_at_commit(struct store *store);

/* Makes the writes durable. On failure none of them happened, and store_failure() says why. */
bool store_commit(struct store *store);
const char *store_failure(const struct store *store);

bool store_read_counters(struct store *store, struct counters_row *counters);
void store_put_counters(struct store *store, const struct counters_row *counters);

bool store_read_player(struct store *store, int64_t id, struct player_row *player);
/* In order of id, from after `after`. */
size_t store_list_players(struct store *store, int64_t after, struct player_row *rows, size_t most);
size_t store_list_expired_players(struct store *store, int64_t now, int64_t *ids, size_t most);
void store_put_player(struct store *store, const struct player_row *player);
/* The rules that they last used against the computer on `rules->board`. False if there are none. */
bool store_read_habit(struct store *store, int64_t player, struct rules_row *rules);
void store_put_habit(struct store *store, int64_t player, const struct rules_row *rules);

/* Erases the player and their record. Their games are left to store_sweep_erased(). */
void store_delete_player(struct store *store, int64_t id);
/* Of some of a deleted player's games, deletes those that no one else has. False if none are left.
 */
bool store_sweep_erased(struct store *store);

/* Whether the player refuses all of the challenger's challenges; with 0, anyone's by name. */
bool store_is_blocked(struct store *store, int64_t player, int64_t challenger);
void store_block(struct store *store, int64_t player, int64_t challenger);
void store_unblock(struct store *store, int64_t player, int64_t challenger); /* 0 is everyone. */

bool store_read_credential(struct store *store, struct hash hash,
                           struct credential_row *credential);
/* One that is there already keeps its door, and the time that it was bound. */
void store_put_credential(struct store *store, const struct credential_row *credential);
void store_delete_credential(struct store *store, struct hash hash);
/* Parts all of the player's keys from them, and leaves those in `state`. Ssh keys stay. */
void store_end_credentials(struct store *store, int64_t player, unsigned state);
void store_delete_ssh_credentials(struct store *store, int64_t player);
unsigned store_count_let_go(struct store *store, int64_t player);
void store_end_let_go(struct store *store, int64_t player, unsigned state);

/* Lists those that have not been let go, the newest first, after `skip` of them. */
size_t store_list_credentials(struct store *store, int64_t player, int64_t skip,
                              struct credential_row *rows, size_t most);

/* A credential has one subscription at most, which ends with it. */
bool store_is_subscribed(struct store *store, struct hash credential);
bool store_has_subscription(struct store *store, int64_t player);
void store_put_subscription(struct store *store, struct hash credential, int64_t player,
                            const struct subscription_row *subscription);
void store_unsubscribe(struct store *store, struct hash credential);
void store_delete_endpoint(struct store *store, const char *endpoint);

/* Those of the devices that were used last come first. */
size_t store_list_subscriptions(struct store *store, int64_t player, struct subscription_row *rows,
                                size_t most);

/* Reads "" if there is none yet. */
bool store_read_push_key(struct store *store, char key[STORE_PUSH_KEY_SIZE]);
void store_put_push_key(struct store *store, const char *key);

/*
 * The challenges that a player was notified of and has not seen. A challenger of 0 is anyone.
 * With `is_slow`, a live one is not looked for.
 */
bool store_has_unseen_challenge(struct store *store, int64_t player, int64_t challenger,
                                bool is_slow);
void store_add_unseen_challenge(struct store *store, int64_t player, int64_t challenger,
                                bool is_slow);
void store_delete_unseen_challenge(struct store *store, int64_t player, int64_t challenger);

/* Those that have not run out by `unix_time`. */
size_t store_list_bans(struct store *store, int64_t unix_time, struct ban_row *rows, size_t most);
void store_put_ban(struct store *store, const struct ban_row *ban);
void store_delete_ban(struct store *store, const struct ban_row *ban);
void store_delete_old_bans(struct store *store, int64_t unix_time);

bool store_read_table(struct store *store, int64_t id, struct table_row *table);
/*
 * The tables at which the player has a seat, and has not put away: those that count as unfinished,
 * then challenges to them, and then the rest. In each the newest is first.
 */
size_t store_list_seats(struct store *store, int64_t player, int64_t *ids, size_t most);

/* A challenge, and a request to play again over days, count only for whoever sent them. */
unsigned store_count_unfinished_tables(struct store *store, int64_t player);
struct slow_summary store_sum_up_slow_tables(struct store *store, int64_t player);

/* Of the slow tables that wait for the player, other than `except`, the most pressing; or 0. */
int64_t store_find_awaiting_table(struct store *store, int64_t player, int64_t except);

/* Each of these gives the id of a table, or 0. The first is for a live clock or spectators.
 */
int64_t store_next_public_or_timed_table(struct store *store, int64_t after);
int64_t store_find_live_table(struct store *store, int64_t player);
int64_t store_find_challenge(struct store *store, int64_t sender, int64_t receiver);
int64_t store_find_code(struct store *store, const char *code);
/* Those that show the player's name, whether or not they have left or put them away. */
size_t store_list_tables_naming(struct store *store, int64_t player, int64_t *ids, size_t most);

/* The player's tables for puzzles and exploring, but for the `skipped` that were last in use. */
size_t store_list_fleeting_tables(struct store *store, int64_t player, unsigned skipped,
                                  int64_t *ids, size_t most);
size_t store_list_due_tables(struct store *store, int64_t now, int64_t *ids, size_t most);
/* The first `due` after `now`, or 0. */
int64_t store_next_due(struct store *store, int64_t now);
int64_t store_count_tables(struct store *store);
/* `stored` is the row as it was, so that less can be written; or NULL. */
void store_put_table(struct store *store, const struct table_row *table,
                     const struct table_row *stored);
void store_delete_table(struct store *store, int64_t id);

bool store_read_game(struct store *store, int64_t id, struct game_row *game);
/* Begins the table's game. Names are copied only where they are not the players' own. */
void store_add_game(struct store *store, const struct table_row *table, unsigned starter);
void store_add_event(struct store *store, int64_t game, unsigned number, unsigned event);
void store_add_result(struct store *store, const struct table_row *table,
                      const struct result_row *result);
void store_delete_game(struct store *store, int64_t id);

bool store_read_tournament(struct store *store, int64_t id, struct tournament_row *tournament);
/* Each of these gives the id of a tournament, or 0. */
int64_t store_next_unfinished_tournament(struct store *store, int64_t after);
int64_t store_find_tournament(struct store *store, const char *code);
size_t store_list_hosted(struct store *store, int64_t host, int64_t *ids,
                         size_t most); /* unfinished ones */
void store_put_tournament(struct store *store, const struct tournament_row *tournament);
/* Fills up to `most` rows, from the entrant of number `first` on. Returns how many. */
size_t store_list_entrants(struct store *store, int64_t tournament, size_t first,
                           struct entrant_row *rows, size_t most);
void store_put_entrant(struct store *store, int64_t tournament, unsigned number,
                       const struct entrant_row *entrant);
void store_delete_entrants(struct store *store, int64_t tournament);
void store_read_schedule(struct store *store, int64_t tournament, struct schedule *schedule);
void store_put_match(struct store *store, int64_t tournament, unsigned number,
                     const struct match *match);
void store_delete_matches(struct store *store, int64_t tournament);

/* Each reads all zeros if there is none. */
struct puzzle_record_row store_read_puzzle_record(struct store *store, int64_t player);
unsigned store_read_attempt(struct store *store, int64_t player, unsigned puzzle);
void store_put_puzzle_record(struct store *store, int64_t player,
                             const struct puzzle_record_row *record);

/* Adds to the marks of the player's attempt, which is made if need be. */
void store_mark_attempt(struct store *store, int64_t player, unsigned puzzle, unsigned marks);

/* The numbers of the puzzles that the player has had, in order. */
size_t store_list_attempts(struct store *store, int64_t player, int64_t *puzzles, size_t most);

/* Adds `gain` to the player's record, and `game` to their list. */
void store_add_tally(struct store *store, int64_t player, int64_t game,
                     const struct tally_row *gain);
/* Adds a game to the score between the table's two people. `winner` and `rated_day` may be 0. */
void store_add_rivalry(struct store *store, const struct table_row *table, int64_t winner,
                       bool drawn, int64_t rated_day);
bool store_read_rival(struct store *store, int64_t player, int64_t rival, struct rival_row *row);
unsigned store_count_rated(struct store *store, int64_t player, int64_t rival, int64_t day);
bool store_read_rating(struct store *store, int64_t player, unsigned board,
                       struct rating_row *rating);
void store_put_rating(struct store *store, int64_t player, unsigned board,
                      const struct rating_row *rating);

bool store_read_computer_rating(struct store *store, int64_t player,
                                struct computer_rating_row *rating);
void store_put_computer_rating(struct store *store, int64_t player,
                               struct computer_rating_row rating);

/* Makes some of the ratings provisional whose time has come. Returns whether there may be more. */
bool store_age_ratings(struct store *store, int64_t unix_time);

/* How many are rated on the board, and the player's place among them, from 1; or 0. */
int64_t store_count_leaders(struct store *store, unsigned board);
int64_t store_find_place(struct store *store, unsigned board, int64_t player);

/* It is all zeros if they have played no such game. */
struct tally_row store_read_tally(struct store *store, int64_t player, uint8_t board,
                                  uint8_t opponent);

/*
 * Each fills up to `most` rows and returns how many, in time that history does not add to. Those
 * with a cursor begin below it, or with the newest if it is 0.
 */
size_t store_list_tallies(struct store *store, int64_t player, struct tally_row *rows, size_t most);
size_t store_list_rivals(struct store *store, int64_t player, int64_t cursor,
                         struct rival_row *rows, size_t most);
/* With no player, everyone's. */
size_t store_list_games(struct store *store, int64_t player, int64_t cursor, int64_t *ids,
                        size_t most);
size_t store_list_tournament_games(struct store *store, int64_t tournament, int64_t cursor,
                                   int64_t *ids, size_t most);
/* These leave out any that were called off. */
size_t store_list_all_tournaments(struct store *store, int64_t cursor, int64_t *ids, size_t most);
/* Those that are listed, and those that the player has hosted or entered. */
size_t store_list_tournaments(struct store *store, int64_t player, int64_t cursor, int64_t *ids,
                              size_t most);
size_t store_list_leaders(struct store *store, unsigned board, int64_t skip,
                          struct leader_row *rows, size_t most);

/* The cursor that begins `rows` rows earlier. */
int64_t store_rewind_rivals(struct store *store, int64_t player, int64_t cursor, unsigned rows);
int64_t store_rewind_games(struct store *store, int64_t player, int64_t cursor, unsigned rows);
int64_t store_rewind_tournament_games(struct store *store, int64_t tournament, int64_t cursor,
                                      unsigned rows);
int64_t store_rewind_tournaments(struct store *store, int64_t player, int64_t cursor,
                                 unsigned rows);

#endif
