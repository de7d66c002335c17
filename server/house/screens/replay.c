/* Looking back: recent games, their replays, and the coach's review. */
#include <time.h>

#include "server/game/coach.h"
#include "server/house/screens/paging.h"
#include "server/house/screens/screen.h"
#include "server/house/state/session.h"
#include "server/house/state/token.h"
#include "server/house/view/encode.h"
#include "server/house/view/past.h"
#include "server/house/view/words.h"

enum { MOST_RECENT = 9 };

/* The row lives in the draft, since the view borrows its names. NULL if it cannot be had. */
static const struct game_row *
read_game(struct draft *draft, const struct session *session, int64_t id, struct game *game)
{
	struct game_row *row = draft_alloc(draft, sizeof *row);

	return past_read(session->house, id, row, game) ? row : NULL;
}

static const char *
result_text(const struct game_row *row, enum side own)
{
	const enum side winner = result_winner(row->result.result);

	if (winner == SIDE_NONE)
		return row->result.result == RESULT_DRAW ? "draw" : "both lost";
	if (row->mode == MODE_KEYBOARD)
		return winner == SIDE_X ? "X won" : "O won";
	return winner == own ? "won" : "lost";
}

static void
add_history_row(struct draft *draft, const struct session *session, const struct game_row *row,
                size_t place)
{
	const enum side own =
		row->seats[SIDE_X].player == session->player->row.id ? SIDE_X : SIDE_O;
	const char *against = encode_name(draft, &row->seats[side_other(own)], true);
	const time_t ended_at = (time_t)row->result.ended_at;
	struct tm date = { 0 };

	if (row->mode == MODE_KEYBOARD)
		against = draft_text(draft, "%s v %s", row->seats[SIDE_X].name,
		                     row->seats[SIDE_O].name);
	else if (row->mode == MODE_SOLO)
		against = draft_text(draft, NAME_COMPUTER ", %s", skill_names[row->rules.skill]);
	gmtime_r(&ended_at, &date);

	Row *line = draft_row(draft, "%zu\t%s\t%s%s\t%s\t%04d-%02d-%02d", place, against,
	                      result_text(row, own), row->result.helped ? ", helped" : "",
	                      boards[row->rules.board]->name, date.tm_year + 1900, date.tm_mon + 1,
	                      date.tm_mday);

	line->hotkey = line->cells[0];
	line->time = (uint64_t)row->result.ended_at;
}

static void
describe_history(struct draft *draft, const struct session *session)
{
	int64_t ids[MOST_RECENT];
	const size_t count = store_list_games(session->house->store, session->player->row.id,
	                                      session->open.game, ids, MOST_RECENT);

	if (session->open.page)
		draft->view.status = draft_text(draft, "Page %u.", session->open.page + 1);
	if (count)
		draft_sheet(draft, "#\tAgainst\tResult\tBoard\tDate");
	else
		draft_note(draft, TONE_PLAIN, "You have not finished a game yet.");
	for (size_t i = 0; i < count; i++) {
		struct game game;
		const struct game_row *row = read_game(draft, session, ids[i], &game);

		if (row)
			add_history_row(draft, session, row, i + 1);
	}
}

static void
offer_history(struct draft *draft, const struct session *session)
{
	struct store *store = session->house->store;
	const struct bookmark *open = &session->open;
	int64_t ids[MOST_RECENT + 1] = { 0 };
	const size_t count =
		store_list_games(store, session->player->row.id, open->game, ids, MOST_RECENT + 1);

	for (unsigned i = 0; i < count && i < MOST_RECENT; i++)
		draft_offer_open(draft, words_digit(i + 1),
		                 draft_text(draft, "Replay game %u", i + 1), SCREEN_REPLAY)
			->game = (uint64_t)ids[i];
	paging_offer(draft, SCREEN_HISTORY,
	             (struct paging){ .page = open->page,
	                              .has_next = count > MOST_RECENT,
	                              .next_cursor = ids[MOST_RECENT - 1],
	                              .previous_cursor =
	                                      store_rewind_games(store, session->player->row.id,
	                                                         open->game, MOST_RECENT) });
	draft_offer_back(draft);
}

const struct screen screen_history = {
	.title = "Recent games",
	.help = "Your finished games, newest first. In a terminal, dates are in UTC.",
	.parent = SCREEN_RECORD,
	.applies = session_has_player,
	.name = "history",
	.describe = describe_history,
	.offer = offer_history,
};

/* Shows the game as it stood after `shown` moves, on the view's table. */
static Board *
describe_step(struct draft *draft, const struct game *game, unsigned shown)
{
	Table *table = draft->view.table;
	const bool is_last = shown == game->moves;
	struct game earlier;

	game_rewind(game, shown, &earlier);
	table->move = shown + 1;
	table->turn = is_last ? MARK_NONE : encode_mark(earlier.position.turn);
	table->outcome = is_last ? (Outcome)game->result : OUTCOME_NONE;

	Board *board = encode_board(draft, &earlier);

	words_note_move(draft, &earlier);
	draft->view.status =
		draft_text(draft, "Move %u of %u.%s%s", shown, game->moves, is_last ? " " : "",
	                   is_last ? words_outcome(draft, game) : "");
	return board;
}

