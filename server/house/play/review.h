/* The coach's reviews of finished games. Sessions that show the same game share one. */
#ifndef PLAY_REVIEW_H
#define PLAY_REVIEW_H

#include "server/house/state/state.h"

/*
 * The session now shows the review of game `id`, or with 0, none. It gets a view when that is done.
 * Returns false if no such review has been begun.
 */
bool review_follow(struct session *session, int64_t id);

/* Begins the review of a game that is over, and has the session follow it. */
void review_begin(struct session *session, int64_t id, const struct game *game);

/* Returns NULL until the review is done. The house keeps it while a session follows it. */
const struct review *review_find(const struct house *house, int64_t id);

void review_take_answer(struct house *house, const struct search_job *search);
void review_forget_all(struct house *house);

#endif
