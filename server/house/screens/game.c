/* During and after a game, for those who play it and those who watch. */
#include "server/house/screens/level.h"
#include "server/house/screens/my_games.h"
#include "server/house/screens/screen.h"
#include "server/house/screens/tournament_entrant.h"
#include "server/house/state/public_id.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/tournament.h"
#include "server/house/view/encode.h"
#include "server/house/view/table_notes.h"
#include "server/house/view/tournament_status.h"
#include "server/house/view/words.h"

#define CAUTION_RESTART "Clear the board and start again?"
#define CAUTION_LEAVE "End the game, and lose this board and the score?"

enum { MOVES_WITH_A_LESSON = 4 };

/* The protocol shows the next move of an opening as a hint, which a bot's runner then plays. */
static unsigned
cell_to_suggest(const struct table *table)
{
	return table->row.hint ? board_cell(boards[table->game.board], table->row.hint)
	                       : table_opening_move(table);
}

static void
note_parts_in_play(struct draft *draft, const Board *board)
{
	unsigned count = 0;
	size_t last = 0;

	for (size_t part = 0; part < board->n_parts; part++) {
		count += board->parts[part]->in_play != 0;
		last = board->parts[part]->in_play ? part : last;
	}
	if (count == 1)
		draft_note(draft, TONE_PLAIN, "In play: board %zu.", last + 1)->slot = SLOT_OMITTED;
	else if (count)
		draft_note(draft, TONE_PLAIN, "In play: any open board.")->slot = SLOT_OMITTED;
}

static char *
describe_forfeit(struct draft *draft)
{
	const Outcome outcome = draft->view.table->outcome;

	if (outcome == OUTCOME_BOTH_LOST)
		return lend("Neither player came, so neither scores.");
	return DRAFT_JOIN(draft, words_name(draft, outcome == OUTCOME_X_WON ? SIDE_X : SIDE_O),
	                  " wins by forfeit.");
}

/* What kind of game it is. Those who play it are told only until both have moved. */
static void
note_kind(struct draft *draft, const struct session *viewer, const struct table *table)
{
	const bool is_beginning = table->row.phase == PHASE_PLAYING && !table_game_counts(table);

	draft->view.caption =
		words_kind(draft, &table->row.rules, table->stakes.kind == STAKES_RATED);
	if (viewer->watching)
		draft_note(draft, TONE_PLAIN, "Watching %s", words_versus(draft))->slot =
			SLOT_OMITTED;
	else if (is_beginning && table_is_shared(table))
		draft_add_note(draft, TONE_PLAIN,
		               DRAFT_JOIN(draft, words_versus(draft), " You are ",
		                          words_mark(session_side(viewer)), "."))
			->slot = table->game.moves ? SLOT_OMITTED : SLOT_LEAD;
	if (is_beginning && table->row.mode == MODE_SOLO)
		draft_note(draft, TONE_PLAIN, "Level: %s.", words_level(table->row.rules.skill))
			->slot = SLOT_OMITTED;
	if (table->row.phase == PHASE_PLAYING)
		table_note_ratings(draft, viewer, table);
	if (table->game.tie_rule == TIE_MOST_PARTS && !table_game_counts(table))
		draft_add_note(draft, TONE_PLAIN, "Full board: most boards.");
}

