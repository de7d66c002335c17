/* Notes about the people at a table. They need the view's table first. */
#ifndef VIEW_TABLE_NOTES_H
#define VIEW_TABLE_NOTES_H

#include "server/house/view/draft.h"

/* A phrase's number is part of the protocol: only add to the end. */
enum { PHRASE_GOOD_GAME, PHRASE_WELL_PLAYED, PHRASE_COUNT = 7 };
extern const char *const table_phrases[PHRASE_COUNT];

/* Who is away, has left or is back, what has been said and asked, and the days left. */
void table_note_people(struct draft *draft, const struct session *viewer,
                       const struct table *table);

/* Says what a table that waits for this player wants of them. The view need not have a table. */
char *table_say_what_waits(struct draft *draft, const struct house *house,
                           const struct table *table, const struct player *player);

/* The ratings at stake, or what became of them; or why there are none. */
void table_note_ratings(struct draft *draft, const struct session *viewer,
                        const struct table *table);

/* Notes the viewer's own rating and its change. The view need not have a table. */
void table_note_own_rating(struct draft *draft, struct rating_news news);

#endif
