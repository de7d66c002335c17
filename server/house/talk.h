/* What players ask of each other: a restart, another game, and the things they can say. */
#ifndef HOUSE_TALK_H
#define HOUSE_TALK_H

#include "server/house/form.h"

/* A phrase's number is part of the protocol: only add to the end. */
enum { PHRASE_GOOD_GAME, PHRASE_WELL_PLAYED, PHRASE_COUNT = 7 };
extern const char *const talk_phrases[PHRASE_COUNT];

void talk_restart(struct session *session, const Action *action, const struct form *form);
void talk_decline_restart(struct session *session, const Action *action, const struct form *form);
void talk_play_again(struct session *session, const Action *action, const struct form *form);
void talk_say(struct session *session, const Action *action, const struct form *form);

#endif
