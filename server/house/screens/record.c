/* The leaderboard, and a player's own record. */
#include <inttypes.h>

#include "server/house/screens/form.h"
#include "server/house/screens/screen.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/view/encode.h"
#include "server/house/view/words.h"

enum { MOST_LEADERS = 10, MOST_RIVALS = 10 };

static const char *
rating_text(struct draft *draft, const struct rating_row *rating)
{
	return draft_text(draft, "%.0f%s", rating->rating, rating->provisional ? "?" : "");
}

static void
note_own_rating(struct draft *draft, const struct session *session, unsigned board)
{
	struct rating_row rating;

	if (session->player &&
	    store_read_rating(session->house->store, session->player->row.id, board, &rating))
		draft_note(draft, TONE_PLAIN, "Your %s rating: %.0f%s.", boards[board]->name,
		           rating.rating, rating.provisional ? " (provisional)" : "");
}

static void
describe_leaderboard(struct draft *draft, const struct session *session)
{
	struct leader_row rows[MOST_LEADERS];
	const size_t count =
		store_list_leaders(session->house->store, session->open.board, rows, MOST_LEADERS);

	draft->view.title = draft_text(draft, "Leaderboard: %s", boards[session->open.board]->name);
	if (!count) {
		draft_note(draft, TONE_PLAIN,
		           "No one is rated yet. Ratings come from quick matches.");
		return;
	}
	note_own_rating(draft, session, session->open.board);
	draft_sheet(draft, "#\tPlayer\tRating\tGames");
	for (size_t i = 0; i < count; i++) {
		Row *row = draft_row(draft, "%zu\t%s\t%s\t%u", i + 1,
		                     encode_name(draft, &rows[i].leader, true),
		                     rating_text(draft, &rows[i].rating), rows[i].rating.games);

		row->yours = session->player && session->player->row.id == rows[i].leader.player;
	}
	if (rows[count - 1].rating.provisional)
		draft->view.status = lend("A rating with ? is provisional.");
}

static void
offer_leaderboard(struct draft *draft, const struct session *session)
{
	for (unsigned board = 0; board < BOARD_COUNT; board++) {
		const char *name = boards[board]->name;

		if (board != session->open.board)
			draft_offer_open(draft, words_digit(board + 1),
			                 draft_text(draft, "Board: %s", name), SCREEN_LEADERBOARD)
				->board = lend(name);
	}
	draft_offer_back(draft);
}

const struct screen screen_leaderboard = {
	.title = "Leaderboard",
	.help = "Glicko-2 ratings, from quick matches only. A rating is provisional, and ranks "
		"below the settled ones, until enough games back it up. Only so many games a day "
		"between the same two players are rated.",
	.describe = describe_leaderboard,
	.offer = offer_leaderboard,
};

static const char *
opponent_text(struct draft *draft, unsigned opponent)
{
	if (opponent < OPPONENT_COMPUTER)
		return "People";
	return draft_text(draft, NAME_COMPUTER ", %s",
	                  words_skill((opponent - OPPONENT_COMPUTER) % SKILL_COUNT));
}

static void
describe_record(struct draft *draft, const struct session *session)
{
	const struct player *player = session->player;
	struct tally_row rows[DRAFT_MOST_ROWS];
	const size_t count = player ? store_list_tallies(session->house->store, player->row.id,
	                                                 rows, DRAFT_MOST_ROWS)
	                            : 0;

	if (player && *player->row.name)
		draft_note(draft, TONE_PLAIN, "%s #%" PRIu64, player->row.name,
		           tag_of_player(player->row.id));
	for (unsigned board = 0; board < BOARD_COUNT; board++)
		note_own_rating(draft, session, board);
	for (const struct tally_row *row = rows; row < rows + count; row++) {
		if (row->opponent ==
		    OPPONENT_KEYBOARD) /* there is no telling which side was theirs */
			continue;
		if (!draft->view.n_sheets)
			draft_sheet(draft, "Against\tBoard\tWins\tDraws\tLosses\tHelped");
		draft_row(draft, "%s\t%s\t%u\t%u\t%u\t%u", opponent_text(draft, row->opponent),
		          boards[row->board % BOARD_COUNT]->name, row->wins, row->draws,
		          row->losses, row->helped);
	}
	if (!draft->view.n_sheets)
		draft_note(draft, TONE_PLAIN,
		           "You have not yet finished a game against the computer or online.");
}

static void
offer_record(struct draft *draft, const struct session *session)
{
	const bool hosted = !session->house->settings->private_server;

	if (session_has_player(session)) {
		draft_offer_open(draft, "1", "Recent games", SCREEN_HISTORY);
		if (hosted)
			draft_offer_open(draft, "2", "Head-to-head", SCREEN_RIVALS);
		form_offer(draft, session, "3", "Change my name", ACTION__KIND_RENAME, 0);
		if (hosted) {
			draft_offer_open(draft, "4", "Show my key", SCREEN_KEY);
			draft_offer_open(draft, "5", "Get a new key", SCREEN_RENEW_KEY);
		}
		draft_offer_open(draft, "6", "Delete me", SCREEN_DELETE);
		if (hosted)
			draft_offer_open(draft, "7", "Sign out", SCREEN_SIGN_OUT);
	}
	draft_offer_back(draft);
}

const struct screen screen_record = {
	.title = "My record",
	.help = "Your finished games. Helped counts those in which you took a hint. Games on one "
		"keyboard are under Recent games, but count for no one.",
	.describe = describe_record,
	.offer = offer_record,
};

static void
describe_rivals(struct draft *draft, const struct session *session)
{
	struct rival_row rows[MOST_RIVALS];
	const size_t count = store_list_rivals(session->house->store, session->player->row.id, rows,
	                                       MOST_RIVALS);

	if (count)
		draft_sheet(draft, "Against\tWins\tDraws\tLosses");
	else
		draft_note(draft, TONE_PLAIN, "You have not played anyone online lately.");
	for (const struct rival_row *row = rows; row < rows + count; row++)
		draft_row(draft, "%s\t%u\t%u\t%u",
		          row->rival.player ? encode_name(draft, &row->rival, true) : FORMER_PLAYER,
		          row->tally.wins, row->tally.draws, row->tally.losses);
}

const struct screen screen_rivals = {
	.title = "Head-to-head",
	.help = "Your results of all time against the people you have played most recently.",
	.parent = SCREEN_RECORD,
	.applies = session_has_player,
	.describe = describe_rivals,
};
