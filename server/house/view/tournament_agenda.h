/* What happens next for one entrant, worked out from the schedule. */
#ifndef VIEW_TOURNAMENT_AGENDA_H
#define VIEW_TOURNAMENT_AGENDA_H

#include "server/house/state/tournament.h"
#include "server/house/view/draft.h"

/* All of it is borrowed, and lasts until the tournament or its tables next change. */
struct agenda {
	enum {
		AGENDA_NOTHING, /* They are an onlooker, or it is over. */
		AGENDA_START,
		AGENDA_OUT, /* Their entry says how. */
		AGENDA_PLAYING,
		AGENDA_MATCH,
		AGENDA_ABSENTEE, /* All that they have left is against someone who is absent. */
		AGENDA_ALL_PLAYED,
		AGENDA_PAIRING, /* This and the next two are for an arena. */
		AGENDA_PAUSED,
		AGENDA_TIME_UP,
	} kind;
	const struct entrant *own;
	const struct match *match;   /* their next, or NULL */
	const struct match *awaited; /* one that has to end before it, or NULL */
	const struct table *table;   /* that one's, or NULL */
};

/* `player` may be NULL. */
struct agenda agenda_find(const struct house *house, const struct tournament *tournament,
                          const struct player *player);

/* Whether a game is to come, unless someone leaves or an arena's time runs out first. */
bool agenda_has_game(const struct agenda *agenda);

/* Changes whenever what is said of it does. */
uint32_t agenda_digest(const struct agenda *agenda);

/* The first says it in one sentence, or returns NULL if there is nothing. The second notes the
 * rest. */
char *agenda_headline(struct draft *draft, const struct tournament *tournament,
                      const struct agenda *agenda);
void agenda_note(struct draft *draft, const struct tournament *tournament,
                 const struct agenda *agenda);

/* Notes the games that the entrant, who may be NULL, has missed. */
void agenda_note_missed(struct draft *draft, const struct tournament *tournament,
                        const struct entrant *own);

#endif