static void
describe_play(struct draft *draft, const struct session *viewer, const struct table *table)
{
	const struct game *game = &table->game;
	const enum side turn = game->position.turn;
	/* What a player's own move brought stays in sight through the reply. */
	const unsigned news_moves =
		table->row.mode == MODE_KEYBOARD || viewer->watching || turn != session_side(viewer)
			? 1
			: 2;

	encode_table(draft, viewer, table);
	encode_moves(draft, game);

	Board *board = encode_board(draft, game);

	note_kind(draft, viewer, table);
	words_note_move(draft, game, table->row.phase == PHASE_PLAYING ? SLOT_LEAD : SLOT_OMITTED);
	words_note_bust(draft, game, news_moves);
	if (!board->n_cleared)
		words_warn_of_closing(draft, game, news_moves);
	note_parts_in_play(draft, board);
	if (board->n_parts && table->row.phase == PHASE_PLAYING &&
	    game->moves < MOVES_WITH_A_LESSON)
		draft_add_note(draft, TONE_PLAIN,
		               "Each square sends the next player to the board in the same place.");
	if (cell_to_suggest(table) != NO_CELL) {
		board->hint = boards[game->board]->number(cell_to_suggest(table));
		draft_note(draft, TONE_NEWS, "Hint: put %s on %u.", words_mark(turn), board->hint);
	}
	words_note_ending(draft, game, table->ending);
	if (table->row.phase == PHASE_OVER)
		table_note_ratings(draft, viewer, table);
	if (table->row.phase == PHASE_OVER && table->row.helped)
		draft_note(draft, TONE_PLAIN, "This game is marked as helped.");
	tournament_note_table(draft, viewer, table);
	table_note_people(draft, viewer, table);

	if (table->row.phase == PHASE_PLAYING)
		draft->view.status = DRAFT_JOIN(draft, words_name(draft, turn), " (",
		                                words_mark(turn), ") to move.");
	else if (table->row.forfeits)
		draft->view.status = describe_forfeit(draft);
	else if (table->row.phase == PHASE_OVER)
		draft->view.status = words_outcome(draft, game);
	else
		draft->view.status = draft_text(draft, "%s is picking who starts.",
		                                words_name(draft, table->row.lead));
}

static void
describe_own_play(struct draft *draft, const struct session *session)
{
	describe_play(draft, session, session->table);
	level_advice_describe(draft, session);
}

static Offer *
offer_move(struct draft *draft, const struct game *game, unsigned number)
{
	const char *hotkey = words_square(draft, number);
	const char *label = DRAFT_JOIN(
		draft, game->position.turn == SIDE_X ? "Put X on " : "Put O on ", hotkey);
	Offer *offer = draft_offer(draft, hotkey, label, ACTION__KIND_PLACE);
	Action *action = offer->action;

	action->move = game->moves + 1U;
	action->place = DRAFT_NEW(draft, Place, PLACE__INIT);
	action->place->cell = number;
	return offer;
}

static void
offer_moves(struct draft *draft, const struct game *game)
{
	const struct board *board = boards[game->board];
	uint16_t parts[BOARD_MOST_CELLS];
	struct survey survey;

	game_survey(game, &survey);
	if (board->foresee)
		board->foresee(&game->position, &survey, parts);
	for (unsigned i = 0; i < survey.move_count; i++)
		offer_move(draft, game, board->number(survey.moves[i]))->sends_to =
			board->foresee ? parts[i] : 0;
}

static void
offer_phrase(struct draft *draft, const char *hotkey, unsigned phrase, Slot slot)
{
	draft_offer(draft, hotkey, table_phrases[phrase], ACTION__KIND_SAY)->slot = slot;
	DRAFT_DETAILS(draft, say, Say, SAY__INIT)->phrase = phrase;
}

/* One of the answers on the card of a request. */
static Offer *
offer_answer(struct draft *draft, const char *hotkey, const char *label, const char *caption,
             Action__KindCase kind)
{
	Offer *offer = draft_offer(draft, hotkey, label, kind);

	offer->slot = SLOT_CARD;
	offer->caption = lend(caption);
	return offer;
}

static void
offer_restart(struct draft *draft, const struct table *table, enum side side)
{
	const enum side other = side_other(side);

	if (table_asks(table, other, ASKS_TO_RESTART)) {
		Offer *accept =
			offer_answer(draft, "r", "Accept restart", "Accept", ACTION__KIND_RESTART);

		accept->alias = lend("Restart");
		accept->caution = lend(CAUTION_RESTART);
	} else {
		draft_offer(draft, "r", "Restart", ACTION__KIND_RESTART)->caution =
			lend("Ask to start again?");
		draft_last_offer(draft)->slot = SLOT_TOOL;
		draft_dim_unless(draft, !table_asks(table, side, ASKS_TO_RESTART) &&
		                                !table->talk[side].was_declined);
	}
	offer_answer(draft, "d", "Decline restart", "Decline", ACTION__KIND_DECLINE_RESTART);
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
	offer_answer(draft, "c", "Claim the win", "", ACTION__KIND_CLAIM_WIN);
	draft_dim_unless(draft, table_is_away(table, other) && table->absences[other].long_enough &&
	                                table_game_counts(table));
	draft_offer_open(draft, "t", "Say something", SCREEN_SAY);
	draft_last_offer(draft)->slot = SLOT_TOOL;
	draft_dim_unless(draft, session_may_speak(session));
}