static void
offer_steps(struct draft *draft, const struct session *session, unsigned first, unsigned last)
{
	const unsigned shown = session->open.page < last ? session->open.page : last;
	const struct {
		const char *hotkey, *label;
		Role role;
		bool is_on_offer;
		unsigned page;
	} steps[] = {
		{ "n", "Next move", ROLE_NEXT, shown < last, shown + 1 },
		{ "p", "Previous move", ROLE_PREVIOUS, shown > first, shown - 1 },
		{ "f", "First move", ROLE_FIRST, shown > first, first },
		{ "l", "Last move", ROLE_LAST, shown < last, last },
	};

	for (size_t i = 0; i < COUNT_OF(steps); i++) {
		draft_offer_step(draft, steps[i].hotkey, steps[i].label, steps[i].role,
		                 session->open.screen, steps[i].page)
			->game = (uint64_t)session->open.game;
		draft_dim_unless(draft, steps[i].is_on_offer);
	}
}

static void
describe_replay(struct draft *draft, const struct session *session)
{
	struct game game;
	const struct game_row *row = read_game(draft, session, session->open.game, &game);

	if (!row) {
		draft_note(draft, TONE_WARNING, "No game here has that address.");
		return;
	}
	encode_seats(draft, session, row->mode, row->seats, &row->rules,
	             row->mode != MODE_KEYBOARD &&
	                     name_alike(row->seats[SIDE_X].name, row->seats[SIDE_O].name))
		->game = (uint64_t)row->id;
	draft_note(draft, TONE_PLAIN, "%s", words_versus(draft));

	const unsigned shown = session->open.page < game.moves ? session->open.page : game.moves;
	char token[TOKEN_SIZE];
	char *address =
		DRAFT_JOIN(draft, "game=", token_make(session->house, TOKEN_GAME, row->id, token));

	describe_step(draft, &game, shown);
	if (shown == game.moves)
		words_note_ending(draft, &game, row->result.ending);
	draft->view.address = shown ? draft_text(draft, "%s&move=%u", address, shown) : address;
	if (session->page_url && !shown)
		draft_pair(draft, TONE_COMMAND, "To share it",
		           DRAFT_JOIN(draft, session->page_url, "?", address));
}

static void
offer_replay(struct draft *draft, const struct session *session)
{
	struct game game;

	if (read_game(draft, session, session->open.game, &game))
		offer_steps(draft, session, 0, game.moves);
	draft_offer_back(draft);
}

const struct screen screen_replay = {
	.title = "Replay",
	.help = "Step through the game, one move at a time. Anyone who has its address can do the "
		"same.",
	.parent = SCREEN_HISTORY,
	.place = OPEN_ANYWHERE,
	.describe = describe_replay,
	.offer = offer_replay,
};

static void
note_verdict(struct draft *draft, const char *lead, const struct game *game,
             const struct verdict *verdict)
{
	static const char *const sound[] = {
		[PROSPECT_LOSS] = "cannot save a lost game",
		[PROSPECT_DRAW] = "holds the draw",
		[PROSPECT_WIN] = "wins by force",
	};
	const struct board *board = boards[game->board];
	const char *move = draft_text(draft, "%sMove %u, %s on %u,", lead, verdict->move,
	                              words_mark(verdict->side), board->number(verdict->cell));

	if (verdict->played == verdict->best)
		draft_note(draft, TONE_NEWS, "%s %s.", move, sound[verdict->played]);
	else
		draft_note(draft, TONE_WARNING, "%s %s; %u %s.", move,
		           verdict->played == PROSPECT_LOSS ? "loses by force"
		                                            : "lets the win slip",
		           board->number(verdict->best_cell), sound[verdict->best]);
}

static void
describe_review(struct draft *draft, const struct session *session)
{
	const struct table *table = session_table(session);
	const struct game *game = &table->game;
	const struct verdict shown = coach_judge(game, session->open.page);
	struct verdict turning_point;

	encode_table(draft, session, table);

	Board *board = describe_step(draft, game, shown.move);

	note_verdict(draft, "", game, &shown);
	if (shown.played != shown.best)
		board->hint = boards[game->board]->number(shown.best_cell);
	if (!coach_turning_point(game, &turning_point))
		draft_note(draft, TONE_PLAIN, "Neither side made a mistake.");
	else if (turning_point.move != shown.move)
		note_verdict(draft, "Last mistake: ", game, &turning_point);
	if (game->tie_rule != TIE_DRAW)
		draft_note(draft, TONE_PLAIN, "The coach counts a full board as a draw.");
}

static void
offer_review(struct draft *draft, const struct session *session)
{
	offer_steps(draft, session, 1, session_table(session)->game.moves);
	draft_offer_back(draft);
}

const struct screen screen_review = {
	.title = "Review",
	.help = "The coach judges each move against perfect play, and names the last mistake, "
		"which decided the game, with a better move.",
	.place = OPEN_AT_TABLE,
	.applies = session_is_at_result,
	.describe = describe_review,
	.offer = offer_review,
};
