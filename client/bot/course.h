/* One player's way from game to game: what to do about each view that the server sends. */
#ifndef BOT_COURSE_H
#define BOT_COURSE_H

#include "client/bot/bout.h"

/* Set `match` and the first three of `bout`, and leave the rest as zeros. */
struct course {
	struct match *match;
	struct bout bout;
	/* It arrives by leaving whatever an earlier run left. */
	enum { COURSE_ARRIVING, COURSE_SEEKING, COURSE_PLAYING, COURSE_LEAVING, COURSE_DONE } stage;
	struct fixture fixture; /* that it has taken on, and not finished */
	bool has_announced;
	bool has_enrolled;   /* It has opened an invite, and so should have a name. */
	bool has_played;     /* at this table, whose rules are then as someone wants them */
	uint32_t bot_ms;     /* the host's, as the user was last told it */
	int64_t gives_up_at; /* when a bot that serves leaves an idle table, or 0 */
	const char *problem; /* a literal, to fail with once it has left */
	Action move;
	Place place;
	Opening opening;
};

/*
 * Returns what to send, which lasts as long as the view, or NULL if there is nothing to do but
 * wait. `was_refused` if the view came with the refusal of the last thing sent.
 */
const Action *course_next(struct course *course, const View *view, bool was_refused);

/* Only counts the game that was on, if the view shows that it is over. */
void course_settle(struct course *course, const View *view);

/* Returns the move that the bout has decided on. It lasts until the next call here. */
const Action *course_move(struct course *course);

/* Ends the course, and takes one from `match->jobs_left`. */
void course_finish(struct course *course);

#endif
