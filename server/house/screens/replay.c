/* Looking back: recent games, and their replays. */
#include "server/house/screens/explore.h"
#include "server/house/screens/paging.h"
#include "server/house/screens/replay_steps.h"
#include "server/house/screens/screen.h"
#include "server/house/state/public_id.h"
#include "server/house/state/session.h"
#include "server/house/view/encode.h"
#include "server/house/view/words.h"

enum { MOST_RECENT = 9 };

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
                const struct game *game, size_t place)
{
	const enum side own =
		row->seats[SIDE_X].player == session->player->row.id ? SIDE_X : SIDE_O;
	const char *against = encode_name(draft, &row->seats[side_other(own)], true);

	if (row->mode == MODE_KEYBOARD)
		against = draft_text(draft, "%s v %s", row->seats[SIDE_X].name,
		                     row->seats[SIDE_O].name);
	else if (row->mode == MODE_SOLO)
		against = draft_text(draft, NAME_COMPUTER ", %s", words_level(row->rules.skill));

	Row *line = draft_row(draft, "%zu\t%s\t%s%s\t%s\t%s", place, against, result_text(row, own),
	                      row->result.helped ? ", helped" : "", boards[row->rules.board]->name,
	                      words_date(draft, row->result.ended_at));

	line->hotkey = line->cells[0];
	line->time = (uint64_t)row->result.ended_at;
	line->card = draft_card(draft, row->mode == MODE_SOLO ? NAME_COMPUTER : against,
	                        DRAFT_JOIN(draft, words_kind(draft, &row->rules, row->result.rated),
	                                   row->result.helped ? WORDS_DOT "helped" : ""),
	                        result_text(row, own));
	line->card->picture = encode_picture(draft, game);
	if (row->mode != MODE_KEYBOARD && result_winner(row->result.result) == own)
		line->card->tone = TONE_NEWS;
}

static void
describe_history(struct draft *draft, const struct session *session)
{
	int64_t ids[MOST_RECENT];
	const size_t count = store_list_games(session->house->store, session->player->row.id,
	                                      session->open.list.cursor, ids, MOST_RECENT);

	if (session->open.list.page)
		draft->view.status = draft_text(draft, "Page %u.", session->open.list.page + 1);
	if (count)
		draft_sheet(draft, "#\tAgainst\tResult\tBoard\tDate");
	else
		draft_note(draft, TONE_PLAIN, "You have not finished a game yet.");
	for (size_t i = 0; i < count; i++) {
		struct game game;
		const struct game_row *row = steps_read_game(draft, session, ids[i], &game);

		if (row)
			add_history_row(draft, session, row, &game, i + 1);
	}
}

static void
offer_history(struct draft *draft, const struct session *session)
{
	struct store *store = session->house->store;
	const struct bookmark *open = &session->open;
	int64_t ids[MOST_RECENT + 1] = { 0 };
	const size_t count = store_list_games(store, session->player->row.id, open->list.cursor,
	                                      ids, MOST_RECENT + 1);

	for (unsigned i = 0; i < count && i < MOST_RECENT; i++)
		draft_offer_open(draft, words_digit(i + 1),
		                 draft_text(draft, "Replay game %u", i + 1), SCREEN_REPLAY)
			->game = (uint64_t)ids[i];
	paging_offer(draft, SCREEN_HISTORY,
	             (struct paging){ .page = open->list.page,
	                              .has_next = count > MOST_RECENT,
	                              .next_cursor = ids[MOST_RECENT - 1],
	                              .previous_cursor =
	                                      store_rewind_games(store, session->player->row.id,
	                                                         open->list.cursor, MOST_RECENT) });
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

static void
describe_replay(struct draft *draft, const struct session *session)
{
	struct game game;
	const struct game_row *row =
		steps_read_game(draft, session, session->open.replay.game, &game);

	if (!row) {
		draft_note(draft, TONE_WARNING, "No game here has that address.");
		return;
	}
	steps_seat(draft, session, row);
	draft_note(draft, TONE_PLAIN, "%s", words_versus(draft))->slot = SLOT_OMITTED;

	const unsigned shown =
		session->open.replay.move < game.moves ? session->open.replay.move : game.moves;
	char token[TOKEN_SIZE];
	char *address =
		DRAFT_JOIN(draft, "game=", token_make(session->house, TOKEN_GAME, row->id, token));

	steps_describe(draft, row, &game, shown);
	if (shown == game.moves)
		words_note_ending(draft, &game, row->result.ending);
	draft->view.address = shown ? draft_text(draft, "%s&move=%u", address, shown) : address;
	draft->view.share = draft->view.address;
	if (session->from.page_url && !shown)
		draft_pair(draft, TONE_COMMAND, "To share it",
		           DRAFT_JOIN(draft, session->from.page_url, "?", address))
			->slot = SLOT_OMITTED;
}

/* A game that was played out has nothing to explore after its last move. */
static void
offer_branches(struct draft *draft, const struct session *session, const struct game_row *row,
               const struct game *game)
{
	const unsigned shown =
		session->open.replay.move < game->moves ? session->open.replay.move : game->moves;

	explore_offer_branches(
		draft, session, row->id, shown,
		shown - (shown == game->moves && row->result.ending == ENDING_PLAYED));
}

static void
offer_replay(struct draft *draft, const struct session *session)
{
	struct game game;
	const struct game_row *row =
		steps_read_game(draft, session, session->open.replay.game, &game);

	if (row)
		steps_offer(draft, session, session->open.replay.move, 0, game.moves);
	if (row && game.result != RESULT_OPEN && game.moves) {
		Open *review = draft_offer_open(draft, "v", "Review", SCREEN_REVIEW);

		review->game = (uint64_t)row->id;
		review->page = 1;
		draft_last_offer(draft)->slot = SLOT_LEAD;
		offer_branches(draft, session, row, &game);
	}
	draft_offer_back(draft);
}

const struct screen screen_replay = {
	.title = "Replay",
	.help = "Step through the game, one move at a time. Anyone who has its address can do the "
		"same.",
	.parent = SCREEN_HISTORY,
	.other_parent = SCREEN_TOURNAMENT_GAMES,
	.place = OPEN_ANYWHERE,
	.only_looks = true,
	.describe = describe_replay,
	.offer = offer_replay,
};
