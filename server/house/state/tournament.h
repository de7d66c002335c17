/* Tournaments and their entrants. All that are unfinished are in memory. */
#ifndef STATE_TOURNAMENT_H
#define STATE_TOURNAMENT_H

#include "server/game/tournament/standings.h"
#include "server/house/state/state.h"

/* The values of these three are stored, so only add to their ends. */
enum entry {
	ENTRY_IN,
	ENTRY_KNOCKED_OUT,
	ENTRY_WITHDRAWN,
	ENTRY_LEFT_EARLY,   /* before the start */
	ENTRY_REMOVED,      /* before they had any part in it */
	ENTRY_DISQUALIFIED, /* removed later, so that their row stays */
};
enum attendance {
	ATTENDANCE_NONE,
	ATTENDANCE_WAITED, /* They were there for a point that came without a move. */
	ATTENDANCE_MOVED,
};

enum stopper { STOPPED_BY_HOST, STOPPED_BY_OPERATOR, STOPPED_BY_LOSS_OF_HOST, STOPPED_BY_TIME };

struct entrant {
	UNDOABLE(entrant_state, struct entrant_row row;);

	int64_t free_since; /* in an arena; 0 while they cannot be paired */
	uint16_t number;
	uint16_t rank; /* where they are in the standings, while those are up to date */
};

struct tournament {
	/* clang-format off */
	UNDOABLE(tournament_state,
		struct tournament_row row;
		struct schedule schedule;
		uint16_t entrant_count;
		bool exists;
	);
	/* clang-format on */

	struct tournament *next_touched;
	struct entrant **entrants; /* by number. Any past the count are from an undone pass. */
	uint16_t entrants_made;
	struct standing *standings; /* NULL when they are out of date */
	uint32_t changes;
	int64_t directed_at, direction_due, used_at; /* on the house's clock */
	int64_t outage_ends; /* likewise; or 0, while enough of its players are online */
	UT_hash_handle hh;
};

/* Adds a blank tournament. The house owns it, and frees it some time after it has ended. */
struct tournament *tournament_add(struct house *house, int64_t id);
void tournament_free(struct house *house, struct tournament *tournament);

/* Looks only in memory. Most callers want load_tournament(). */
struct tournament *tournament_in_memory(const struct house *house, int64_t id);

/* Call before changing the tournament, or that entrant, whose row is returned. See undo.h. */
void tournament_edit(struct house *house, struct tournament *tournament);
struct entrant_row *tournament_edit_entrant(struct house *house, struct tournament *tournament,
                                            unsigned number);

/* Adds an entrant to the end, who is not yet in the standings. */
struct entrant *tournament_add_entrant(struct tournament *tournament);
void tournament_set_entry(struct house *house, struct tournament *tournament, unsigned number,
                          enum entry entry);

/* The first writes the rows that this pass has changed. The second follows the commit. */
void tournament_save(struct house *house, struct tournament *tournament);
void tournament_settle(struct house *house, struct tournament *tournament);

/* Has the tournament checked soon for games that could begin. */
void tournament_wake(struct house *house, struct tournament *tournament);

/* Returns NULL if the player, who may be NULL, has never entered the tournament. */
struct entrant *tournament_find_entrant(const struct tournament *tournament,
                                        const struct player *player);

/* Returns the tournament in which the player, who may be NULL, has games to come; or NULL. */
struct tournament *tournament_of(const struct house *house, const struct player *player);

/* Returns the unfinished tournament that runs the one of that id again, or NULL. */
struct tournament *tournament_next(const struct house *house, int64_t id);

/* Returns the table of this tournament at which that entrant sits, or NULL. */
struct table *tournament_table_of(const struct house *house, const struct tournament *tournament,
                                  unsigned number);

/* Returns `row.field` standings, best first. They last until the tournament is next changed. */
const struct standing *tournament_standings(struct tournament *tournament);

/* Likewise for one entrant, who may be NULL. Returns NULL unless they are in the standings. */
const struct standing *tournament_standing_of(struct tournament *tournament,
                                              const struct entrant *entrant);

static inline bool
tournament_is_over(const struct tournament *tournament)
{
	return tournament->row.stage > STAGE_RUNNING;
}

static inline bool
tournament_takes_entrants(const struct tournament *tournament)
{
	return tournament->row.stage == STAGE_GATHERING ||
	       (tournament->row.stage == STAGE_RUNNING && tournament->row.system == SYSTEM_ARENA);
}

static inline struct entrant_row *
tournament_entrant(const struct tournament *tournament, unsigned number)
{
	return &tournament->entrants[number]->row;
}

static inline bool
tournament_is_hosted_by(const struct tournament *tournament, const struct player *player)
{
	return player && player->row.id == tournament->row.host;
}

/* Whether they are in the standings. */
static inline bool
entrant_is_ranked(const struct entrant_row *entrant)
{
	return entrant->state != ENTRY_LEFT_EARLY && entrant->state != ENTRY_REMOVED;
}

static inline bool
entrant_is_removed(const struct entrant_row *entrant)
{
	return entrant->state == ENTRY_REMOVED || entrant->state == ENTRY_DISQUALIFIED;
}

#endif
