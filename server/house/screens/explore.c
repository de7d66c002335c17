#include "server/house/screens/explore.h"

#include "server/house/screens/screen.h"
#include "server/house/state/player.h"
#include "server/house/state/table.h"
#include "server/house/view/game_view.h"
#include "server/house/view/words.h"

/* The coach would be as good as a second player there. */
static bool
may_explore(const struct session *session)
{
	return !session->player || !player_is_in_live_game(session->player);
}

static void
offer_branch(struct draft *draft, const char *hotkey, const char *label, Action__KindCase kind,
             int64_t game, unsigned moves)
{
	draft_offer(draft, hotkey, label, kind)->slot = SLOT_TOOL;

	Branch *branch = DRAFT_DETAILS(draft, explore, Branch, BRANCH__INIT);

	branch->game = (uint64_t)game;
	branch->moves = moves;
}

void
explore_offer_branches(struct draft *draft, const struct session *session, int64_t game,
                       unsigned shown, unsigned explored)
{
	if (!may_explore(session))
		return;
	offer_branch(draft, "x", "Explore", ACTION__KIND_EXPLORE, game, explored);
	draft_dim_unless(draft, game);
	offer_branch(draft, "t", "Try a better move", ACTION__KIND_TRY_BETTER, game, shown - 1);
	draft_dim_unless(draft, game && shown);
}

static void
describe_explore(struct draft *draft, const struct session *session)
{
	const struct table *table = session->table;
	const struct game *game = &table->game;
	const struct board *board = boards[game->board];
	const struct outlook *outlook = table_outlook(table);

	Board *shown = game_view_describe_board(draft, session, table);

	words_note_bust(draft, game, 1);
	draft->view.caption = draft_text(draft, "Explore" WORDS_DOT "move %u",
	                                 game->moves + (game->result == RESULT_OPEN));
	if (game->result != RESULT_OPEN) {
		const enum side winner = result_winner(game->result);

		draft->view.status = winner == SIDE_NONE
		                             ? words_outcome(draft, game)
		                             : DRAFT_JOIN(draft, words_mark(winner), " wins.");
		return;
	}
	draft->view.status = DRAFT_JOIN(draft, words_mark(game->position.turn), " to move.");
	if (!may_explore(session)) {
		draft_add_note(draft, TONE_WARNING,
		               "You can go on exploring when your live game is over.");
	} else if (outlook) {
		shown->hint = board->number(outlook->moves[0].cell);
		draft_note(draft, TONE_NEWS, "Best: square %u, %s. The line: %s.", shown->hint,
		           words_prospect(draft, outlook->moves),
		           words_line(draft, board, game->position.turn, outlook->line,
		                      outlook->line_length));
	}
}

/* Puts the offers of the moves in order, the best first, and says what each is worth. */
static void
weigh_offers(struct draft *draft, const struct board *board, const struct outlook *outlook)
{
	Offer **offers = draft->view.offers;

	for (unsigned place = 0; place < outlook->count; place++) {
		const struct prospect *move = &outlook->moves[place];
		unsigned found = place;

		while (offers[found]->action->place->cell != board->number(move->cell))
			found++;

		Offer *offer = offers[found];

		offers[found] = offers[place];
		offers[place] = offer;
		offer->alias = offer->label;
		offer->label = DRAFT_JOIN(draft, offer->label, ": ", words_prospect(draft, move));
		offer->prospect = DRAFT_NEW(draft, Prospect, PROSPECT__INIT);
		offer->prospect->chances = move->chances;
		offer->prospect->proved = move->is_proved;
	}
}

static void
offer_explore(struct draft *draft, const struct session *session)
{
	const struct table *table = session->table;

	if (may_explore(session)) {
		game_view_offer_moves(draft, &table->game);
		if (table_outlook(table))
			weigh_offers(draft, boards[table->game.board], table_outlook(table));
		draft_offer(draft, "t", "Take back", ACTION__KIND_TAKE_BACK)->slot = SLOT_TOOL;
		draft_dim_unless(draft, table->game.moves);
		draft_offer(draft, "p", "Play from here", ACTION__KIND_PLAY_FROM_HERE)->slot =
			SLOT_TOOL;
		draft_dim_unless(draft, table->game.result == RESULT_OPEN);
	}
	draft_offer_back(draft)->alias = lend("Leave it for now");
}

const struct screen screen_explore = {
	.title = "Explore",
	.help = "You move both sides, and nothing counts. Each square shows the chances of the "
		"side to move if it is played, out of 100, "
		"where a draw is 50. W, D and L are a win, a draw and a loss that are proved. Play "
		"from here has the computer take the other side.",
	.place = OPEN_AT_TABLE,
	.describe = describe_explore,
	.offer = offer_explore,
};
