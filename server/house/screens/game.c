/* A game in play, for those who play it and those who watch. */
#include "server/house/play/rival.h"
#include "server/house/screens/my_games.h"
#include "server/house/screens/screen.h"
#include "server/house/screens/slow.h"
#include "server/house/screens/tournament_hosting.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/view/game_view.h"
#include "server/house/view/table_notes.h"
#include "server/house/view/words.h"

#define CAUTION_RESTART "Clear the board and start again?"
#define CAUTION_LEAVE "End the game, and lose this board and the score?"

static void
describe_game(struct draft *draft, const struct session *session)
{
	game_view_describe(draft, session, session->table);
}

static void
offer_restart(struct draft *draft, const struct table *table, enum side side)
{
	const enum side other = side_other(side);
	/* While the other player is away, the card is about that. */
	const Slot slot = table_is_away(table, other) ? SLOT_MENU : SLOT_CARD;
	Offer *offer;

	if (table_asks(table, other, ASKS_TO_RESTART)) {
		offer = draft_offer(draft, "r", "Accept restart", ACTION__KIND_RESTART);
		offer->alias = lend("Restart");
		offer->caution = lend(CAUTION_RESTART);
		offer->caption = lend("Accept");
		offer->slot = slot;
	} else {
		offer = draft_offer(draft, "r", "Restart", ACTION__KIND_RESTART);
		offer->caution = lend("Ask to start again?");
		offer->slot = SLOT_TOOL;
		draft_dim_unless(draft, !table_asks(table, side, ASKS_TO_RESTART) &&
		                                !table_asks(table, side, ASKS_DECLINED));
	}
	offer = draft_offer(draft, "d", "Decline restart", ACTION__KIND_DECLINE_RESTART);
	offer->caption = lend("Decline");
	offer->slot = slot;
	draft_dim_unless(draft, table_asks(table, other, ASKS_TO_RESTART));
}

static void
offer_shared_game(struct draft *draft, const struct session *session, const struct table *table)
{
	const enum side other = side_other(session_side(session));

	if (!table_mode(table)->is_for_one_game)
		offer_restart(draft, table, session_side(session));
	draft_offer_open(draft, "e", "End the game", SCREEN_RESIGN);
	draft_last_offer(draft)->slot = SLOT_TOOL;
	if (table_is_live(table)) {
		draft_offer(draft, "c", "Claim the win", ACTION__KIND_CLAIM_WIN)->slot = SLOT_CARD;
		draft_dim_unless(draft, table_is_away(table, other) &&
		                                table->absences[other].long_enough &&
		                                table_game_counts(table));
	}
	draft_offer_open(draft, "t", "Say something", SCREEN_SAY);
	draft_last_offer(draft)->slot = SLOT_TOOL;
	draft_dim_unless(draft, session_may_speak(session));
	slow_offer_to_carry_on(draft, session);
	slow_offer_next(draft, session,
	                table_is_move_of(table, session->player) ? SLOT_MENU : SLOT_LEAD);
}

static void
offer_own_game(struct draft *draft, const struct table *table, bool to_move)
{
	const bool would_lose = rival_is_under_way(table);

	draft_offer(draft, "r", "Restart", ACTION__KIND_RESTART)->caution =
		lend(would_lose            ? "Restart? This game will count as a loss."
	             : table->row.old_move ? "Go back, and try that move again?"
	                                   : CAUTION_RESTART);
	draft_last_offer(draft)->slot = SLOT_TOOL;
	draft_offer(draft, "e", "End the game", ACTION__KIND_LEAVE)->caution =
		lend(would_lose ? "End the game? It will count as a loss." : CAUTION_LEAVE);
	draft_last_offer(draft)->slot = table_mode(table)->has_coach ? SLOT_MENU : SLOT_TOOL;
	if (!table_mode(table)->has_coach)
		return;
	draft_offer(draft, "h", "Hint", ACTION__KIND_HINT)->slot = SLOT_TOOL;
	draft_dim_unless(draft, to_move && !table->wants_hint && game_view_hint(table) == NO_CELL);
	draft_offer(draft, "t", "Take back", ACTION__KIND_TAKE_BACK)->slot = SLOT_TOOL;
	draft_dim_unless(draft, table->game.moves > (table->row.given_moves
	                                                     ? table->row.given_moves
	                                                     : table->game.starter ==
	                                                               table->row.rules.computer));
}