static void
offer_own_game(struct draft *draft, const struct table *table, bool to_move)
{
	draft_offer(draft, "r", "Restart", ACTION__KIND_RESTART)->caution = lend(CAUTION_RESTART);
	draft_last_offer(draft)->slot = SLOT_TOOL;
	draft_offer(draft, "e", "End the game", ACTION__KIND_LEAVE)->caution = lend(CAUTION_LEAVE);
	draft_last_offer(draft)->slot = table_mode(table)->has_coach ? SLOT_MENU : SLOT_TOOL;
	if (!table_mode(table)->has_coach)
		return;
	draft_offer(draft, "h", "Hint", ACTION__KIND_HINT)->slot = SLOT_TOOL;
	draft_dim_unless(draft, to_move && !table->wants_hint && cell_to_suggest(table) == NO_CELL);
	draft_offer(draft, "t", "Take back", ACTION__KIND_TAKE_BACK)->slot = SLOT_TOOL;
	draft_dim_unless(draft,
	                 table->game.moves > (table->game.starter == table->row.rules.computer));
}

static void
offer_game(struct draft *draft, const struct session *session)
{
	const struct table *table = session->table;
	const struct game *game = &table->game;
	const bool to_move = table->players[game->position.turn] == session->player;

	if (to_move)
		offer_moves(draft, game);
	if (table_is_shared(table))
		offer_shared_game(draft, session, table);
	else
		offer_own_game(draft, table, to_move);
	if (!session->house->settings->private_server) {
		draft_offer_open(draft, "k", "Show my key", SCREEN_KEY);
		draft_last_offer(draft)->slot = SLOT_MENU;
	}
	my_games_offer_to_leave(draft, session);
}

const struct screen screen_game = {
	.title = "Game",
	.help = "Restart clears the board and keeps the score. To end a game against someone on "
		"another connection is to resign it. A hint, or a move taken back, marks the game "
		"as helped.",
	.place = OPEN_AT_TABLE,
	.describe = describe_own_play,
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
	describe_own_play(draft, session);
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
		offer_phrase(draft, words_digit(phrase + 1), phrase, SLOT_USUAL);
	draft_offer_back(draft);
}

const struct screen screen_say = {
	.title = "Say something",
	.help = "Your opponent and any spectators will see it. You may say two things between one "
		"move and the next.",
	.place = OPEN_AT_TABLE,
	.applies = session_may_speak,
	.describe = describe_own_play,
	.offer = offer_say,
	.name = "say",
	.is_picked = true,
};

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
	if (table->game.moves && !table_mode(table)->is_for_one_game) {
		draft_offer_open(draft, "v", "Review", SCREEN_REVIEW)->page = 1;
		draft_last_offer(draft)->slot = SLOT_LEAD;
	}
	if (table_is_shared(table)) {
		offer_phrase(draft, "g", PHRASE_GOOD_GAME,
		             table_is_parted(table) ? SLOT_MENU : SLOT_TOOL);
		draft_dim_unless(draft, session_may_speak(session));
		offer_phrase(draft, "w", PHRASE_WELL_PLAYED, SLOT_MENU);
		draft_dim_unless(draft, session_may_speak(session));
	}
	if (table->game.result != RESULT_VOID && !table_mode(table)->is_for_one_game) {
		draft_offer_open(draft, "a", "Replay", SCREEN_REPLAY)->game =
			(uint64_t)table->row.game;
		draft_last_offer(draft)->slot = table_is_shared(table) ? SLOT_MENU : SLOT_TOOL;
	}
	level_advice_offer(draft, session);
	my_games_offer_to_leave(draft, session);
}

const struct screen screen_result = {
	.title = "Result",
	.help = "Play again keeps the players, the rules and the score. Review has the coach go "
		"through the game. End the game leads Home.",
	.place = OPEN_AT_TABLE,
	.describe = describe_own_play,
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

static void
describe_watch(struct draft *draft, const struct session *session)
{
	describe_play(draft, session, session->watching);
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
