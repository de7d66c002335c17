/* Tables, boards and rules in the protocol's terms, and back. */
#ifndef VIEW_ENCODE_H
#define VIEW_ENCODE_H

#include "server/house/view/draft.h"

/* Adds a table with no score, board or turn as yet to the view. `viewer` is a player's id, or 0. */
Table *encode_seats(struct draft *draft, int64_t viewer, Mode mode, const struct seat_row seats[2],
                    const struct rules_row *rules, bool with_tags);

/* Adds a live table to the view, all but its board. */
Table *encode_table(struct draft *draft, const struct session *viewer, const struct table *table);

/* Adds the game's board to the view's table. */
Board *encode_board(struct draft *draft, const struct game *game);

/* Adds the game's moves to the view's table. */
void encode_moves(struct draft *draft, const struct game *game);

Picture *encode_picture(struct draft *draft, const struct game *game);

Rules *encode_rules(struct draft *draft, const struct rules_row *rules);
TournamentRules *encode_tournament_rules(struct draft *draft, const struct tournament_row *row);

/* These trust their input, so give them only rules that were on offer. */
struct rules_row decode_rules(const Rules *rules);
void decode_tournament_rules(const TournamentRules *rules, struct tournament_row *row);

/* "Alice", "Alice #4821" or "Robby #1370 [bot]". */
char *encode_name(struct draft *draft, const struct seat_row *seat, bool with_tag);

static inline Mark
encode_mark(enum side side)
{
	return side == SIDE_X ? MARK_X : side == SIDE_O ? MARK_O : MARK_NONE;
}

static inline enum side
decode_side(Mark mark)
{
	return mark == MARK_X ? SIDE_X : mark == MARK_O ? SIDE_O : SIDE_NONE;
}

static inline Level
encode_level(enum skill skill)
{
	return (Level)(LEVEL_EASY + (int)skill);
}

static inline enum skill
decode_skill(Level level)
{
	return level == LEVEL_UNSPECIFIED ? SKILL_EASY : (enum skill)(level - LEVEL_EASY);
}

/* Returns 0 for the computer, a deleted player, and the names on one keyboard. */
uint64_t encode_tag(const struct seat_row *seat, Mode mode);

#define NAMELESS "Guest"

#endif
