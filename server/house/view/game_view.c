#include "server/house/view/game_view.h"

#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/view/encode.h"
#include "server/house/view/table_notes.h"
#include "server/house/view/tournament_game.h"
#include "server/house/view/words.h"

enum { MOVES_WITH_A_LESSON = 4, LEAST_DIFFERENCE = 4 /* in chances, that is worth a word */ };

/* The protocol shows the next move of an opening as a hint, which a bot's runner then plays. */
unsigned
game_view_hint(const struct table *table)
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
	if (table->row.old_move)
		draft->view.caption = DRAFT_JOIN(draft, "Second try" WORDS_DOT,
		                                 words_level(table->row.rules.skill));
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
	if (table->row.strength && !table->row.helped && table->row.phase == PHASE_PLAYING &&
	    table->game.moves < MOVES_WITH_A_LESSON)
		draft_add_note(draft, TONE_ASIDE,
		               "Once both have moved, to end or restart is to lose.")
			->slot = SLOT_OMITTED;
	if (table->row.phase == PHASE_PLAYING)
		table_note_ratings(draft, viewer, table);
	if (table->game.tie_rule == TIE_MOST_PARTS && !table_game_counts(table))
		draft_add_note(draft, TONE_PLAIN, "Full board: most boards.");
}

Board *
game_view_describe_board(struct draft *draft, const struct session *viewer,
                         const struct table *table)
{
	encode_table(draft, viewer, table);
	encode_moves(draft, &table->game);

	Board *board = encode_board(draft, &table->game);

	if (table->row.puzzle.answer != ANSWER_SHOWN) /* The player did not make those moves. */
		words_note_move(draft, &table->game, SLOT_LEAD);
	if (table->row.phase == PHASE_PLAYING)
		note_parts_in_play(draft, board);
	return board;
}

/* It stays in sight through the computer's reply. A move that ends the game needs no figure. */
static void
note_second_try(struct draft *draft, const struct table *table)
{
	const unsigned made = table->game.moves - table->row.given_moves;
	const struct prospect *tried = &table->tried;
	const struct prospect *first = &table->first_played;

	if (!table->row.old_move || made > 2)
		return;
	if (!made) {
		draft_note(draft, TONE_PLAIN, "In the game, %s was put on %u here.",
		           words_mark(table->game.position.turn), table->row.old_move);
	} else if (table->has_compared && tried->cell == first->cell) {
		draft_note(draft, TONE_NEWS, "That is the same move as before: %s.",
		           words_prospect(draft, first));
	} else if (table->has_compared) {
		draft_note(draft, TONE_NEWS, "%s Your %u: %s. The game's %u: %s.",
		           abs(tried->chances - first->chances) < LEAST_DIFFERENCE
		                   ? "Much the same."
		           : tried->chances > first->chances ? "Better!"
		                                             : "Worse.",
		           boards[table->game.board]->number(tried->cell),
		           words_prospect(draft, tried), table->row.old_move,
		           words_prospect(draft, first));
	} else if (table->row.phase == PHASE_OVER) {
		draft_note(draft, TONE_NEWS, "In the game, the move was %u.", table->row.old_move);
	}
}

void
game_view_describe(struct draft *draft, const struct session *viewer, const struct table *table)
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
	if (viewer->client.is_bot)
		draft->view.table->id = token_make(viewer->house, TOKEN_GAME, table->row.game,
		                                   draft_alloc(draft, TOKEN_SIZE));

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
	if (game_view_hint(table) != NO_CELL) {
		board->hint = boards[game->board]->number(game_view_hint(table));
		draft_note(draft, TONE_NEWS, "Hint: put %s on %u.", words_mark(turn), board->hint);
	}
	note_second_try(draft, table);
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

void
game_view_offer_phrase(struct draft *draft, const char *hotkey, unsigned phrase, Slot slot)
{
	draft_offer(draft, hotkey, table_phrases[phrase], ACTION__KIND_SAY)->slot = slot;
	DRAFT_DETAILS(draft, say, Say, SAY__INIT)->phrase = phrase;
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

void
game_view_offer_moves(struct draft *draft, const struct game *game)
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
