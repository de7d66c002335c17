/* After a game: the result, and the score of the table. */
#include "server/house/screens/level.h"
#include "server/house/screens/my_games.h"
#include "server/house/screens/screen.h"
#include "server/house/screens/slow.h"
#include "server/house/screens/tournament_entrant.h"
#include "server/house/screens/tournament_hosting.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/view/encode.h"
#include "server/house/view/game_view.h"
#include "server/house/view/table_notes.h"
#include "server/house/view/words.h"

static void
describe_result(struct draft *draft, const struct session *session)
{
	game_view_describe(draft, session, session->table);
	level_advice_describe(draft, session);
}

static void
offer_again_or_leave(struct draft *draft, const struct session *session, const char *label,
                     const char *alias)
{
	const struct table *table = session->table;
	Offer *again = draft_offer(draft, "p", label, ACTION__KIND_PLAY_AGAIN);

	again->alias = lend(alias);
	again->role = ROLE_MAIN;
	again->slot = table_is_parted(table) ? SLOT_OMITTED : SLOT_USUAL;
	draft_dim_unless(draft, !table_is_parted(table) && !table_asks(table, session_side(session),
	                                                               ASKS_TO_PLAY_AGAIN));
	my_games_offer_to_end(draft, table);
}

static void
offer_result(struct draft *draft, const struct session *session)
{
	const struct table *table = session->table;

	if (table_mode(table)->is_for_one_game) {
		tournament_offer_next_game(draft, session);
	} else {
		draft_offer_open(draft, "s", "Score", SCREEN_SCORE);
		draft_last_offer(draft)->slot = SLOT_TOOL;
		offer_again_or_leave(draft, session, "Play again?", "Play again");
	}
	slow_offer_to_carry_on(draft, session);
	slow_offer_next(draft, session, SLOT_LEAD);
	if (table->game.moves && !table_mode(table)->is_for_one_game) {
		const bool has_next =
			draft_last_offer(draft)->action->kind_case == ACTION__KIND_NEXT_WAITING;

		draft_offer_open(draft, "v", "Review", SCREEN_REVIEW)->page = 1;
		draft_last_offer(draft)->slot = has_next ? SLOT_MENU : SLOT_LEAD;
	}
	if (table_is_shared(table)) {
		game_view_offer_phrase(draft, "g", PHRASE_GOOD_GAME,
		                       table_is_parted(table) ? SLOT_MENU : SLOT_TOOL);
		draft_dim_unless(draft, session_may_speak(session));
		game_view_offer_phrase(draft, "w", PHRASE_WELL_PLAYED, SLOT_MENU);
		draft_dim_unless(draft, session_may_speak(session));
	}
	if (table->game.result != RESULT_VOID && !table_mode(table)->is_for_one_game) {
		draft_offer_open(draft, "a", "Replay", SCREEN_REPLAY)->game =
			(uint64_t)table->row.game;
		draft_last_offer(draft)->slot = table_is_shared(table) ? SLOT_MENU : SLOT_TOOL;
	}
	level_advice_offer(draft, session);
	hosting_offer_at_table(draft, session);
	my_games_offer_to_leave(draft, session);
}

const struct screen screen_result = {
	.title = "Result",
	.help = "Play again keeps the players, the rules and the score. Review has the coach go "
		"through the game. End the game leads Home.",
	.place = OPEN_AT_TABLE,
	.describe = describe_result,
	.offer = offer_result,
};

static void
describe_score(struct draft *draft, const struct session *session)
{
	const struct table *table = session->table;

	encode_table(draft, session, table);
	for (enum side side = SIDE_X; side <= SIDE_O; side++)
		draft_pair(draft, TONE_FIGURE, words_name(draft, side),
		           draft_text(draft, "%u", table->row.seats[side].wins));
	draft_pair(draft, TONE_FIGURE, "Draws", draft_text(draft, "%u", table->row.draws));
	if (table->row.both_lost)
		draft_pair(draft, TONE_FIGURE, "Both lost",
		           draft_text(draft, "%u", table->row.both_lost));
	table_note_people(draft, session, table);
}

static void
offer_score(struct draft *draft, const struct session *session)
{
	offer_again_or_leave(draft, session, "Play again", "Play again?");
	draft_offer_back(draft);
}

const struct screen screen_score = {
	.title = "Score",
	.help = "The games that have been finished at this table. It starts again from nothing "
		"when you end the game.",
	.place = OPEN_AT_TABLE,
	.applies = session_is_at_result,
	.describe = describe_score,
	.offer = offer_score,
	.name = "score",
	.is_picked = true,
};
