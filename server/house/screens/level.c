#include "server/house/screens/level.h"

#include "server/game/ultimate/ultimate.h"
#include "server/house/screens/form.h"
#include "server/house/screens/screen.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/view/encode.h"
#include "server/house/view/words.h"

enum { RUN = 3 };

enum slope { SLOPE_DOWN = -1, SLOPE_NONE, SLOPE_UP };

/* A draw ends a run, and so does a win that was helped. */
static enum slope
slope_of(enum result result, enum side computer, bool helped)
{
	if (result == RESULT_BOTH_LOST || result_winner(result) == computer)
		return SLOPE_DOWN;
	return result_winner(result) == SIDE_NONE || helped ? SLOPE_NONE : SLOPE_UP;
}

/* It is read from the player's record, so that a lost link does not end a run. */
static enum slope
slope_of_run(const struct session *session)
{
	const struct table *table = session->table;
	const struct rules_row *rules = &table->row.rules;
	struct store *store = session->house->store;
	int64_t ids[RUN - 1];
	struct game_row row;

	if (table->row.mode != MODE_SOLO || table->row.phase != PHASE_OVER ||
	    rules->skill == SKILL_RIVAL)
		return SLOPE_NONE;

	const enum slope slope = slope_of(table->game.result, rules->computer, table->row.helped);

	if (!slope || store_list_games(store, session->player->row.id, table->row.game, ids,
	                               RUN - 1) < RUN - 1)
		return SLOPE_NONE;
	for (size_t i = 0; i < RUN - 1; i++)
		if (!store_read_game(store, ids[i], &row) || row.mode != MODE_SOLO ||
		    row.rules.board != rules->board || row.rules.skill != rules->skill ||
		    slope_of(row.result.result, row.rules.computer, row.result.helped) != slope)
			return SLOPE_NONE;
	return slope;
}

/* SKILL_COUNT if there is none that way. */
static enum skill
next_level(const struct session *session, enum slope slope)
{
	const struct rules_row *rules = &session->table->row.rules;
	const enum skill last =
		slope == SLOPE_UP ? boards[rules->board]->top_skill : skill_ladder[0];
	const enum skill *rung = skill_ladder;

	if (!slope || rules->skill == last)
		return SKILL_COUNT;
	while (*rung != rules->skill)
		rung++;
	return rung[slope];
}

void
level_advice_describe(struct draft *draft, const struct session *session)
{
	const enum slope slope = slope_of_run(session);
	const enum skill next = next_level(session, slope);

	if (next != SKILL_COUNT)
		draft_note(draft, TONE_NEWS, "You have %s the last %d games. How about %s?",
		           slope == SLOPE_UP ? "won" : "lost", RUN, words_level(next));
}

void
level_advice_offer(struct draft *draft, const struct session *session)
{
	const enum skill next = next_level(session, slope_of_run(session));

	if (next == SKILL_COUNT)
		return;
	draft_offer(draft, "l", DRAFT_JOIN(draft, "Try ", words_level(next)),
	            ACTION__KIND_CHANGE_LEVEL);
	DRAFT_DETAILS(draft, change_level, PlayComputer, PLAY_COMPUTER__INIT)->level =
		encode_level(next);
}

static void
describe_level(struct draft *draft, const struct session *session)
{
	(void)session;
	draft_add_note(
		draft, TONE_PLAIN,
		"Master and Rival play only Ultimate. The others begin on the classic board.");
}

static void
offer_level(struct draft *draft, const struct session *session)
{
	static const char *const labels[SKILL_COUNT] = { "Easy", "Medium", "Hard", "Tricky",
		                                         "Master" };
	/* Hard has always been 3, and a 4 above it would mislead. */
	static const char *const hotkeys[SKILL_COUNT] = { "1", "2", "3", "t", "m" };
	static const char *const details[SKILL_COUNT] = { "plays at random", "can be outwitted",
		                                          "never loses", "sees most forks",
		                                          "Ultimate only" };

	for (const enum skill *skill = skill_ladder; *skill != SKILL_RIVAL; skill++) {
		form_offer(draft, session, hotkeys[*skill], labels[*skill],
		           ACTION__KIND_PLAY_COMPUTER, *skill);
		draft_last_offer(draft)->detail = lend(details[*skill]);
	}

	/* It begins at once, so that it asks for no name. */
	Offer *rival = draft_offer(draft, "r", "Rival", ACTION__KIND_PLAY_NOW);

	rival->detail = lend("it plays at your strength");
	rival->action->level = LEVEL_RIVAL;
	DRAFT_DETAILS(draft, play_now, PlayNow, PLAY_NOW__INIT)->board = lend(ultimate_board.name);
	draft_offer_back(draft);
}

const struct screen screen_level = {
	.title = "Pick a level",
	.help = "Easy plays at random. Medium wins when it can and blocks when it must, but can be "
		"outwitted. Tricky sees most forks. Hard never loses a classic game under the "
		"usual rules. Master is stronger still, on Ultimate. Rival follows "
		"your results there, so that you score about a half.",
	.name = "level",
	.describe = describe_level,
	.offer = offer_level,
};