static void
offer_game(struct draft *draft, const struct session *session)
{
	const struct table *table = session->table;
	const struct game *game = &table->game;
	const bool to_move = table->players[game->position.turn] == session->player;

	if (to_move)
		game_view_offer_moves(draft, game);
	if (table_is_shared(table))
		offer_shared_game(draft, session, table);
	else
		offer_own_game(draft, table, to_move);
	if (!session->house->settings->private_server) {
		draft_offer_open(draft, "k", "Show my key", SCREEN_KEY);
		draft_last_offer(draft)->slot = SLOT_MENU;
	}
	hosting_offer_at_table(draft, session);
	my_games_offer_to_leave(draft, session);
}

const struct screen screen_game = {
	.title = "Game",
	.help = "Restart clears the board and keeps the score. To end a game against someone on "
		"another connection is to resign it. A hint, or a move taken back, marks the game "
		"as helped. You can leave a game over days at any time, and find it under My "
		"games.",
	.place = OPEN_AT_TABLE,
	.describe = describe_game,
	.offer = offer_game,
};

static bool
is_playing(const struct session *session)
{
	return session->table->row.phase == PHASE_PLAYING;
}

static void
describe_resign(struct draft *draft, const struct session *session)
{
	describe_game(draft, session);
	draft->view.status =
		lend(session->open.promises_no_loss
	                     ? "Resign? Until both have moved, the game does not count."
	                     : "Resign, and lose this game?");
}

static void
offer_resign(struct draft *draft, const struct session *session)
{
	Offer *resign = draft_offer(draft, "1", "Yes, resign", ACTION__KIND_RESIGN);

	resign->alias = lend("y");
	resign->role = ROLE_GRAVE;
	if (!table_mode(session->table)->is_for_one_game)
		draft_offer(draft, "2", "Resign and stay", ACTION__KIND_RESIGN_AND_STAY)->role =
			ROLE_GRAVE;
	draft_offer_back(draft)->caption = lend("Play on");
}

const struct screen screen_resign = {
	.title = "Resign",
	.help = "To resign gives your opponent the win, and takes you Home. Resign and stay keeps "
		"the table and its score, for another game.",
	.place = OPEN_AT_TABLE,
	.applies = is_playing,
	.describe = describe_resign,
	.offer = offer_resign,
	.name = "resign",
	.is_picked = true,
	.asks = true,
};

static void
offer_say(struct draft *draft, const struct session *session)
{
	(void)session;
	for (unsigned phrase = 0; phrase < PHRASE_COUNT; phrase++)
		game_view_offer_phrase(draft, words_digit(phrase + 1), phrase, SLOT_USUAL);
	draft_offer_back(draft);
}

const struct screen screen_say = {
	.title = "Say something",
	.help = "Your opponent and any spectators will see it. You may say two things between one "
		"move and the next.",
	.place = OPEN_AT_TABLE,
	.applies = session_may_speak,
	.describe = describe_game,
	.offer = offer_say,
	.name = "say",
	.is_picked = true,
};

static void
describe_watch(struct draft *draft, const struct session *session)
{
	game_view_describe(draft, session, session->watching);
	draft->view.address =
		DRAFT_JOIN(draft, "watch=", table_token(session->house, session->watching));
	draft->view.share = draft->view.address;
}

const struct screen screen_watch = {
	.title = "Watching",
	.help = "You are a spectator, and can change nothing.",
	.parent = SCREEN_TABLES,
	.other_parent = SCREEN_TOURNAMENT,
	.only_looks = true,
	.describe = describe_watch,
};
