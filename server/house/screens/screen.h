/* Which screen a session is on, what it says and what it offers. */
#ifndef SCREENS_SCREEN_H
#define SCREENS_SCREEN_H

#include "server/house/view/draft.h"

struct screen {
	const char *title, *help;
	Screen parent;       /* where Back leads; SCREEN_UNSPECIFIED is Home, or the table */
	Screen other_parent; /* or here, if that is where it was opened from */
	enum { OPEN_IN_LOBBY, OPEN_AT_TABLE, OPEN_ANYWHERE } place; /* where it may be open */
	const char *name; /* what a route calls it, or NULL if no route opens it by name */
	/* Whether the screen, once opened, may stay so. NULL is yes. */
	bool (*applies)(const struct session *session);
	void (*describe)(struct draft *draft, const struct session *session); /* may be NULL */
	void (*offer)(struct draft *draft, const struct session *session); /* NULL is only Back */
	/* For a screen that keeps itself up to date; otherwise NULL. */
	struct digest (*digest)(const struct session *session);
	bool only_looks;       /* A session that came only to look does not become a window here. */
	bool asks;             /* It is a question, so it shows no offers but its own. */
	bool is_picked;        /* A route opens it only if its parent, or the table, offers it. */
	bool needs_others;     /* A private server does not have it. */
	bool is_of_tournament; /* It shows the tournament in view, which its route names. */
};

/* Each is in the file of its subject. */
extern const struct screen screen_home, screen_level, screen_form, screen_invite, screen_queue,
	screen_here, screen_challenge, screen_slow_challenge, screen_my_games, screen_waiting;
extern const struct screen screen_who_starts, screen_rules, screen_game, screen_resign, screen_say,
	screen_result, screen_score, screen_tables, screen_watch;
extern const struct screen screen_record, screen_rivals, screen_rival, screen_leaderboard,
	screen_history, screen_replay, screen_review, screen_explore, screen_puzzle, screen_share;
extern const struct screen screen_key, screen_renew_key, screen_delete, screen_sign_in,
	screen_sign_out, screen_devices;
extern const struct screen screen_tournaments, screen_host, screen_tournament_rules,
	screen_entrants, screen_tournament, screen_standings, screen_matches, screen_projector,
	screen_missed_games, screen_tournament_games;

Screen screen_of(const struct session *session);

bool screen_only_looks(const struct session *session);

/* Where Back leads from `screen`, which was opened from `below`. */
Screen screen_parent(Screen screen, Screen below);

bool screen_is_picked(Screen screen);

/* Returns the screen that a route calls `name`, or SCREEN_UNSPECIFIED. */
Screen screen_named(const char *name);

void screen_describe(struct draft *draft, const struct session *session);

/* The one place that decides what a session may do. */
void screen_offer(struct draft *draft, const struct session *session);

/* Returns the house's draft, cleared and then given only the session's offers. */
const struct draft *screen_list_offers(const struct session *session);

/*
 * These say whether the session's screen keeps itself up to date, what it shows now, and whether
 * that is due to be pushed.
 */
bool screen_is_live(const struct session *session);
struct digest screen_digest(const struct session *session);
bool screen_is_out_of_date(const struct session *session);

/* After the commit, has the coach work on the review that the session shows, and on no other. */
void screen_settle_review(struct session *session);

Help *screen_help(struct draft *draft, const struct session *session);

#endif
