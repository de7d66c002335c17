/* Notes about the people at a table. They need the view's table first. */
#ifndef VIEW_COMPANY_H
#define VIEW_COMPANY_H

#include "server/house/view/draft.h"

/* A phrase's number is part of the protocol: only add to the end. */
enum { PHRASE_GOOD_GAME, PHRASE_WELL_PLAYED, PHRASE_COUNT = 7 };
extern const char *const company_phrases[PHRASE_COUNT];

/* Who is away, has left or is back, and what has been said and asked. */
void company_note(struct draft *draft, const struct session *viewer, const struct table *table);

/* The ratings at stake, or what became of them; or why there are none. */
void company_note_stakes(struct draft *draft, const struct session *viewer,
                         const struct table *table);

/* This one needs no table. */
void company_note_own_rating(struct draft *draft, int rating, int change);

#endif
